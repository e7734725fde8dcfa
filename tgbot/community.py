"""Reads what spans tables for one viewer's screens."""

from collections.abc import Mapping

from engine import api
from engine.api import TableView
from engine.content.achievements import Achievement
from engine.content.base import STATS, Stat
from engine.events import Died, ExpeditionEnded, Retired
from tgbot.days import Calendar
from tgbot.screens.community import Asked, Career, DailyResult, LivingHero, PastHero, Period, Place, Story, Today
from tgbot.storage import Store
from tgbot.storage.rows import Result
from tgbot.tables import daily, rankings
from tgbot.tables.library import Library
from tgbot.tables.table import DAILY_THREAD, Table

TABLES_READ = 8
"""For a person's living heroes, since each takes reading a snapshot."""


class StoredCommunity:
    def __init__(self, store: Store, library: Library, calendar: Calendar, table: Table, user_id: int | None) -> None:
        self._store, self._library, self._calendar = store, library, calendar
        self._table_id, self._chat_id, self._user_id = table.id, table.chat_id, user_id or 0

    # The profile

    def career(self) -> Career:
        store, user_id = self._store, self._user_id
        results, gone = store.profiles.results(user_id), store.history.count_past_heroes(user_id)
        trips, days = [it for it in results if it.kind == "trip"], [it for it in results if it.kind == "daily"]
        streak, best_streak = store.profiles.streak(user_id, self._calendar.today())
        return Career(
            trips=len(trips),
            spheres=sum(it.ending == "sphere" for it in trips + days),
            best_trip=max((it.points for it in trips if it.ranked), default=0),
            days_played=len(days),
            best_day=max((it.points for it in days), default=0),
            streak=streak,
            best_streak=best_streak,
            hazard=min(store.profiles.hazard_opened(user_id), len(self._library.bundled.station.hazards)),
            retired=gone.get("retired", 0),
            died=gone.get("died", 0),
            shared_with=len(store.rankings.shared_with(user_id)),
        )

    def achievements(self) -> tuple[Mapping[str, Achievement], set[str]]:
        known = self._library.bundled.station.achievements
        return known, self._store.profiles.achievements(self._user_id) & known.keys()

    def stories(self) -> list[Story]:
        found = {(it.scenario, it.epilogue) for it in self._store.profiles.results(self._user_id)}
        return [
            Story(it.name, [end.name for name, end in it.epilogues.items() if (key, name) in found], len(it.epilogues))
            for key, it in self._library.bundled.scenarios.items()
        ]

    def bestiary(self) -> tuple[dict[str, list[Stat]], int]:
        content, studied = self._library.bundled, set(self._store.profiles.studies(self._user_id))
        enemies = {key for pieces in (content.station, *content.scenarios.values()) for key in pieces.enemies}
        keys = sorted(enemies.intersection(enemy for enemy, _ in studied))
        return {key: [stat for stat in STATS if (key, stat) in studied] for key in keys}, len(enemies)

    # Heroes

    def _heroes_at(self, table_id: int, seat: int | None = None) -> list[LivingHero]:
        """The one at the table comes first, and then those on the bench. A damaged table shows none."""
        if (row := self._store.tables.get(table_id)) is None:
            return []
        seat = seat or next((it.seat for it in self._store.tables.members(table_id) if it.user_id == self._user_id), 0)
        try:
            view = TableView(self._library.get(row.content), api.load_state(row.state), seat)
        except api.UndecodableError:
            return []
        names = self._store.personas.of_part(table_id, "name")
        heroes = [] if view.daily else [it for it in (view.kept_hero, *view.bench) if it]
        return [
            LivingHero(it, names.get((it.uid, seat)), table_id, row.title, view.texts.text(f"types.{it.type}.name"))
            for it in heroes
        ]

    def living_heroes(self) -> list[LivingHero]:
        tables = self._store.tables.recent_of(self._user_id, TABLES_READ)
        return [hero for table_id, seat in tables for hero in self._heroes_at(table_id, seat)]

    def past_heroes(self, limit: int, offset: int) -> list[PastHero]:
        found = []
        for row in self._store.history.past_heroes(self._user_id, limit, offset):
            (event,) = api.load_events(row.event)
            assert isinstance(event, Retired | Died)
            found.append(PastHero(event, self._store.personas.name(row.table_id, event.who.uid, row.seat)))
        return found

    def solo_hero(self) -> LivingHero | None:
        heroes = self._heroes_at(self._store.tables.at(self._user_id, 0) or 0)
        return next((it for it in heroes if not it.hero.benched), None)

    def visits(self) -> list[str]:
        return [title for _, title in self._store.guests.visits(self._user_id)]

    def visiting_heroes(self) -> list[LivingHero]:
        tables = self._store.guests.visits(self._user_id)
        return [it for table_id, _ in tables for it in self._heroes_at(table_id) if it.hero.guest]

    # The ranking

    def top(self, period: Period, count: int) -> list[Place]:
        rows, today = self._store.rankings, self._calendar.today()
        key = {
            "day": rankings.day_period(today),
            "yesterday": rankings.day_period(today - 1),
            "week": rankings.week_period(today),
            "all": rankings.ALL_TIME,
        }[period]
        best = rows.top(self._chat_id, key, count)
        scores = [points for _, _, points, _ in best]
        places = [Place(scores.index(points) + 1, name, points, of_daily) for _, name, points, of_daily in best]
        if (own := rows.standing(self._chat_id, key, self._user_id)) and own not in best:
            places.append(Place(rows.place(self._chat_id, key, own[2]), *own[1:]))
        return places

    def has_digest(self) -> bool:
        return self._store.rankings.has_digest(self._chat_id)

    # The station of the day

    def today(self) -> Today:
        store, day = self._store, self._calendar.today()
        content = self._library.get(fixed.content) if (fixed := store.days.get(day)) else self._library.bundled
        scenario, key = api.daily_plan(content, day)
        twist = content.station.twists[key] if key else None
        result, attempt = store.profiles.daily_result(self._user_id, day), store.tables.at(self._user_id, DAILY_THREAD)
        return Today(
            day=day,
            seconds_left=self._calendar.seconds_left(),
            scenario=content.scenarios[scenario].name,
            twist=(twist.name, twist.text) if twist else None,
            attempted=daily.has_attempted(store, day, self._user_id),
            result=result and self._compared(result),
            under_way=self._day_under_way(attempt) if attempt else None,
            attempt=attempt or 0,
        )

    def _day_under_way(self, table_id: int) -> int | None:
        row = self._store.tables.get(table_id)
        try:
            state = api.load_state(row.state) if row else None
        except api.UndecodableError:
            return None
        return state.daily.day if state and state.daily and state.expedition else None

    def _compared(self, result: Result) -> DailyResult:
        lower, everyone = self._store.days.compare(result.day, result.points)
        scored = result.kind == "daily"
        others = everyone - 1 if scored else 0
        return DailyResult(result.day, result.ending, result.points, scored, lower / others if others else None, others)

    def attempt(self) -> tuple[DailyResult, ExpeditionEnded] | None:
        result = self._store.profiles.result_at(self._table_id)
        if result is None or (row := self._store.history.row(self._table_id, result.seq)) is None:
            return None
        return self._compared(result), next(it for it in api.load_events(row.events) if isinstance(it, ExpeditionEnded))

    # Who waits

    def asked(self) -> Asked:
        calls = self._store.calls.at(self._table_id)
        line = [call.user_id for call in calls if call.kind == "seat"]
        wants_next = any(call.kind == "next" and call.user_id == self._user_id for call in calls)
        return Asked(wants_next, line.index(self._user_id) + 1 if self._user_id in line else None, len(line))
