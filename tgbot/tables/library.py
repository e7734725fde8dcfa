"""Content by key. A key is the hash of the bundled content, then those of the scenarios added to it."""

from collections import OrderedDict
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from typing import Self
from weakref import WeakValueDictionary

import scenarios
from engine import api
from engine.api import State
from engine.content import Content, Scenario
from scenarios.limits import MAX_UPLOAD_SIZE
from scenarios.size import compact, unfolded_size
from tgbot.limits import MAX_SHELF_SIZE, MAX_UPLOADS
from tgbot.moves import Move
from tgbot.storage import Store
from tgbot.storage.contents import placeholder_hash
from tgbot.tables import upload_use
from tgbot.tables.table import Table

RECENT_SIZE = MAX_UPLOAD_SIZE
"""The unfolded size of the uploads last read, which stay in memory whether or not a table holds them."""
TABLES_SIZE = 12 * MAX_SHELF_SIZE
"""The unfolded size of the uploads that cached tables may hold between them."""


def _digest(json: str) -> str:
    return sha256(json.encode()).hexdigest()[:16]


def parts(key: str) -> list[str]:
    return key.split("+")


class Library:
    def __init__(self, store: Store, known: dict[str, Content] | None = None) -> None:
        self._store, self._current = store, known or {}
        self.base_key = ""
        self._base = lru_cache(2)(self._read_base)
        self.fits = lru_cache(4096)(self._fits)
        self._size = lru_cache(4096)(lambda digest: unfolded_size(self.scenario(digest)))
        # Weak: these last as long as a table holds them, and all tables share one copy.
        self._contents: WeakValueDictionary[str, Content] = WeakValueDictionary()
        self._scenarios: WeakValueDictionary[str, Scenario] = WeakValueDictionary()
        self._recent: OrderedDict[str, tuple[Scenario, int]] = OrderedDict()
        self._has_grown = False

    def install(self, content: Content) -> None:
        """From now on, tables in the Hub move to this content."""
        json = api.dump_content(content)
        self.base_key = _digest(json)
        self._store.contents.put(self.base_key, json)
        self._current = {self.base_key: content}
        self.fits.cache_clear()

    def on(self, store: Store, table: Table) -> Self:
        """A library for another thread, which has a connection of its own. It shares no cache with this one."""
        made = type(self)(store, self._current | {table.content_key: table.content})
        made.base_key = self.base_key
        return made

    # Reading

    @property
    def bundled(self) -> Content:
        """The newest, with no uploads."""
        return self.get(self.base_key)

    def get(self, key: str) -> Content:
        if content := self._current.get(key) or self._contents.get(key):
            return content
        base, *added = parts(key)
        content = self._current.get(base) or self._base(base)
        for digest in added:
            if stored := self._stored_as(digest):
                content = content.with_scenario(self.scenario(stored))
        self._contents[key], self._has_grown = content, True
        return content

    def scenario(self, digest: str) -> Scenario:
        if (scenario := self._scenarios.get(digest)) is None:
            scenario = api.load_content(Scenario, self._json(digest))
            self._keep(digest, scenario)
        return scenario

    def _keep(self, digest: str, scenario: Scenario) -> None:
        compact(scenario)
        self._scenarios[digest] = scenario
        self._recent[digest] = scenario, self._size(digest)
        while len(self._recent) > 1 and sum(size for _, size in self._recent.values()) > RECENT_SIZE:
            self._recent.popitem(last=False)

    def key_for(self, author: int | None) -> str:
        uploads = self._store.contents.uploads(author) if author else []
        return "+".join([self.base_key, *(upload.hash for upload in uploads if self.fits(upload.hash))])

    def trim(self, tables: OrderedDict[int, Table]) -> None:
        """Drop from this cache, oldest first, the tables whose uploads pass the budget. The newest always stays."""
        if not self._has_grown:
            return
        self._has_grown = False
        held, left = set[str](), TABLES_SIZE
        for place, table in enumerate([*reversed(tables.values())]):
            if added := {digest for digest in parts(table.content_key)[1:] if digest in self._scenarios} - held:
                size = sum(map(self._size, added))
                if place and size > left:
                    del tables[table.id]
                else:
                    held, left = held | added, left - size

    # An author's shelf

    def has_room_for(self, author: int, scenario_ids: Iterable[str]) -> bool:
        return (
            len({*scenario_ids, *(upload.scenario for upload in self._store.contents.uploads(author))}) <= MAX_UPLOADS
        )

    def is_too_large(self, author: int, added: dict[str, int]) -> bool:
        """With these sizes by id, beside the author's other uploads. A shelf past the limit may still shrink."""
        sizes = {upload.scenario: self._size(upload.hash) for upload in self._store.contents.uploads(author)}
        return sum((sizes | added).values()) > max(MAX_SHELF_SIZE, sum(sizes.values()))

    def add_upload(self, author: int, *chapters: Scenario) -> None:
        """All or none. One with the same id is replaced."""
        added = {}
        with self._store.atomic():
            for scenario in chapters:
                json = api.dump_content(scenario)
                added[digest := _digest(json)] = scenario
                self._store.contents.put(digest, json)
                self._store.contents.save_upload(author, scenario.id, digest)
            self._store.contents.drop_unused(self.base_key)
        for digest, scenario in added.items():
            if digest not in self._scenarios:
                self._keep(digest, scenario)
        # The same file may have been deleted before, and left out of a table's content since.
        for key in [key for key in self._contents if not added.keys().isdisjoint(parts(key))]:
            self._contents.pop(key, None)

    def remove_uploads(self, author: int, upload_id: int | None = None) -> None:
        """With no `upload_id`, all of them, and the file that is being checked."""
        with self._store.atomic():
            if upload_id is None:
                self._store.upload_checks.remove(author)
            for upload in self._store.contents.uploads(author):
                if upload_id in (None, upload.id):
                    self._store.contents.remove_upload(upload)
            self._store.contents.drop_unused(self.base_key)

    # What the log needs

    def note_use(self, table: Table, state: State, move: Move) -> None:
        """Keep the content that this move replays on. Call it within the move's transaction, after the new state is
        saved and while `table` is as it was before."""
        contents, (base, *added) = self._store.contents, parts(move.content)
        if move.content != table.content_key:
            contents.note_use(table.id, [base])
            if len(parts(table.content_key)) > 1:
                contents.drop_unused(self.base_key)
        if not added:
            return
        content, noted = self.get(move.content), contents.used_by(table.id, added)
        uploads = {it: upload for it in added if it not in noted and (upload := self._scenarios.get(it))}
        if not uploads:
            return
        use = upload_use.use_of(uploads, self.get(base), content, table.state, state, move.scenario)
        needed = {placeholder_hash(it): upload_use.placeholder(uploads[it].id) for it in use.chosen}
        for digest, scenario in (needed | {it: uploads[it] for it in use.played}).items():
            # A table in memory can still hold an upload that has left the database.
            if not contents.has(digest):
                contents.put(digest, api.dump_content(scenario))
            contents.note_use(table.id, [digest])

    def _stored_as(self, digest: str) -> str | None:
        """An upload that nobody played leaves the database, though keys in the log still name it."""
        contents = self._store.contents
        if contents.has(digest) or contents.is_used(digest):
            return digest
        return placeholder_hash(digest) if contents.has(placeholder_hash(digest)) else None

    def _json(self, digest: str) -> str:
        if (json := self._store.contents.get(digest)) is None:
            raise api.UndecodableError(f"content {digest} is missing")
        return json

    def _read_base(self, digest: str) -> Content:
        return api.load_content(Content, self._json(digest))

    def _fits(self, digest: str) -> bool:
        """An upgrade may take from the station something that an upload names."""
        return scenarios.fits(self.scenario(digest), self.bundled.station)
