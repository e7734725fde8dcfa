"""The station of the day: what each day is made of, and each person's one scored attempt at it (R1).

An attempt is a table of its own in the person's private chat, and the next attempt replaces it.
"""

from collections.abc import Callable
from hashlib import blake2b

from engine import actions as act
from tgbot.days import Calendar
from tgbot.storage import Store
from tgbot.storage.rows import Day
from tgbot.tables.committer import Committer
from tgbot.tables.library import Library
from tgbot.tables.registry import Registry
from tgbot.tables.table import DAILY_THREAD, Table


def _mark(day: Day, user_id: int) -> bytes:
    """It outlives the person's other data, and cannot be tied to them once the day's key is gone."""
    return blake2b(f"{user_id}|{day.day}".encode(), key=blake2b(day.key.encode()).digest(), digest_size=16).digest()


def has_attempted(store: Store, day: int, user_id: int) -> bool:
    """The result is asked too, in case the system's time was set back to a day whose marks are gone."""
    row = store.days.get(day)
    return bool((row and store.days.has_mark(day, _mark(row, user_id))) or store.profiles.daily_result(user_id, day))


class DailyStation:
    def __init__(
        self,
        store: Store,
        library: Library,
        registry: Registry,
        committer: Committer,
        calendar: Calendar,
        seeds: Callable[[], str],
    ) -> None:
        self._store, self._library, self._registry, self._committer = store, library, registry, committer
        self._calendar, self._seeds, self._cleared_on = calendar, seeds, 0

    def table_of(self, user_id: int) -> Table | None:
        """Their latest attempt, unless it cannot be loaded."""
        table_id = self._store.tables.at(user_id, DAILY_THREAD)
        tables = self._registry.get_many([table_id] if table_id else [])
        return tables[0] if tables and tables[0].state.daily else None

    def under_way(self, user_id: int) -> Table | None:
        table = self.table_of(user_id)
        return table if table and table.state.expedition else None

    def begin(self, user_id: int, name: str, language: str, update_id: int | None = None) -> Table:
        """Today's, in place of their last attempt."""
        store, day = self._store, self._today()
        taught = {tip for table in self._registry.get_many(store.tables.in_chat(user_id)) for tip in table.state.taught}
        scored = not has_attempted(store, day.day, user_id)
        if old := store.tables.at(user_id, DAILY_THREAD):
            self._registry.delete(old)
        table = self._registry.open(user_id, DAILY_THREAD, "", day.content)
        self._registry.enrol(table, user_id, name)
        self._registry.set_language(table, language)

        def use_up_the_attempt(_: object) -> None:
            if scored:
                store.days.add_mark(day.day, _mark(day, user_id))

        action = act.BeginDaily(day.day, day.seed, scored, tuple(sorted(taught)))
        self._committer.bring_in([(table, action)], use_up_the_attempt, update_id)
        return table

    def forget_past_days(self) -> None:
        if (today := self._calendar.today()) != self._cleared_on:
            with self._store.atomic():
                self._store.needs_scrub |= self._store.days.forget_before(today)
            self._cleared_on = today

    def _today(self) -> Day:
        """The day's first attempt fixes its content, whatever is installed later."""
        today = self._calendar.today()
        if (day := self._store.days.get(today)) is None:
            day = Day(today, self._seeds(), self._seeds(), self._library.base_key)
            with self._store.atomic():
                self._store.days.add(day)
        return day
