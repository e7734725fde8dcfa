"""The connection waits for a lock once, not at every write, and `Rows` reads query results from it."""

import sqlite3
from collections.abc import Callable
from typing import Any, TypeVar

from sqlite_utils import Database

T = TypeVar("T")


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


class Rows:
    """Each subclass has the SQL of one subject. A query's parameters are given all by position, or all by name."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def _column(self, sql: str, *values: object, **named: object) -> list[Any]:
        return [row[0] for row in self._db.execute(sql, named or values)]

    def _value(self, sql: str, *values: object, **named: object) -> Any | None:
        return next(iter(self._column(sql, *values, **named)), None)

    def _row(self, kind: Callable[[Any], T], sql: str, *values: object) -> T | None:
        row = self._db.execute(sql, values).fetchone()
        return kind(row) if row else None
