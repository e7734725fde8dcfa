"""A connection that waits for a lock once, not at every write."""

import sqlite3
from typing import Any

from sqlite_utils import Database


class Connection(Database):
    """Once a wait for another program's lock has run out, writes fail at once until one of them goes through."""

    def __init__(self, connection: sqlite3.Connection, busy_seconds: float) -> None:
        self._busy_seconds = busy_seconds
        self._changes_at_refusal: int | None = None
        super().__init__(connection)
        self._wait_for_locks(busy_seconds)

    def execute(self, sql: str, parameters: Any = None) -> sqlite3.Cursor:
        try:
            cursor = super().execute(sql, parameters)
        except sqlite3.OperationalError as error:
            # The low byte of an extended code is its primary one.
            if getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY:
                self._changes_at_refusal = self.conn.total_changes
                self._wait_for_locks(0)
            raise
        if self._changes_at_refusal not in (None, self.conn.total_changes):
            self._changes_at_refusal = None
            self._wait_for_locks(self._busy_seconds)
        return cursor

    def _wait_for_locks(self, seconds: float) -> None:
        self.conn.execute(f"PRAGMA busy_timeout = {round(seconds * 1000)}").close()
