"""An expedition is read from the log a few rows at a time, since nothing limits how long one may go on.

No cursor stays open between two rows, so a reader may wait, or stop, wherever it likes.
"""

from collections.abc import Iterator

from sqlite_utils import Database

from tgbot.storage.rows import LogRow

ROWS_AT_ONCE = 20
_COLUMNS = ", ".join(LogRow._fields)
_ROWS = "FROM log WHERE table_id = ? AND NOT undone"
_SCENES = f"""{_ROWS} AND instr(events, '"is":"scene_opened"')"""
"""The last condition is spelt as in the index `log_scenes`, or SQLite would not use that."""


def last_scene(db: Database, table_id: int, up_to: int) -> LogRow | None:
    """Returns the newest action that opened a scene, up to action `up_to`."""
    row = db.execute(f"SELECT {_COLUMNS} {_SCENES} AND seq <= ? ORDER BY seq DESC LIMIT 1", [table_id, up_to])
    return next((LogRow(*it) for it in row.fetchall()), None)


def read_trip(db: Database, table_id: int, up_to: int, start: int = 0) -> Iterator[LogRow]:
    """Yields the actions of the expedition that action `up_to` belongs to or follows, less those undone.
    They run from the departure, or from action `start` if that is later, up to `up_to`."""
    if (scene := last_scene(db, table_id, up_to)) is None:
        return
    sql = f"SELECT seq {_SCENES} AND seq < ? AND trip != ? ORDER BY seq DESC LIMIT 1"
    (earlier,) = db.execute(sql, [table_id, scene.seq, scene.trip]).fetchone() or (-1,)
    (departure,) = db.execute(f"SELECT seq {_SCENES} AND seq > ? ORDER BY seq LIMIT 1", [table_id, earlier]).fetchone()
    start = max(start, departure)
    sql = f"SELECT {_COLUMNS} {_ROWS} AND seq BETWEEN ? AND ? ORDER BY seq LIMIT {ROWS_AT_ONCE}"
    while rows := db.execute(sql, [table_id, start, up_to]).fetchall():
        for row in map(LogRow._make, rows):
            if row.scenario is None:
                return  # The party is back in the Hub.
            yield row
        start = row.seq + 1
