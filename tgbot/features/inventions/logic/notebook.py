"""A GM's inventions are the enemies, items and rooms of one adventure, their notebook, for all their tables."""

from zlib import crc32

import msgspec
from msgspec.structs import replace

from tgbot.features.adventures.public import Drafts, Fields, named_in
from tgbot.features.inventions.logic.invention import Invention, Kind, Noted, from_stored, renamed
from tgbot.storage import Store
from tgbot.storage.notebook import blank_notebook
from tgbot.ui.unreadable import Unreadable

MAX_INVENTIONS = 300
_KINDS: tuple[Kind, ...] = ("enemies", "items", "rooms")
"""Rooms come last, since they name the others."""


class Notebook:
    def __init__(self, store: Store, user_id: int, language: str) -> None:
        self._drafts, self._language = Drafts(store, user_id), language
        self._draft = self._drafts.notebook()
        self._chapters = self._draft.chapters if self._draft else [blank_notebook()]
        self._noted: dict[tuple[Kind, str], Noted] = {}
        for kind in _KINDS:
            for key, stored in self._chapters[0].get(kind, {}).items():
                self._noted[kind, key] = self._read(kind, key, stored)

    def _read(self, kind: Kind, key: str, stored: Fields) -> Noted:
        needs: dict[str, Invention] = {}

        def in_play(its_kind: Kind, its_key: str) -> str:
            named = self._noted.get((its_kind, its_key))
            needs.update(named.pieces() if named else {})
            return named.key if named else its_key

        invention = from_stored(kind, stored := renamed(stored, in_play), self._language)
        number = key.removeprefix("own-")
        entry_id = int(number) if number.isascii() and number.isdigit() else crc32(f"{kind}.{key}".encode())
        return Noted(entry_id % 10**9, crc32(msgspec.json.encode(stored)), replace(invention, needs=needs))

    def entries(self) -> list[Noted]:
        """Returns the inventions, newest first."""
        return sorted(self._noted.values(), key=lambda it: -it.id)

    def add(self, invention: Invention) -> Noted:
        """Adds an invention unless the very same one is there already, so a repeated line or tap is harmless."""
        kind, stored = invention.kind, self._stored(invention)
        if same := next((key for key, it in self._chapters[0].get(kind, {}).items() if it == stored), None):
            return self._noted[kind, same]
        if len(self._noted) >= MAX_INVENTIONS:
            raise Unreadable("notebook_full", limit=MAX_INVENTIONS)
        # The draft's revision only grows, so the button of a removed invention never finds a new one.
        numbers = [it.id for (_, key), it in self._noted.items() if key.startswith("own-")]
        return self._put(kind, f"own-{max([*numbers, self._draft.revision] if self._draft else [0]) + 1}", stored)

    def revise(self, entry_id: int, invention: Invention) -> None:
        for kind, key in self._places(entry_id):
            self._put(kind, key, self._stored(invention))

    def remove(self, entry_id: int) -> None:
        for kind, key in self._places(entry_id):
            if user := next((it for it in self._chapters[0].get("rooms", {}).values() if key in named_in(it)), None):
                raise Unreadable("in_use", words=from_stored("rooms", user, self._language).name)
            del self._chapters[0][kind][key]
            self._save()

    def _places(self, entry_id: int) -> list[tuple[Kind, str]]:
        return [place for place, it in self._noted.items() if it.id == entry_id]

    def _stored(self, invention: Invention) -> Fields:
        keys = {it.key: key for (_, key), it in self._noted.items()}
        stored: Fields = renamed(invention.stored(), lambda _, key: keys.get(key, key))
        return stored

    def _put(self, kind: Kind, key: str, stored: Fields) -> Noted:
        self._chapters[0].setdefault(kind, {})[key] = stored
        self._save()
        return self._read(kind, key, stored)

    def _save(self) -> None:
        if self._draft:
            self._drafts.save(self._draft.adventure_id, self._chapters)
        else:
            self._drafts.create(self._chapters, is_notebook=True)
