"""A screen learns here who waits at its table."""

from typing import NamedTuple

from tgbot.features.waitlist.rows import WaiterRows
from tgbot.ui.context import Context


class Asked(NamedTuple):
    next_trip: bool
    place_in_line: int | None
    waiting: int
    """This many people wait for a seat."""


def asked(ui: Context) -> Asked:
    waiters = WaiterRows(ui.records.store.db).at(ui.chat.table_id)
    line = [it.user_id for it in waiters if it.kind == "seat"]
    wants_next = any(it.kind == "next" and it.user_id == ui.records.user_id for it in waiters)
    return Asked(wants_next, line.index(ui.records.user_id) + 1 if ui.records.user_id in line else None, len(line))
