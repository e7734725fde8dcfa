"""Steps that bring stored JSON of an earlier release up to today's shape. A released step is never edited.

Step N of a list turns version N into version N + 1, in place. Steps run on reading, and nothing stored is rewritten.
A new field with a default needs no step; a renamed, moved or removed one does. Defaults are not stored, so a step
must allow for a missing key.
"""

from collections.abc import Callable
from typing import Any

Step = Callable[[dict[str, Any]], None]


def _requests_by_text(state: dict[str, Any]) -> None:
    master = state.get("master", {})
    master["wishes"] = {str(text): int(seat) for seat, text in master.pop("requests", {}).items()}


def _unplayed_tables_are_new(state: dict[str, Any]) -> None:
    """An empty log is replayed from `new_state`, so such a table must take its rule for replacing the dead."""
    if not state.get("serial"):
        state["replacement"] = "rest"


def _presence_and_crew(state: dict[str, Any]) -> None:
    """An expedition's crew is told by the room in which each first took part. If the last living heroes had followed
    their players off the table, they come back into the scene, where the expedition waits for those players."""
    players = {int(seat): player for seat, player in state.get("players", {}).items()}
    seats, behind = state.get("seats", []), state.setdefault("left_behind", [])
    for seat, player in players.items():
        player.pop("left_at", None)
        player.pop("left_engaged", None)
        player["away"] = seat not in seats or state.get("asleep", False) or player.get("misses", 0) > 0
        if seat not in seats:
            player["misses"] = 2
        if seat not in seats + behind:
            player.get("hero", {}).pop("timer", None)
    if (trip := state.get("expedition")) is None:
        state["left_behind"] = []
        return
    living = [seat for seat, it in players.items() if "hero" in it and it["hero"].get("health") != "dead"]
    came = {int(seat): max(1, min(rooms)) for seat, rooms in trip.get("took_part", {}).items() if rooms}
    if not any(seat in seats + behind for seat in living):
        behind += ([seat for seat in living if seat in came] or living)[:6]
    came = dict.fromkeys(seats + behind, len(trip["nodes"])) | came
    trip["crew"] = {str(seat): room - min(came.values()) for seat, room in came.items()}


def _picks_for_the_leader(state: dict[str, Any]) -> None:
    """There is no leader, and a vote on the station is a part of the wait. Those who were for its motion pick it."""
    state.pop("leader", None)
    state.get("expedition", {}).pop("declined", None)
    if state.get("vote", {}).get("motion") in ("rest", "return"):
        vote = state.pop("vote")
        ayes = (seat for seat, ballot in vote.get("ballots", {}).items() if ballot)
        state["picks"] = {seat: [{"do": "propose", "motion": vote["motion"]}] for seat in ayes}


def _rests_take_no_wait(state: dict[str, Any]) -> None:
    """A party that was resting is at the doors, undisturbed, and can still trade there."""
    trip = state.get("expedition", {})
    trip.pop("rest_threat", None)
    if trip.pop("resting", False):
        trip["rests"] = trip.get("rests", 0) + 1
    if state.get("phase") == "rest":
        state["phase"] = "doors"


def _to_version_4(state: dict[str, Any]) -> None:
    """Mercy and the rule for replacing the dead had other defaults, and the first release kept no memories of a won
    story."""
    if state.get("pace", "live") != "live":
        state.setdefault("mercy", False)
    state.setdefault("replacement", "scene")
    state["memories"] = {key: [] for key in state.get("endings", {})} | state.get("memories", {})
    if rooms := state.pop("recent_rooms", None):
        state["recent"] = [[f"rooms.{key}" for key in rooms], []]
    _presence_and_crew(state)
    _picks_for_the_leader(state)
    _rests_take_no_wait(state)
    state.get("expedition", {}).get("scene", {}).pop("improvised", None)


SNAPSHOT_STEPS: list[Step] = [_requests_by_text, _unplayed_tables_are_new, _to_version_4]
"""Each gets a whole `State`: a table's, a checkpoint, or one kept for undo."""

CONTENT_STEPS: list[Step] = []
"""Each gets one collection of pieces: the station, a scenario, or a table's keepsakes."""


class StoredDataError(ValueError):
    pass


class UndecodableError(StoredDataError):
    """Stored data is not what any release has written."""


class NewerFormatError(StoredDataError):
    """Stored data is intact, but was written by a later release."""


def pending(steps: list[Step], version: object, what: str) -> list[Step]:
    """The steps that data of this version still needs."""
    if not isinstance(version, int) or version < 1:
        raise UndecodableError(f"{what} has no valid version")
    if version > len(steps) + 1:
        raise NewerFormatError(f"{what} is of version {version}, from a newer release")
    return steps[version - 1 :]
