"""A screen reads its chat's ranking here."""

from typing import Literal, NamedTuple

from tgbot.features.rankings import logic
from tgbot.features.rankings.rows import RankingRows
from tgbot.ui.context import Context

Period = Literal["day", "week", "all", "yesterday"]


class Place(NamedTuple):
    number: int | None
    """The number is None for a place too low to be counted."""
    name: str
    points: int
    daily: int
    """This many of the points are from the station of the day."""


def top(ui: Context, period: Period, count: int) -> list[Place]:
    rows, today = RankingRows(ui.records.store.db), ui.bot.calendar.today()
    key = {
        "day": logic.day_period(today),
        "yesterday": logic.day_period(today - 1),
        "week": logic.week_period(today),
        "all": logic.ALL_TIME,
    }[period]
    best = rows.top(ui.records.chat_id, key, count)
    scores = [points for _, _, points, _ in best]
    places = [Place(scores.index(points) + 1, name, points, of_daily) for _, name, points, of_daily in best]
    if (own := rows.total_of(ui.records.chat_id, key, ui.records.user_id)) and own not in best:
        places.append(Place(rows.place(ui.records.chat_id, key, own[2]), *own[1:]))
    return places


def has_digest(ui: Context) -> bool:
    return RankingRows(ui.records.store.db).has_digest(ui.records.chat_id)


def shared_with(ui: Context) -> int:
    """Counts the groups whose rankings show the viewer's private results."""
    return len(RankingRows(ui.records.store.db).shared_with(ui.records.user_id))
