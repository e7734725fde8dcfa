"""A GM's shelf keeps their inventions from one table to the next."""

import msgspec

from tgbot.features.inventions.logic.drafts import Draft
from tgbot.features.inventions.logic.invention import Invention, Shelved
from tgbot.features.inventions.rows import DraftRows, ShelfRows
from tgbot.storage import Store
from tgbot.ui.context import Context
from tgbot.ui.elements import Gone
from tgbot.ui.unreadable import Unreadable

MAX_INVENTIONS = 300


class Shelf:
    def __init__(self, store: Store, user_id: int) -> None:
        self._rows, self._user_id = ShelfRows(store.db), user_id

    def add(self, invention: Invention) -> Shelved:
        """Shelves an invention unless the very same one is there already, so a repeated line or tap is harmless."""
        rows, json = self._rows.of(self._user_id), msgspec.json.encode(invention).decode()
        if same := next((row for row in rows if row[2] == json), None):
            return Shelved(same[0], same[1], invention)
        if len(rows) >= MAX_INVENTIONS:
            raise Unreadable("shelf_full", limit=MAX_INVENTIONS)
        return Shelved(self._rows.add(self._user_id, json), 1, invention)

    def revise(self, entry_id: int, invention: Invention) -> None:
        self._rows.revise(self._user_id, entry_id, msgspec.json.encode(invention).decode())

    def remove(self, entry_id: int) -> None:
        self._rows.remove(self._user_id, entry_id)


def shelf(ui: Context) -> list[Shelved]:
    """Returns the viewer's inventions, newest first."""
    rows = ShelfRows(ui.records.store.db).of(ui.records.user_id)
    return [Shelved(key, revision, msgspec.json.decode(json, type=Invention)) for key, revision, json in rows]


def draft(ui: Context, draft_id: int) -> Draft:
    if (json := DraftRows(ui.records.store.db).get(ui.records.user_id, ui.records.table_id, draft_id)) is None:
        raise Gone
    return msgspec.json.decode(json, type=Draft)
