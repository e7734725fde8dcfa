"""The library finds content by key. `keys.py` says what a key is made of.

A table plays on a key that names only the upload it is to play, with that campaign's chapters. Its screens read
`with_other_uploads`, which no log ever names.
"""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from typing import Self
from weakref import WeakValueDictionary, finalize

from cachetools import LRUCache

import scenarios
from engine import api
from engine.content import Content, Scenario
from engine.content.erasing import without_words
from scenarios.limits import BLOCK, CHARACTER, MAX_UPLOAD_SIZE, unfolded_size
from tgbot.storage import Store
from tgbot.tables.keys import Part, digests, joined, parts
from tgbot.tables.table import Table

MAX_AUTHORS_SIZE = 4_000_000
"""This limits the unfolded size of one author's uploads together, since each of their tables offers them all."""

RECENT_SIZE = MAX_UPLOAD_SIZE
"""The uploads last read stay in memory up to this unfolded size, whether or not a table uses them."""
TABLES_SIZE = 12 * MAX_AUTHORS_SIZE
"""This limits the unfolded size of the uploads that cached tables keep in memory between them."""


def _digest(json: str) -> str:
    return sha256(json.encode()).hexdigest()[:16]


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
        self._held: dict[int, dict[str, Scenario]] = {}
        """This maps the `id` of each content in memory to the uploads that it was made of, by hash."""
        # One upload past the limit must fit too, so it counts as the whole cache.
        self._recent = LRUCache[str, tuple[Scenario, int]](RECENT_SIZE, lambda it: min(it[1], RECENT_SIZE))
        self._has_grown = False
        self._unread: set[str] = set()
        """These uploads may be past the limit on size, and so are first read in a thread."""
        self._large: dict[str, Scenario] = {}
        """These uploads are past it. They stay in memory, since a timer could not wait for a second reading."""
        self._one_at_a_time = asyncio.Lock()

    def install(self, content: Content | None, work_rows: Iterable[str] = ()) -> None:
        """Stores the bundled content, or this in its place. From now on, tables in the Hub move to it. The YAML is slow
        to read, so its stored JSON is taken for as long as the files stay the same."""
        contents, source = self._store.contents, "" if content else scenarios.fingerprint()
        stored = None if content else contents.read_from(source)
        json = stored or (api.dump_content(content) if content else scenarios.bundled_json())
        self.base_key = _digest(json)
        if not stored:
            contents.put(self.base_key, json)
            contents.note_source(self.base_key, source)
        self._current = {self.base_key: content or api.load_content(Content, json)}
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

    @property
    def bundled_json(self) -> bytes:
        return self._json(self.base_key).encode()

    def get(self, key: str) -> Content:
        if content := self._current.get(key) or self._contents.get(key):
            return content
        (base, _), *added = parts(key)
        content = self._current.get(base) or self._base(base)
        held = {it.digest: self.scenario(it.digest) for it in added if not self._store.contents.is_dropped(it.digest)}
        chapters = [(it, held[it.digest]) for it in added if it.digest in held]
        ids = {(part.adventure_id, it.id): part.id_in_play(it.id) for part, it in chapters}
        for part, it in chapters:
            after = ids.get((part.adventure_id, it.after or ""), it.after)
            content = content.with_scenario(it.model_copy(update={"id": part.id_in_play(it.id), "after": after}))
        if held:
            self._held[id(content)] = held
            finalize(content, self._held.pop, id(content))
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
        kept: list[Table] = []
        for table in reversed([tables.popitem()[1] for _ in range(len(tables))]):
            added = self._held.get(id(table.shown_content or table.content), {}).keys() - held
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

    def offered(self, table_id: int, author: int | None) -> dict[str, Part]:
        """Returns the uploads that a table may choose, by their ids in play: its author's, and those of the adventure
        that was brought to it. Only its author's may take the place of a bundled story."""
        contents, found = self._store.contents, dict[str, Part]()
        own = contents.uploads(author) if author else []
        uploads = dict.fromkeys(own + contents.brought_to(table_id))
        plain = contents.plain_ids(table_id) if uploads else {}
        for it in uploads:
            is_plain = it in own if it.scenario in self.bundled.scenarios else plain.get(it.scenario) == it.adventure_id
            part = Part(it.hash, 0 if is_plain and it.scenario not in found else it.adventure_id)
            # A new GM's large upload joins the table at the next tap, which waits for it to be read.
            if (it.hash not in self._unread or it.hash in self._scenarios) and self.fits(it.hash):
                found[part.id_in_play(it.scenario)] = part
        return found

    def key_to_play(self, table: Table, scenario_ids: Iterable[str | None]) -> str:
        """Returns the key with the campaigns of these scenarios. An upload that replaces or follows a bundled scenario
        is always there, since any draw may lead to it."""
        offered = self.offered(table.id, table.author)
        whole = self.get(joined(self.base_key, *offered.values()))

        def line(scenario_id: str | None) -> set[str]:
            return {chapter.id for chapter in whole.chapters_up_to(scenario_id)}

        wanted = set(self.bundled.scenarios).union(*map(line, scenario_ids))
        return joined(self.base_key, *(part for key, part in offered.items() if line(key) & wanted))

    def extended(self, table: Table, scenario_id: str | None) -> str:
        """Returns its key with this scenario's campaign added. Nothing is replaced, so an expedition can go on."""
        added = self._by_id(self.key_to_play(table, [scenario_id]))
        return joined(table.content_key, *(part for key, part in added.items() if key not in table.content.scenarios))

    def with_other_uploads(self, table: Table) -> Content:
        """Returns the table's content, and beside it the other uploads that it is offered."""
        base, offered = digests(table.content_key)[0], self.offered(table.id, table.author)
        others = {key: part for key, part in offered.items() if key not in self.get(base).scenarios}
        return self.get(joined(base, *(others | self._by_id(table.content_key)).values()))

    def _by_id(self, key: str) -> dict[str, Part]:
        return {it.id_in_play(self.scenario(it.digest).id): it for it in parts(key)[1:]}

    def part_played(self, key: str, scenario_id: str | None) -> Part | None:
        """Returns the upload of this key that plays under this id. It reads none into memory."""
        ids = ((it, self._store.contents.scenario_id(it.digest) or "") for it in parts(key)[1:])
        return next((part for part, own_id in ids if part.id_in_play(own_id) == scenario_id), None)

    def tables_playing(self, digest: str) -> list[int]:
        """Returns the tables that are out on this very upload now."""
        expeditions = self._store.contents.expeditions_with(digest)
        return [at for at, key, played in expeditions if (it := self.part_played(key, played)) and it.digest == digest]

    # An author's uploads

    def is_too_large(self, author: int, adventure_id: int, size: int) -> bool:
        """Tells whether the adventure at this size takes its author past the limit. One past it may still shrink."""
        sizes = [(it.adventure_id, self._size(it.hash)) for it in self._store.contents.uploads(author)]
        others = sum(each for owner, each in sizes if owner != adventure_id)
        return others + size > max(MAX_AUTHORS_SIZE, sum(each for _, each in sizes))

    def put(self, author: int, scenario: Scenario) -> str:
        """Stores an author's scenario, and returns its hash."""
        contents, json = self._store.contents, api.dump_content(scenario)
        if contents.get(digest := _digest(json)) != json:
            contents.put(digest, json)
            self._drop_from_memory(digest)
        contents.note_author(digest, author)
        return digest

    def release(self, author: int, adventure_id: int, chapters: Iterable[Scenario]) -> None:
        """These chapters take the place of all that the adventure had."""
        contents = self._store.contents
        with self._store.atomic():
            before = [it.hash for it in contents.chapters(adventure_id)]
            contents.put_chapters(adventure_id, [(it.id, self.put(author, it)) for it in chapters])
            self.let_go(before)

    def let_go(self, uploads: Iterable[str]) -> None:
        """These uploads have left their author's list or a table. One that was chosen and never played keeps only what
        the log needs, and one that no table has taken goes whole."""
        for digest in filter(self._store.contents.is_spare, uploads):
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
        for key in [key for key in self._contents if digest in digests(key)]:
            self._contents.pop(key, None)

    def _json(self, digest: str) -> str:
        if (json := self._store.contents.get(digest)) is None:
            raise api.UndecodableError(f"content {digest} is missing")
        return json

    def _fits(self, digest: str) -> bool:
        """An upgrade may take from the station something that an upload names."""
        return scenarios.fits(self.scenario(digest), self.bundled.station)
