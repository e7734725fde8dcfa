"""Reads one expedition from the log, within a budget: nothing limits how long an expedition may go on."""

from contextlib import closing
from typing import NamedTuple

from sqlite_utils import Database

from tgbot.storage.rows import LogRow

HALF_BUDGET = 400_000
"""Characters of stored events, from each end. A long ordinary expedition has about a quarter of that in all."""
_ROWS = f"SELECT {', '.join(LogRow._fields)} FROM log WHERE table_id = ? AND NOT undone AND scenario IS NOT NULL"


class Trip(NamedTuple):
    rows: list[LogRow]
    is_whole: bool = True
    """Otherwise its middle is left out."""


def read_trip(db: Database, table_id: int, seq: int) -> Trip:
    """The expedition that action `seq` belongs to or follows, up to that action, less what was undone."""
    sql = "SELECT seq, trip FROM log WHERE table_id = ? AND seq <= ? AND NOT undone"
    last = db.execute(f"{sql} ORDER BY seq DESC LIMIT 1", [table_id, seq]).fetchone()
    if last is None:
        return Trip([])
    # `trip` is tested first: it is stored before the events, and `undone` after them.
    sql = "SELECT seq FROM log WHERE table_id = ? AND seq < ? AND trip != ? AND NOT undone ORDER BY seq DESC LIMIT 1"
    (before,) = db.execute(sql, [table_id, *last]).fetchone() or (-1,)
    head, is_whole = _read(db, table_id, before, seq, "ASC")
    if is_whole:
        return Trip(head)
    tail, is_whole = _read(db, table_id, head[-1].seq, seq, "DESC")
    return Trip(head + tail[::-1], is_whole)


def _read(db: Database, table_id: int, after: int, up_to: int, order: str) -> Trip:
    rows, left = list[LogRow](), HALF_BUDGET
    sql = f"{_ROWS} AND seq > ? AND seq <= ? ORDER BY seq {order}"
    with closing(db.execute(sql, [table_id, after, up_to])) as cursor:
        for row in cursor:
            if left <= 0:
                return Trip(rows, is_whole=False)
            rows.append(LogRow(*row))
            left -= len(rows[-1].events)
    return Trip(rows)
