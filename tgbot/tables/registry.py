"""The registry loads, opens and caches tables, and keeps track of where they are and who belongs to them."""

import logging
import secrets
import sqlite3
from collections.abc import Callable
from weakref import WeakValueDictionary

from cachetools import LRUCache

from engine import api
from locales import BASE_LANGUAGE
from tgbot.runtime.clock import Uptime
from tgbot.storage import Store
from tgbot.storage.rows import Member, Reach, TableRow
from tgbot.tables.keys import digests
from tgbot.tables.library import Library
from tgbot.tables.pending import PendingWrites
from tgbot.tables.table import NO_TABLE, Members, Table, TurnClock, deadline_columns

log = logging.getLogger(__name__)
CACHED_TABLES = 400
"""At the default `SILENCE_RATE`, 375 tables can each be sent a card every 15 seconds."""


def secret_seed() -> str:
    return secrets.token_hex(16)


class Registry:
    def __init__(self, store: Store, library: Library, uptime: Uptime, seeds: Callable[[], str] = secret_seed) -> None:
        self._store, self._library, self._uptime, self._seeds = store, library, uptime, seeds
        self._recent = LRUCache[int, Table](CACHED_TABLES)
        # A table that delivery still uses must stay the only copy, even after it has left the cache.
        self._alive: WeakValueDictionary[int, Table] = WeakValueDictionary()
        self.pending = PendingWrites(store)
        self.on_chat_moved: Callable[[int, int], None] = lambda old, new: None

    def get(self, table_id: int) -> Table | None:
        table = self._alive.get(table_id) or load_table(self._store, self._library, table_id)
        if table:
            self._alive[table_id] = self._recent[table_id] = table
            self._library.trim(self._recent)
        return table

    def at(self, chat_id: int, thread_id: int = 0) -> Table | None:
        table_id = self._store.tables.at(chat_id, thread_id)
        return self.get(table_id) if table_id else None

    def readable_at(self, chat_id: int, thread_id: int = 0) -> Table | None:
        """Unlike `at`, it takes a damaged table for no table."""
        table_id = self._store.tables.at(chat_id, thread_id)
        return next(iter(self.get_many([table_id] if table_id else [])), None)

    def in_chat(self, chat_id: int) -> list[Table]:
        return self.get_many(self._store.tables.in_chat(chat_id))

    def visited_by(self, chat_id: int, user_id: int) -> list[Table]:
        return self.get_many(self._store.tables.visited_by(chat_id, user_id))

    def get_many(self, ids: list[int]) -> list[Table]:
        """Returns those of the tables that load, since one that does not must not stop the others."""
        found = []
        for table_id in ids:
            try:
                if table := self.get(table_id):
                    found.append(table)
            except DamagedTableError as error:
                log.error("%s", error)
            except sqlite3.Error:
                raise
            except Exception:
                log.exception("Table %d cannot be loaded", table_id)
        return found

    def mastered_by(self, user_id: int) -> list[Table]:
        return [table for table in self.get_many(self._store.tables.of_user(user_id)) if table.gm_user == user_id]

    def mastered_on_screen(self, user_id: int, replied_to: int | None = None) -> Table | None:
        """Of the tables that they run, returns the one whose console they reply to, or else the one whose console is
        lowest in their chat. With no console there, it is the one that acted last."""
        consoles = {table_id: message_id for message_id, table_id in self._store.consoles.tables_of(user_id).items()}

        def nearness(table: Table) -> tuple[bool, int, float]:
            return consoles.get(table.id, 0) == replied_to, consoles.get(table.id, 0), table.acted_at

        return max(self.mastered_by(user_id), key=nearness, default=None)

    def open(self, chat_id: int, thread_id: int, title: str, content_key: str = "") -> Table:
        """Returns the table of this place. If there is none it makes one, by default on the newest content."""
        if table := self.at(chat_id, thread_id):
            return table
        key, state = content_key or self._library.base_key, api.dump_state(api.new_state(self._seeds())).decode()
        row = TableRow(0, chat_id, thread_id, title, BASE_LANGUAGE, "open", key, self._uptime.now(), state)
        with self._store.atomic():
            table_id = self._store.tables.create(row)
            self._store.contents.note_use(table_id, digests(key))
        table = self.get(table_id)
        assert table is not None
        return table

    def blank(self, chat_id: int, thread_id: int, title: str) -> Table:
        """Returns a stand-in for a table, so that a question can be answered in a place where none is open."""
        language, key = self._store.tables.language_at(chat_id, thread_id) or BASE_LANGUAGE, self._library.base_key
        return Table(
            NO_TABLE, chat_id, thread_id, 0, title, language, "open", key, self._library.bundled, self._uptime.now(),
            api.new_state(""), api.RULES_VERSION, TurnClock(), Members([]),
        )  # fmt: skip

    def enrol(self, table: Table, user_id: int, name: str, *, in_chat: bool = True) -> Member:
        known = table.member(user_id)
        member = Member(known.seat if known else len(table.members) + 1, user_id, name, in_chat)
        if member != known:
            if not table.is_blank:
                self._store.tables.save_member(table.id, member)
            table.members.put(member)
        return member

    def set_reach(self, table: Table, reach: Reach, title: str | None = None, *, reopen: bool = False) -> None:
        """Timers stand still while the chat cannot be reached. A closed table stays so, unless told to `reopen`."""
        reach = "closed" if table.reach == "closed" and not reopen else reach
        title = table.title if title is None else title
        if (reach, title) == (table.reach, table.title):
            return
        table.give_time_back(self._uptime.now())
        reopened = table.reach != "open" and reach == "open"
        acted_at = self._uptime.now() if reopened else table.acted_at
        if not table.erased:
            self._store.tables.save_reach(table.id, title, reach, acted_at)
        if reach != table.reach:
            table.clock = TurnClock()
        table.reach, table.title, table.acted_at = reach, title, acted_at
        self.pending.now(table, self.save_deadlines)

    def save_deadlines(self, table: Table) -> None:
        columns = deadline_columns(table.state, table.clock, table.acted_at, table.reach)
        self._store.tables.save_deadlines(table.id, table.acted_at, columns)

    def move(self, table: Table, chat_id: int, thread_id: int) -> None:
        """A table that is already there is detached."""
        with self._store.atomic():
            if (occupant := self._store.tables.at(chat_id, thread_id)) not in (None, table.id):
                self.detach(occupant)
            self._store.tables.move(table.id, chat_id, thread_id)
            if chat_id != table.chat_id:
                self.on_chat_moved(table.chat_id, chat_id)
        table.chat_id, table.thread_id, table.placement = chat_id, thread_id, table.placement + 1
        self.set_reach(table, "open")

    def set_language(self, table: Table, language: str, *, owes_card: bool = True) -> None:
        self._store.tables.set_language(table.id, language, owes_card=owes_card)
        table.language, table.text_version = language, table.text_version + 1

    def detach(self, table_id: int) -> None:
        self._store.tables.detach(table_id)
        self._drop(table_id)

    def delete(self, table_id: int) -> None:
        self._store.tables.delete(table_id)
        self._drop(table_id)

    def _drop(self, table_id: int) -> None:
        self._recent.pop(table_id, None)
        if table := self._alive.pop(table_id, None):
            table.erased = True


class DamagedTableError(Exception):
    """A table's stored data cannot be decoded. The message names the cause, and quotes nobody's text."""

    def __init__(self, table_id: int, cause: object) -> None:
        super().__init__(f"Table {table_id} is damaged: {cause}")
        self.table_id = table_id


def load_table(store: Store, library: Library, table_id: int) -> Table | None:
    """Returns None if there is no such table, or it is detached. Damaged data is told from every other failure."""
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
        barred=store.moderation.barred_seats(row.chat_id, table_id),
    )
