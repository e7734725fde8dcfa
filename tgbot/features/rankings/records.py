"""A screen reads its chat's ranking here."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from tgbot.features.rankings import logic
from tgbot.features.rankings.rows import RankingRows
from tgbot.telegram.inert import inert
from tgbot.ui import names
from tgbot.ui.context import Context

Period = Literal["day", "week", "all", "yesterday"]


class Place(NamedTuple):
    number: int | None
    """The number is None for a place too low to be counted."""
    name: str
    points: int
    daily: int
    """This many of the points are from the station of the day."""


def _key(ui: Context, period: Period) -> str:
    today = ui.bot.calendar.today()
    return {
        "day": logic.day_period(today),
        "yesterday": logic.day_period(today - 1),
        "week": logic.week_period(today),
        "all": logic.ALL_TIME,
    }[period]


def leaders(ui: Context, counts: Mapping[Period, int]) -> set[int]:
    """Returns the ids of the people in the first so many places of each period."""
    rows = RankingRows(ui.records.store.db)
    return {it[0] for period, count in counts.items() for it in rows.top(ui.records.chat_id, _key(ui, period), count)}


def top(ui: Context, period: Period, count: int) -> list[Place]:
    rows, key = RankingRows(ui.records.store.db), _key(ui, period)
    best = rows.top(ui.records.chat_id, key, count)
    own = rows.total_of(ui.records.chat_id, key, ui.records.user_id)
    listed = [*best, own] if own and own not in best else best
    shown = names.told_apart({it[0]: it[1] for it in listed}, lambda _: ui.plain("top.nameless"), ui.words.numbered)
    scores = [points for _, _, points, _ in best]

    def number(points: int) -> int | None:
        return scores.index(points) + 1 if points in scores else rows.place(ui.records.chat_id, key, points)

    return [Place(number(points), inert(shown[user_id]), points, of_daily) for user_id, _, points, of_daily in listed]


def is_hidden(ui: Context) -> bool:
    return RankingRows(ui.records.store.db).is_hidden(ui.records.user_id)


def is_in_a_group(ui: Context) -> bool:
    return any(chat_id < 0 for chat_id in RankingRows(ui.records.store.db).chats_of(ui.records.user_id))


def has_digest(ui: Context) -> bool:
    return RankingRows(ui.records.store.db).has_digest(ui.records.chat_id)


def shared_with(ui: Context) -> int:
    """Counts the groups whose rankings show the viewer's private results."""
    return len(RankingRows(ui.records.store.db).shared_with(ui.records.user_id))
