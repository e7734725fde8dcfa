"""What a table has been through: its log, checkpoints, the snapshots for undo, free texts and the hall of fame."""

from collections.abc import Iterator

from sqlite_utils import Database

from tgbot.storage.rows import HallRow, LogRow
from tgbot.storage.trips import read_trip

UNDO_DEPTH = 20
_LOG = f"SELECT {', '.join(LogRow._fields)} FROM log WHERE table_id = ?"
_APPEND = f"INSERT INTO log (table_id, {', '.join(LogRow._fields)}) VALUES (?{', ?' * len(LogRow._fields)})"


class History:
    def __init__(self, db: Database) -> None:
        self._db = db

    def append(self, table_id: int, row: LogRow) -> None:
        self._db.execute(_APPEND, (table_id, *row))

    def since(self, table_id: int, seq: int) -> Iterator[LogRow]:
        return (LogRow(*row) for row in self._db.execute(f"{_LOG} AND seq >= ? ORDER BY seq", [table_id, seq]))

    def row(self, table_id: int, seq: int) -> LogRow | None:
        row = self._db.execute(f"{_LOG} AND seq = ?", [table_id, seq]).fetchone()
        return LogRow(*row) if row else None

    def trip_up_to(self, table_id: int, seq: int) -> list[LogRow]:
        """The rows of the expedition that `seq` belongs to, less those undone. Older expeditions are not read."""
        return read_trip(self._db, table_id, seq).rows

    def last_rules(self, table_id: int) -> int | None:
        """The version of the rules under which the table last acted."""
        sql = "SELECT rules FROM log WHERE table_id = ? ORDER BY seq DESC LIMIT 1"
        row = self._db.execute(sql, [table_id]).fetchone()
        return row[0] if row else None

    def add_checkpoint(self, table_id: int, seq: int, state: str) -> None:
        """`state` is as it was before action `seq`, the first under another version of the rules."""
        self._db.execute("INSERT INTO checkpoints VALUES (?, ?, ?)", [table_id, seq, state])

    def last_checkpoint(self, table_id: int) -> tuple[int, str] | None:
        sql = "SELECT seq, state FROM checkpoints WHERE table_id = ? ORDER BY seq DESC LIMIT 1"
        row: tuple[int, str] | None = self._db.execute(sql, [table_id]).fetchone()
        return row

    def push_undo(self, table_id: int, seq: int, state: str) -> None:
        """`state` is as it was before action `seq`."""
        self._db.execute("INSERT INTO undo VALUES (?, ?, ?)", [table_id, seq, state])
        self._db.execute(
            "DELETE FROM undo WHERE table_id = :table AND seq <= "
            "(SELECT seq FROM undo WHERE table_id = :table ORDER BY seq DESC LIMIT 1 OFFSET :depth)",
            {"table": table_id, "depth": UNDO_DEPTH},
        )

    def last_undo(self, table_id: int) -> tuple[int, str] | None:
        sql = "SELECT seq, state FROM undo WHERE table_id = ? ORDER BY seq DESC LIMIT 1"
        row: tuple[int, str] | None = self._db.execute(sql, [table_id]).fetchone()
        return row

    def pop_undo(self, table_id: int) -> None:
        if last := self.last_undo(table_id):
            for statement in ("DELETE FROM undo", "DELETE FROM hall", "UPDATE log SET undone = 1"):
                self._db.execute(f"{statement} WHERE table_id = ? AND seq = ?", [table_id, last[0]])

    def clear_undo(self, table_id: int) -> None:
        self._db.execute("DELETE FROM undo WHERE table_id = ?", [table_id])

    def save_text(self, table_id: int, seq: int, seat: int, body: str, picture: str | None = None) -> None:
        self._db.execute("INSERT INTO texts VALUES (?, ?, ?, ?, ?)", [table_id, seq, seat, body, picture])

    def picture(self, table_id: int, seq: int) -> str | None:
        row = self._db.execute("SELECT picture FROM texts WHERE table_id = ? AND seq = ?", [table_id, seq]).fetchone()
        return row[0] if row else None

    def text(self, table_id: int, seq: int) -> str | None:
        row = self._db.execute("SELECT body FROM texts WHERE table_id = ? AND seq = ?", [table_id, seq]).fetchone()
        return row[0] if row else None

    def erase_words(self, table_id: int, seat: int) -> None:
        self._db.execute("DELETE FROM texts WHERE table_id = ? AND seat = ?", [table_id, seat])
        self._db.execute("UPDATE hall SET story = NULL WHERE table_id = ? AND seat = ?", [table_id, seat])

    def add_to_hall(self, table_id: int, seq: int, seat: int, kind: str, event: str) -> None:
        sql = "INSERT INTO hall (table_id, seq, seat, kind, event) VALUES (?, ?, ?, ?, ?)"
        self._db.execute(sql, [table_id, seq, seat, kind, event])

    def _hall(self, where: str, *values: object) -> list[HallRow]:
        sql = "SELECT id, hall.seat, event, story, content, scenario FROM hall JOIN log USING (table_id, seq) WHERE "
        return [HallRow(*row) for row in self._db.execute(sql + where, values)]

    def hall(self, table_id: int, kind: str, limit: int, offset: int = 0) -> list[HallRow]:
        return self._hall("table_id = ? AND kind = ? ORDER BY id DESC LIMIT ? OFFSET ?", table_id, kind, limit, offset)

    def retired(self, table_id: int, entry_id: int) -> HallRow | None:
        return next(iter(self._hall("table_id = ? AND id = ? AND kind = 'retired'", table_id, entry_id)), None)

    def set_story(self, entry_id: int, story: str) -> None:
        self._db.execute("UPDATE hall SET story = ? WHERE id = ?", [story, entry_id])
