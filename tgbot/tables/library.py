"""The library finds content by key. A key is the hash of the bundled content, then those of the scenarios added to it.

A table plays on a key that names only the upload it is to play, with that campaign's chapters. Its screens read
`with_other_uploads`, which no log ever names.
"""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from typing import Self
from weakref import WeakValueDictionary

from cachetools import LRUCache

import scenarios
from engine import api
from engine.content import Content, Scenario
from engine.content.erasing import without_words
from scenarios.limits import BLOCK, CHARACTER, MAX_UPLOAD_SIZE, unfolded_size
from tgbot.storage import Store
from tgbot.storage.rows import Upload
from tgbot.tables.table import Table

MAX_UPLOADS = 10
MAX_AUTHORS_SIZE = 4_000_000
"""This limits the unfolded size of one author's uploads together, since each of their tables offers them all."""

RECENT_SIZE = MAX_UPLOAD_SIZE
"""The uploads last read stay in memory up to this unfolded size, whether or not a table uses them."""
TABLES_SIZE = 12 * MAX_AUTHORS_SIZE
"""This limits the unfolded size of the uploads that cached tables keep in memory between them."""


def _digest(json: str) -> str:
    return sha256(json.encode()).hexdigest()[:16]


def parts(key: str) -> list[str]:
    return key.split("+")


def _parse(json: str) -> Scenario:
    return api.load_content(Scenario, json)


