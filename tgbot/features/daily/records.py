"""A screen reads here what today's station is, and how the viewer's attempt went."""

from typing import NamedTuple

from engine import api
from engine.content.base import Text
from engine.events import ExpeditionEnded
from engine.view import Daily
from tgbot.features.daily.logic import has_attempted
from tgbot.features.daily.rows import DayRows
from tgbot.features.profile.public import ProfileRows, Result
from tgbot.storage.store import Store
from tgbot.tables.table import DAILY_THREAD
from tgbot.ui.context import Context


class DailyResult(NamedTuple):
    day: int
    ending: str
    points: int
    scored: bool
    beaten: float | None
    """This share of that day's other players scored less. It is None while there are no others."""
    others: int


class Attempt(NamedTuple):
    table_id: int = 0
    under_way: Daily | None = None
    """This is None once the attempt is over, and if its table is damaged."""


class Today(NamedTuple):
    day: int
    seconds_left: float
    scenario: Text
    twist: tuple[Text, Text] | None
    """A twist is given as its name and its rule."""
    attempted: bool
    result: DailyResult | None
    under_way: int | None
    """This is the day of an attempt that is not over, if there is one."""
    attempt: int
    """This is the id of the latest attempt's table, or 0."""


def today(ui: Context) -> Today:
    store, library, user_id, day = ui.records.store, ui.records.library, ui.records.user_id, ui.bot.calendar.today()
    content = library.get(fixed.content) if (fixed := DayRows(store.db).get(day)) else library.bundled
    scenario, key = api.daily_plan(content, day)
    twist = content.station.twists[key] if key else None
    result = ProfileRows(store.db).daily_result(user_id, day)
    table_id, under_way = last_attempt(ui, DAILY_THREAD)
    return Today(
        day=day,
        seconds_left=ui.bot.calendar.seconds_left(),
        scenario=content.scenarios[scenario].name,
        twist=(twist.name, twist.text) if twist else None,
        attempted=has_attempted(store, day, user_id),
        result=result and _compared(store, result),
        under_way=under_way.day if under_way else None,
        attempt=table_id,
    )


def attempt(ui: Context) -> tuple[DailyResult, ExpeditionEnded] | None:
    result = ProfileRows(ui.records.store.db).result_at(ui.chat.table_id)
    if result is None or (move := ui.records.move(result.seq)) is None:
        return None
    return _compared(ui.records.store, result), next(it for it in move.events if isinstance(it, ExpeditionEnded))


def last_attempt(ui: Context, thread_id: int) -> Attempt:
    tables = ui.records.store.tables
    if (row := tables.get(tables.at(ui.records.user_id, thread_id) or 0)) is None:
        return Attempt()
    try:
        state = api.load_state(row.state)
    except api.UndecodableError:
        return Attempt(row.id)
    return Attempt(row.id, state.daily if state.expedition else None)


def _compared(store: Store, result: Result) -> DailyResult:
    lower, everyone = DayRows(store.db).compare(result.day, result.points)
    scored = result.kind == "daily"
    others = everyone - 1 if scored else 0
    return DailyResult(result.day, result.ending, result.points, scored, lower / others if others else None, others)
