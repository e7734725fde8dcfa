"""Adds what a move has earned to its people's profiles, within the move's own transaction."""

from engine import api
from engine import events as ev
from engine.api import State
from engine.content import Content
from tgbot.days import Calendar
from tgbot.moves import Move
from tgbot.storage import Store
from tgbot.storage.rows import Result, ResultKind
from tgbot.tables.rankings import Rankings
from tgbot.tables.table import Table


class Profiles:
    def __init__(self, store: Store, calendar: Calendar) -> None:
        self._store, self._rows, self._calendar = store, store.profiles, calendar
        self._rankings = Rankings(store, calendar)

    def new_achievements(
        self, table: Table, content: Content, after: State, events: list[ev.Event]
    ) -> list[ev.Achieved]:
        """`table` is as it was before the move."""
        found = []
        for key, seats in api.deeds.earned(content.station.achievements, content, table.state, after, events).items():
            if new := [it for it in seats if (user := table.user_at(it)) and not self._rows.has_achievement(user, key)]:
                found.append(ev.Achieved(key, tuple(new)))
        return found

    def record(self, table: Table, content: Content, after: State, move: Move) -> None:
        for event in move.events:
            if isinstance(event, ev.Achieved):
                for user_id in filter(None, map(table.user_at, event.seats)):
                    self._rows.add_achievement(user_id, event.achievement, table.id, move.seq)
            elif isinstance(event, ev.Learned) and move.scenario not in content.uploaded:
                for user_id in filter(None, map(table.user_at, after.seats)):
                    self._rows.add_studies(user_id, event.enemy, after.known[event.enemy])
            elif isinstance(event, ev.ExpeditionEnded):
                self._add_results(table, after, move.seq, event, is_upload=event.scenario in content.uploaded)
            elif isinstance(event, ev.Undone):
                for user_id in self._rows.take_back(table.id, event.action):
                    self._count(table, user_id)

    def _add_results(self, table: Table, after: State, seq: int, ended: ev.ExpeditionEnded, *, is_upload: bool) -> None:
        """An attempt at the station of the day belongs to the day on which it began."""
        daily, today = after.daily, self._calendar.today()
        kind: ResultKind = "trip" if daily is None else "daily" if daily.scored else "practice"
        day, ranked = daily.day if daily else today, kind != "practice" and not ended.unranked
        # An upload may have a bundled scenario's id, and none of its endings.
        epilogue = None if is_upload else ended.epilogue
        for seat, points in ended.points.items():
            if (user_id := table.user_at(seat)) is None:
                continue
            facts = ended.ending, ended.scenario, epilogue, ended.hazard, points, ranked
            self._rows.add_result(Result(user_id, table.id, seq, table.chat_id, day, kind, *facts))
            for played in sorted({day, today}):
                self._rows.extend_streak(user_id, played)
            if kind == "daily":
                self._store.days.count_score(day, points, 1)
            self._count(table, user_id)

    def _count(self, table: Table, user_id: int) -> None:
        if member := table.member(user_id):
            self._rankings.count_in(table.chat_id, user_id, member.name)


def erase(store: Store, user_id: int) -> None:
    """All that spans a person's tables. The mark of today's attempt stays, and names nobody."""
    with store.atomic():
        for result in store.profiles.results(user_id):
            if result.kind == "daily":
                store.days.count_score(result.day, result.points, -1)
        for rows in (store.profiles, store.rankings, store.calls):
            rows.erase(user_id)
        store.personas.erase_carried(user_id)
        store.inventions.erase_carried(user_id)
