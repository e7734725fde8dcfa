"""This module decides whose results count in a chat's ranking, and adds them up (R5).

A person's points for a day are their scored attempt at the station of the day and their best ranked expedition, so more
play in one day earns nothing by itself. A week and all time are sums of days.
"""

from tgbot.features.rankings.rows import RankingRows
from tgbot.runtime.clock import week_of
from tgbot.services import Services

ALL_TIME = "all"


def day_period(day: int) -> str:
    return f"day {day}"


def week_period(day: int) -> str:
    return f"week {week_of(day)}"


class Rankings:
    def __init__(self, services: Services) -> None:
        self._store, self._rows, self._calendar = services.store, RankingRows(services.store.db), services.calendar

    def count_in(self, chat_id: int, user_id: int, name: str) -> None:
        """Recounts a user whose results in this chat have changed, and also in any group where those are shared."""
        self._rows.enrol(chat_id, user_id, name)
        self._rows.enrol(user_id, user_id, name)
        for chat in {chat_id, user_id, *(self._rows.shared_with(user_id) if chat_id == user_id else ())}:
            self._recount(chat, user_id)

    def ask(self, chat_id: int, user_id: int, name: str) -> None:
        """Asking for a group's ranking joins it, unless they have hidden from it."""
        if chat_id > 0:
            with self._store.atomic():
                self._rows.enrol(chat_id, user_id, name)
                self._recount(chat_id, user_id)
        elif self._rows.shares(chat_id, user_id) is None and not self._rows.is_hidden(user_id):
            self.choose(chat_id, user_id, name, shares=True)

    def choose(self, chat_id: int, user_id: int, name: str, *, shares: bool) -> None:
        """Shows or hides the user's private results in a chat. What they have played in that chat counts either way.
        The choice is remembered even for someone who has never been in the ranking."""
        with self._store.atomic():
            self._rows.enrol(chat_id, user_id, name)
            self._set_shares(chat_id, user_id, shares)

    def mark_gone(self, chat_id: int, user_id: int) -> None:
        """Takes a leaver's private results out until they ask there again. Someone who chose to hide stays hidden."""
        with self._store.atomic():
            if self._rows.shares(chat_id, user_id):
                self._set_shares(chat_id, user_id, None)

    def follow_bar(self, chat_id: int, user_id: int) -> None:
        """Takes a barred person out of the chat's ranking, or brings back one whose bar has been lifted."""
        with self._store.atomic():
            if chat_id in self._rows.chats_of(user_id):
                self._recount(chat_id, user_id)

    def hide_everywhere(self, user_id: int, name: str, *, hidden: bool) -> None:
        """Takes the user out of every group's ranking, until they come back or show themselves in one."""
        with self._store.atomic():
            self._rows.enrol(user_id, user_id, name)
            self._rows.set_shares(user_id, user_id, False if hidden else None)
            for chat_id in set(self._rows.chats_of(user_id)) - {user_id}:
                self._set_shares(chat_id, user_id, False if hidden else None)

    def set_digest(self, chat_id: int, table_id: int, *, on: bool) -> None:
        """Turns the chat's morning post on or off. The first post will be about today."""
        with self._store.atomic():
            if not on:
                self._rows.stop_digest(chat_id)
            elif not self._rows.has_digest(chat_id):
                self._rows.start_digest(table_id, self._calendar.today() - 1)

    def _set_shares(self, chat_id: int, user_id: int, shares: bool | None) -> None:
        self._rows.set_shares(chat_id, user_id, shares)
        self._recount(chat_id, user_id)

    def _recount(self, chat_id: int, user_id: int) -> None:
        """Works out the user's totals in a chat anew. Periods before yesterday's are shown nowhere, so none is kept."""
        shares = self._rows.shares(chat_id, user_id)
        chats = None if chat_id == user_id else (chat_id, user_id if shares else chat_id)
        is_hidden = chats and not shares and self._rows.is_hidden(user_id)
        is_out = is_hidden or self._store.moderation.bars_on(chat_id, user_id)
        yesterday, totals = self._calendar.today() - 1, dict[str, tuple[int, int]]()
        for day, trip, daily in () if is_out else self._rows.best_by_day(user_id, chats):
            periods = (
                [ALL_TIME] + [day_period(day)] * (day >= yesterday) + [week_period(day)] * (day >= week_of(yesterday))
            )
            for period in periods:
                points, of_daily = totals.get(period, (0, 0))
                totals[period] = points + trip + daily, of_daily + daily
        self._rows.set_totals(chat_id, user_id, totals)
