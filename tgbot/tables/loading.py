"""Loading reads one table from the database, and tells damaged data from every other failure."""

import sqlite3

from engine import api
from tgbot.storage import Store
from tgbot.tables.library import Library
from tgbot.tables.members import Members
from tgbot.tables.table import Table, TurnClock


class DamagedTableError(Exception):
    """A table's stored data cannot be decoded. The message names the cause, and quotes nobody's text."""

    def __init__(self, table_id: int, cause: object) -> None:
        super().__init__(f"Table {table_id} is damaged: {cause}")
        self.table_id = table_id


def load_table(store: Store, library: Library, table_id: int) -> Table | None:
    """Returns None if there is no such table, or it is detached."""
    try:
        return _read(store, library, table_id)
    except api.UndecodableError as error:
        raise DamagedTableError(table_id, error) from error
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_CORRUPT:
            raise DamagedTableError(table_id, error) from error
        if str(error).startswith("Could not decode to UTF-8"):
            raise DamagedTableError(table_id, "a column is not UTF-8") from error
        raise


def _read(store: Store, library: Library, table_id: int) -> Table | None:
    row = store.tables.get(table_id)
    if row is None or row.chat_id is None:
        return None
    return Table(
        id=row.id,
        chat_id=row.chat_id,
        thread_id=row.thread_id,
        placement=row.placement,
        title=row.title,
        language=row.language,
        reach=row.reach,
        content_key=row.content,
        content=library.get(row.content),
        acted_at=row.acted_at,
        state=api.load_state(row.state),
        rules=store.history.last_rules(table_id) or api.RULES_VERSION,
        clock=TurnClock(row.turn_due, row.remind_at),
        members=Members(store.tables.members(table_id)),
    )
