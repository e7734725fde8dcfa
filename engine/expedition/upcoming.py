"""What follows the present scene. The game opens it, and the GM's console previews it."""

from typing import Literal, NamedTuple

from engine.content.scenes import LAST
from engine.expedition import beats, homecoming, travel
from engine.game import Game
from engine.rules import tallies

Kind = Literal["finale", "epilogue", "obstacle", "hub", "rooms", "beats", "doors", "gm", "scenes", "sphere", "ending"]
"""The last three are a linked story's. Its `ending` is an epilogue with no Sphere."""


class Upcoming(NamedTuple):
    kind: Kind
    key: str = ""
    """The scene's id, where it is already known."""
    may_hold_sphere: bool = False

    @property
    def path(self) -> str | None:
        return f"{self.kind}.{self.key}" if self.key else None


def upcoming(game: Game) -> Upcoming:
    trip = game.trip
    if trip.stage is not None:
        stage = travel.next_stage(game)
        return Upcoming("finale", stage) if stage else Upcoming("epilogue")
    if trip.returning:
        return Upcoming("obstacle" if homecoming.blocked_passages(trip) else "hub")
    if trip.link.startswith("scenes."):
        return Upcoming("scenes", trip.link.removeprefix("scenes."))
    if trip.link:
        return Upcoming("sphere" if trip.link == LAST and game.scenario.finale else "ending")
    if trip.heading:
        # Or a party that flees from the Sphere could run straight into it again, without end.
        return Upcoming("rooms", trip.heading, may_hold_sphere=not (trip.cut_off and trip.node.sphere))
    if game.state.master.by_hand:
        return Upcoming("doors" if trip.furnished else "gm")
    if trip.beat_due and (beat := beats.next_beat(game, due_only=True)):
        return Upcoming("beats", beat)
    if tallies.has_seen_every_room(game) and (beat := beats.next_beat(game, due_only=False)):
        return Upcoming("beats", beat)
    return Upcoming("doors")
