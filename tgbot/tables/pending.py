"""Some writes follow from something that cannot be taken back, such as a sent message, and so must wait for the
database if it refuses them."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress

from tgbot.storage import Store
from tgbot.tables.table import Table

Write = Callable[[Table], None]
"""Such a function stores part of a table as it is when the write runs."""


class PendingWrites:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._pending: dict[Table, set[Write]] = {}

    def later(self, table: Table, write: Write) -> None:
        """Leaves the write for the next `flush`. It suits progress whose loss in a crash costs just a repeated edit."""
        self._pending.setdefault(table, set()).add(write)

    def now(self, table: Table, write: Write) -> None:
        """Writes at once, in one transaction with all else that this table has pending."""
        self.later(table, write)
        with suppress(sqlite3.Error):
            self._write([table])

    def flush(self) -> None:
        self._write(list(self._pending))

    def _write(self, tables: list[Table]) -> None:
        with self._store.atomic():
            for table in tables:
                for write in () if table.erased else self._pending[table]:
                    write(table)
        for table in tables:
            del self._pending[table]
