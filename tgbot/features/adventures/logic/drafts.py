"""An author's drafts are read and changed here. Tables play only what has been checked and released from them."""

from typing import NamedTuple

from msgspec import json

from scenarios.limits import MAX_BYTES
from tgbot.features.adventures.logic.parts import Fields
from tgbot.features.adventures.rows import AdventureRows, DraftRows
from tgbot.storage import Store
from tgbot.ui.unreadable import Unreadable

MAX_ADVENTURES = 10
"""A GM's notebook is not counted."""
MAX_UNDOS = 10


class Draft(NamedTuple):
    adventure_id: int
    revision: int
    chapters: list[Fields]
    last_written: str
    """This is the path of the part that the last change wrote, if it wrote one."""
    can_undo: bool


class Drafts:
    def __init__(self, store: Store, author: int) -> None:
        self._store, self._author = store, author
        self._adventures, self._rows = AdventureRows(store.db), DraftRows(store.db)

    def get(self, adventure_id: int) -> Draft | None:
        """Returns None unless it is this author's."""
        if (row := self._rows.newest(adventure_id, self._author)) is None:
            return None
        revision, last_written, stored, kept = row
        return Draft(adventure_id, revision, json.decode(stored), last_written, kept > 1)

    def notebook(self) -> Draft | None:
        return next(map(self.get, self._adventures.ids(self._author, is_notebook=True)), None)

    def with_ids_of(self, chapters: list[Fields]) -> list[Draft]:
        """Returns the drafts that have a chapter with the id of any of these."""
        ids, own = {it["id"] for it in chapters}, (self.get(it.id) for it in self._adventures.own(self._author))
        return [draft for draft in own if draft and any(it["id"] in ids for it in draft.chapters)]

    def create(self, chapters: list[Fields], *, is_notebook: bool = False, is_file: bool = False) -> int:
        """Returns the new adventure's id, or raises `Unreadable`."""
        if not is_notebook and len(self._adventures.ids(self._author, is_notebook=False)) >= MAX_ADVENTURES:
            raise Unreadable("too_many_adventures", limit=MAX_ADVENTURES)
        with self._store.atomic():
            adventure_id = self._adventures.add(self._author, is_notebook=is_notebook)
            self.save(adventure_id, chapters, is_file=is_file)
        return adventure_id

    def save(self, adventure_id: int, chapters: list[Fields], last_written: str = "", *, is_file: bool = False) -> None:
        """Raises `Unreadable` if the draft would outgrow a file. One that has come as a file has been measured."""
        stored, row = json.encode(chapters), self._rows.newest(adventure_id, self._author)
        before = row[2].encode() if row else b""
        if stored == before:
            return
        if not is_file and len(stored) > max(MAX_BYTES, len(before)):
            raise Unreadable("draft_full")
        with self._store.atomic():
            self._rows.add(adventure_id, stored.decode(), last_written, MAX_UNDOS + 1)

    def undo(self, draft: Draft) -> None:
        if draft.can_undo:
            self._rows.remove(draft.revision)