class Library:
    def __init__(self, store: Store, known: dict[str, Content] | None = None) -> None:
        self._store, self._current = store, known or {}
        self.base_key = ""
        self._base = lru_cache(2)(lambda digest: api.load_content(Content, self._json(digest)))
        self.fits = lru_cache(4096)(self._fits)
        self._size = lru_cache(4096)(lambda digest: unfolded_size(self.scenario(digest)))
        # These are weak, so an entry lasts as long as a table uses it, and all tables share one copy.
        self._contents: WeakValueDictionary[str, Content] = WeakValueDictionary()
        self._scenarios: WeakValueDictionary[str, Scenario] = WeakValueDictionary()
        # One upload past the limit must fit too, so it counts as the whole cache.
        self._recent = LRUCache[str, tuple[Scenario, int]](RECENT_SIZE, lambda it: min(it[1], RECENT_SIZE))
        self._has_grown = False
        self._unread: set[str] = set()
        """These uploads may be past the limit on size, and so are first read in a thread."""
        self._large: dict[str, Scenario] = {}
        """These uploads are past it. They stay in memory, since a timer could not wait for a second reading."""
        self._one_at_a_time = asyncio.Lock()

    def install(self, content: Content, work_rows: Iterable[str] = ()) -> None:
        """Stores the bundled content. From now on, tables in the Hub move to it."""
        contents, json = self._store.contents, api.dump_content(content)
        self.base_key = _digest(json)
        contents.put(self.base_key, json)
        self._current = {self.base_key: content}
        self.fits.cache_clear()
        self._unread = set(contents.with_more_than(MAX_UPLOAD_SIZE // BLOCK, MAX_UPLOAD_SIZE // CHARACTER))
        for digest in self._unread & contents.awaited(work_rows) if self._unread else ():
            with suppress(api.UndecodableError):  # Its table reports that.
                self._measure(digest, self.scenario(digest))
            self._unread.remove(digest)

    def on(self, store: Store, table: Table) -> Self:
        """Returns a library for another thread, which has a connection of its own. It shares no cache with this one."""
        made = type(self)(store, self._current | {table.content_key: table.content})
        made.base_key = self.base_key
        return made

    # Reading

    @property
    def bundled(self) -> Content:
        """This is the newest bundled content, with no uploads."""
        return self.get(self.base_key)

    def get(self, key: str) -> Content:
        if content := self._current.get(key) or self._contents.get(key):
            return content
        base, *added = parts(key)
        content = self._current.get(base) or self._base(base)
        for digest in added:
            if not self._store.contents.is_dropped(digest):
                content = content.with_scenario(self.scenario(digest))
        self._contents[key], self._has_grown = content, True
        return content

    def scenario(self, digest: str) -> Scenario:
        if (scenario := self._scenarios.get(digest)) is None:
            scenario = self._scenarios[digest] = _parse(self._json(digest))
            self._recent[digest] = scenario, self._size(digest)
        return scenario

    def trim(self, tables: LRUCache[int, Table]) -> None:
        """Drops from this cache, oldest first, the tables whose uploads pass the budget. The newest always stays."""
        if not self._has_grown:
            return
        self._has_grown = False
        held, left = set(self._large), TABLES_SIZE
        digests = {id(scenario): digest for digest, scenario in self._scenarios.items()}
        kept: list[Table] = []
        for table in reversed([tables.popitem()[1] for _ in range(len(tables))]):
            shown = (table.shown_content or table.content).scenarios.values()
            added = {digests[id(it)] for it in shown if id(it) in digests} - held
            if (size := sum(map(self._size, added))) <= max(left, 0) or not kept:
                held, left = held | added, left - size
                kept.append(table)
        tables.update((table.id, table) for table in reversed(kept))

    # Uploads stored before the limit on their size

    def unread_for(self, *chat_ids: int) -> set[str]:
        """Returns the uploads that must be `read_aside` before an update from these chats is handled."""
        reach = map(self._store.contents.within_reach, chat_ids if self._unread else ())
        return self._unread & set[str]().union(*reach)

    async def read_aside(self, *chat_ids: int) -> None:
        for digest in self.unread_for(*chat_ids):
            async with self._one_at_a_time:
                with suppress(api.UndecodableError):  # The handler reports that.
                    if digest in self._unread:
                        scenario = await asyncio.to_thread(_parse, self._json(digest))
                        if digest in self._unread:  # Otherwise it has been erased or replaced meanwhile.
                            await asyncio.to_thread(self._measure, digest, self._scenarios.setdefault(digest, scenario))
                self._unread.discard(digest)

    def _measure(self, digest: str, scenario: Scenario) -> None:
        self.fits(digest)
        if self._size(digest) > MAX_UPLOAD_SIZE:
            self._large[digest] = scenario

    # Keys

    def key_for(self, author: int | None) -> str:
        """Returns the key with all of the author's uploads."""
        return "+".join([self.base_key, *(upload.hash for upload in self._uploads(author))])

    def key_to_play(self, author: int | None, scenario_ids: Iterable[str | None]) -> str:
        """Returns the key with the campaigns of these scenarios. An upload that replaces or follows a bundled scenario
        is always there, since any draw may lead to it."""
        whole = self.get(self.key_for(author))

        def line(scenario_id: str | None) -> set[str]:
            return {chapter.id for chapter in whole.chapters_up_to(scenario_id)}

        wanted = set(self.bundled.scenarios).union(*map(line, scenario_ids))
        return "+".join([self.base_key, *(it.hash for it in self._uploads(author) if line(it.scenario) & wanted)])

    def extended(self, key: str, author: int | None, scenario_id: str | None) -> str:
        """Returns the key with this scenario's campaign added. Nothing is replaced, so an expedition can go on."""
        has, added = self.get(key).scenarios, parts(self.key_to_play(author, [scenario_id]))[1:]
        return "+".join([key, *(digest for digest in added if self.scenario(digest).id not in has)])

    def with_other_uploads(self, key: str, author: int | None) -> Content:
        """Returns the key's content, and beside it the author's other uploads, in the order of their first upload."""
        base, *taken = parts(key)
        bundled = self.get(base).scenarios
        own_uploads = {it.scenario: it.hash for it in self._uploads(author) if it.scenario not in bundled}
        return self.get("+".join([base, *(own_uploads | {self.scenario(it).id: it for it in taken}).values()]))

    def _uploads(self, author: int | None) -> list[Upload]:
        uploads = self._store.contents.uploads(author) if author else []
        # A new GM's large upload joins the table at the next tap, which waits for it to be read.
        at_hand = (it for it in uploads if it.hash not in self._unread or it.hash in self._scenarios)
        return [upload for upload in at_hand if self.fits(upload.hash)]

    # An author's uploads

    def has_room_for(self, author: int, scenario_ids: Iterable[str]) -> bool:
        stored = {upload.scenario for upload in self._store.contents.uploads(author)}
        return len(stored.union(scenario_ids)) <= MAX_UPLOADS

    def is_too_large(self, author: int, added: dict[str, int]) -> bool:
        """Tells whether these sizes, by scenario id, take the author past the limit. One past it may still shrink."""
        sizes = {upload.scenario: self._size(upload.hash) for upload in self._store.contents.uploads(author)}
        return sum((sizes | added).values()) > max(MAX_AUTHORS_SIZE, sum(sizes.values()))

    def add_upload(self, author: int, *chapters: Scenario) -> None:
        """Stores all the chapters or none. An upload with the same id is replaced."""
        contents = self._store.contents
        with self._store.atomic():
            before = {upload.hash for upload in contents.uploads(author)}
            for scenario in chapters:
                json = api.dump_content(scenario)
                if contents.get(digest := _digest(json)) != json:
                    contents.put(digest, json)
                    self._drop_from_memory(digest)
                contents.save_upload(author, scenario.id, digest)
            self.let_go(before - {upload.hash for upload in contents.uploads(author)})

    def remove_upload(self, author: int, upload_id: int) -> None:
        with self._store.atomic():
            for upload in self._store.contents.uploads(author):
                if upload.id == upload_id:
                    self._store.contents.remove_upload(upload)
                    self.let_go([upload.hash])

    def let_go(self, digests: Iterable[str]) -> None:
        """These uploads have left their author's list or a table. One that was chosen and never played keeps only what
        the log needs, and one that no table has taken goes whole."""
        for digest in filter(self._store.contents.is_spare, digests):
            self.erase_words(digest)
            self._store.contents.drop_unused(self.base_key)

    def erase_words(self, digest: str) -> None:
        self._store.contents.put_wordless(digest, without_words(self._json(digest)))
        self._drop_from_memory(digest)

    def _drop_from_memory(self, digest: str) -> None:
        if self._large.pop(digest, None):
            self._unread.add(digest)
        self._scenarios.pop(digest, None)
        self._recent.pop(digest, None)
        for key in [key for key in self._contents if digest in parts(key)]:
            self._contents.pop(key, None)

    def _json(self, digest: str) -> str:
        if (json := self._store.contents.get(digest)) is None:
            raise api.UndecodableError(f"content {digest} is missing")
        return json

    def _fits(self, digest: str) -> bool:
        """An upgrade may take from the station something that an upload names."""
        return scenarios.fits(self.scenario(digest), self.bundled.station)
