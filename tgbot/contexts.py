"""Builds what a screen is given: the table's view for one viewer, and read-only access to its records."""

from collections.abc import Iterator
from typing import Literal

from engine import api
from engine.events import Died, Retired
from engine.view import SPECTATOR, ContentTexts, TableView
from tgbot.community import StoredCommunity
from tgbot.inventions.invention import Shelved, load_words
from tgbot.moves import Move
from tgbot.screens.context import BotInfo, Context
from tgbot.screens.sources import Chat, Grave, HallEntry, HallKind, OwnUpload, PersonaPart
from tgbot.storage import Store, trips
from tgbot.storage.rows import HallRow
from tgbot.tables.library import Library
from tgbot.tables.log import read_move
from tgbot.tables.shelf import Shelf
from tgbot.tables.table import Table

SOLO_SEAT = 1


class Contexts:
    def __init__(self, store: Store, library: Library, bot: BotInfo) -> None:
        self._store, self._library, self._bot = store, library, bot

    def for_card(self, table: Table) -> Context:
        return self.for_seat(table, SPECTATOR if table.is_group else SOLO_SEAT, on_card=True)

    def for_seat(self, table: Table, seat: int, *, on_card: bool = False) -> Context:
        view = table.view(seat)
        chat = Chat(
            table_id=table.id,
            title=table.title,
            language=table.language,
            is_group=table.is_group,
            reachable=table.reach == "open",
            people=table.members,
            content_key=table.content_key,
            acted_at=table.acted_at,
            upload_ahead=_upload_ahead(table),
        )
        records = _StoredRecords(self._store, self._library, table, view)
        community = StoredCommunity(self._store, self._library, self._bot.calendar, table, table.user_at(seat))
        return Context(view, chat, records, community, self._bot, on_card=on_card)


class _StoredRecords:
    def __init__(self, store: Store, library: Library, table: Table, view: TableView) -> None:
        self._store, self._history, self._library = store, store.history, library
        self._table_id, self._chat_id, self._view, self._user_id = (
            table.id,
            table.chat_id,
            view,
            table.user_at(view.seat),
        )
        self._personas: dict[PersonaPart, dict[tuple[int, int], str]] = {}
        self._words: dict[str, dict[int, str]] = {}

    def texts(self, content_key: str, scenario: str | None) -> ContentTexts:
        return self._view.texts_of(self._library.get(content_key), scenario)

    def free_text(self, text_id: int) -> str | None:
        return self._history.text(self._table_id, text_id)

    def picture(self, text_id: int) -> str | None:
        return self._history.picture(self._table_id, text_id)

    def personas(self, part: PersonaPart) -> dict[tuple[int, int], str]:
        if part not in self._personas:
            self._personas[part] = self._store.personas.of_part(self._table_id, part)
        return self._personas[part]

    def invented(self, key: str) -> str:
        row = self._store.inventions.get(self._table_id, key)
        return row[0] if row else ""

    def invented_words(self, key: str) -> dict[int, str]:
        if key not in self._words:
            row = self._store.inventions.get(self._table_id, key)
            self._words[key] = load_words(row[1]) if row and row[1] else {}
        return self._words[key]

    def shelf(self) -> list[Shelved]:
        return Shelf(self._store, self._user_id).all() if self._user_id else []

    def move(self, seq: int) -> Move | None:
        row = self._history.row(self._table_id, seq)
        return read_move(row) if row else None

    def is_undone(self, seq: int) -> bool:
        return self._history.is_undone(self._table_id, seq)

    def moves_since(self, seq: int) -> list[Move]:
        return [read_move(row) for row in self._history.since(self._table_id, seq)]

    def trip_moves(self, up_to: int, start: int = 0) -> Iterator[Move]:
        return map(read_move, trips.read_trip(self._store.db, self._table_id, up_to, start))

    def last_scene(self, up_to: int) -> Move | None:
        row = trips.last_scene(self._store.db, self._table_id, up_to)
        return read_move(row) if row else None

    def last_undoable(self) -> Move | None:
        last = self._history.last_undo(self._table_id)
        return self.move(last[0]) if last else None

    def hall(self, kind: HallKind, limit: int, offset: int) -> list[HallEntry]:
        return [_hall_entry(row) for row in self._history.hall(self._table_id, kind, limit, offset)]

    def hall_entry(self, entry_id: int) -> HallEntry | None:
        row = self._history.hall_entry(entry_id)
        return _hall_entry(row) if row and row.table_id == self._table_id else None

    def last_death(self) -> HallEntry | None:
        row = self._history.last_death(self._table_id, self._view.seat)
        return _hall_entry(row) if row else None

    def grave(self, entry_id: int) -> Grave:
        if (row := self._history.hall_entry(entry_id)) is None:
            return Grave(None, None)
        player = next((it.user_id for it in self._store.tables.members(row.table_id) if it.seat == row.seat), None)
        if row.table_id != self._table_id and player != self._chat_id:
            return Grave(None, None)
        return Grave(self._store.personas.name(row.table_id, _hall_entry(row).event.who.uid, row.seat), row.story)

    def uploads(self) -> list[OwnUpload]:
        found = []
        for upload in self._store.contents.uploads(self._user_id) if self._user_id else ():
            scenario, fits = self._library.scenario(upload.hash), self._library.fits(upload.hash)
            found.append(OwnUpload(upload.id, upload.scenario, scenario.name, scenario.intro, fits))
        return found


def _upload_ahead(table: Table) -> Literal["chosen", "drawn"] | None:
    state, uploaded = table.state, table.content.uploaded
    if state.next_scenario or not uploaded:
        return "chosen" if state.next_scenario in uploaded else None
    return None if state.master.by_hand or set(uploaded).isdisjoint(table.content.drawable) else "drawn"


def _hall_entry(row: HallRow) -> HallEntry:
    (event,) = api.load_events(row.event)
    assert isinstance(event, Retired | Died)
    return HallEntry(row.id, event, row.story, row.content, row.scenario)
