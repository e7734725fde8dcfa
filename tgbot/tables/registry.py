"""Finds, opens and caches tables, and keeps track of where they are and who belongs to them."""

import secrets
import sqlite3
from collections import OrderedDict
from collections.abc import Callable
from weakref import WeakValueDictionary

import msgspec

from engine.state import dump_state, load_state, new_state
from locales import BASE_LANGUAGE
from tgbot.clock import Uptime
from tgbot.storage import Store
from tgbot.storage.rows import Member, Reach, TableRow
from tgbot.tables.library import Library, parts
from tgbot.tables.table import Feed, Table, dump_feed, entries_of

CACHED_TABLES = 500


class DamagedTableError(Exception):
    def __init__(self, table_id: int) -> None:
        super().__init__(f"table {table_id} is damaged")
        self.table_id = table_id


def secret_seed() -> str:
    return secrets.token_hex(16)


class Registry:
    def __init__(self, store: Store, library: Library, uptime: Uptime, seeds: Callable[[], str] = secret_seed) -> None:
        self._store, self._library, self._uptime, self._seeds = store, library, uptime, seeds
        self._recent: OrderedDict[int, Table] = OrderedDict()
        # A table that delivery still holds must stay the only copy, even after it has left the cache.
        self._alive: WeakValueDictionary[int, Table] = WeakValueDictionary()
        self._unsaved: dict[int, Table] = {}

    def get(self, table_id: int) -> Table | None:
        table = self._alive.get(table_id) or self._load(table_id)
        if table:
            self._alive[table_id] = self._recent[table_id] = table
            self._recent.move_to_end(table_id)
            if len(self._recent) > CACHED_TABLES:
                self._recent.popitem(last=False)
        return table

    def _load(self, table_id: int) -> Table | None:
        try:
            return self._read(table_id)
        except Exception as error:
            # A busy or failing disk is not this table's fault. Text that is not UTF-8 comes with no code.
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) != sqlite3.SQLITE_CORRUPT:
                raise
            raise DamagedTableError(table_id) from error

    def _read(self, table_id: int) -> Table | None:
        row = self._store.tables.get(table_id)
        if row is None or row.chat_id is None:
            return None
        feed = msgspec.json.decode(row.feed, type=Feed)
        rows = self._store.history.since(table_id, feed.start[0])
        untold = [entry for logged in rows for entry in entries_of(logged) if entry.place >= feed.start]
        content, state = self._library.get(row.content), load_state(row.state)
        if row.owed:
            # The bot may have died between an edit and its record.
            feed.shown = 0
        members = {member.seat: member for member in self._store.tables.members(table_id)}
        place = (row.id, row.chat_id, row.thread_id, row.title, row.language, row.reach)
        return Table(*place, row.content, content, row.acted_at, state, feed, members, untold, bool(row.owed))

    def at(self, chat_id: int, thread_id: int = 0) -> Table | None:
        table_id = self._store.tables.at(chat_id, thread_id)
        return self.get(table_id) if table_id else None

    def sound(self, ids: list[int]) -> list[Table]:
        """Those of them that can be opened."""
        found = []
        for table_id in ids:
            try:
                table = self.get(table_id)
            except DamagedTableError:
                continue
            found += [table] if table else []
        return found

    def mastered_by(self, user_id: int) -> list[Table]:
        tables = self.sound(self._store.tables.of_user(user_id))
        return [table for table in tables if table.user_at(table.state.master.seat) == user_id]

    def open(self, chat_id: int, thread_id: int, title: str) -> Table:
        """The table of this place. A campaign whose topic was deleted moves here rather than be lost."""
        if table := self.at(chat_id, thread_id):
            return table
        for table in self.sound(self._store.tables.lost_in(chat_id)):
            self.move(table, chat_id, thread_id)
            return table
        key, state = self._library.base_key, dump_state(new_state(self._seeds())).decode()
        row = TableRow(0, chat_id, thread_id, title, BASE_LANGUAGE, "open", key, self._uptime.now(), True, "{}", state)
        with self._store.atomic():
            table_id = self._store.tables.create(row)
            self._store.contents.note_use(table_id, parts(key))
        table = self.get(table_id)
        assert table is not None
        return table

    def enrol(self, table: Table, user_id: int, name: str, *, in_chat: bool = True) -> Member:
        known = table.member(user_id)
        member = Member(known.seat if known else len(table.members) + 1, user_id, name, in_chat)
        if member != known:
            self._store.tables.save_member(table.id, member)
            table.members[member.seat] = member
        return member

    def set_reach(self, table: Table, reach: Reach, title: str | None = None) -> None:
        """Timers stand still while the chat cannot be reached."""
        title = table.title if title is None else title
        if (reach, title) == (table.reach, table.title):
            return
        reopened = table.reach != "open" and reach == "open"
        acted_at = self._uptime.now() if reopened else table.acted_at
        if not table.erased:
            self._store.tables.save_place(table.id, table.chat_id, table.thread_id, title, reach, acted_at)
        if reach != table.reach:
            table.feed.turn_due = table.feed.remind_at = None
        table.reach, table.title, table.acted_at = reach, title, acted_at
        self.save_feed(table)

    def move(self, table: Table, chat_id: int, thread_id: int) -> None:
        """Its old messages stay behind, so its card comes anew."""
        with self._store.atomic():
            if (squatter := self._store.tables.at(chat_id, thread_id)) not in (None, table.id):
                self.set_aside(squatter)
            self._store.tables.save_place(table.id, chat_id, thread_id, table.title, table.reach, table.acted_at)
        table.chat_id, table.thread_id, table.owed = chat_id, thread_id, True
        table.feed.message_id, table.feed.shown = None, 0
        self.set_reach(table, "open")
        self.save_feed(table)

    def set_language(self, table: Table, language: str) -> None:
        self._store.tables.set_language(table.id, language)
        table.language = language
        table.forget_wording()

    def set_aside(self, table_id: int) -> None:
        self._store.tables.set_aside(table_id)
        self._drop(table_id)

    def delete(self, table_id: int) -> None:
        self._store.tables.delete(table_id)
        self._drop(table_id)

    def _drop(self, table_id: int) -> None:
        self._recent.pop(table_id, None)
        self._unsaved.pop(table_id, None)
        if table := self._alive.pop(table_id, None):
            table.erased = True

    def save_feed(self, table: Table) -> None:
        """What the chat has seen cannot be taken back, so if the database refuses, the record waits for it."""
        try:
            self._write_feed(table)
        except sqlite3.Error:
            self.save_feed_later(table)

    def _write_feed(self, table: Table) -> None:
        if not table.erased:
            self._store.tables.save_feed(table.id, dump_feed(table.feed), table.owed, table.due_at())

    def save_feed_later(self, table: Table) -> None:
        """For progress whose loss in a crash costs only one repeated edit."""
        self._unsaved[table.id] = table

    def flush(self) -> None:
        with self._store.atomic():
            for table in self._unsaved.values():
                self._write_feed(table)
        self._unsaved.clear()
