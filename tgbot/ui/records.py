"""Besides a table's view, screens are told about its chat and its stored records."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import msgspec

from engine import api
from engine.content.base import Text
from engine.events import Died, Retired
from engine.view import ContentTexts, HeroView, TableView
from tgbot.storage import trips
from tgbot.storage.posts import Source
from tgbot.storage.rows import HallRow
from tgbot.storage.store import Store
from tgbot.tables.library import Library
from tgbot.tables.moves import Move, read_move
from tgbot.tables.table import Members, Table
from tgbot.telegram.inert import inert

HallKind = Literal["retired", "died"]
PersonaPart = Literal["name", "biography", "portrait"]


class Chat(NamedTuple):
    table_id: int
    thread_id: int
    title: str
    language: str
    is_group: bool
    reachable: bool
    people: Members
    barred: frozenset[int]
    content_key: str
    acted_at: float
    """This is the uptime of the table's last action."""
    upload_ahead: Literal["chosen", "drawn"] | None = None
    """The next expedition is on an upload, or may draw one that has replaced a bundled scenario."""
    is_rehearsal: bool = False


class HallEntry(NamedTuple):
    id: int
    event: Retired | Died
    story: str | None
    content: str
    scenario: str | None


class Photo(NamedTuple):
    file_id: str
    is_hidden: bool


class Grave(NamedTuple):
    name: str | None
    last_words: str | None


class LivingHero(NamedTuple):
    hero: HeroView
    name: str | None
    table_id: int
    title: str
    """This is the group's title, and is empty in the solo game."""
    type_name: Text | None
    """This is the name of the hero's Type as their own table knows it."""


class Records:
    """This reads what is stored about one table for one viewer. A feature's `records` module reads more through it."""

    def __init__(self, store: Store, library: Library, table: Table, view: TableView) -> None:
        self.store, self.library, self._history, self._view = store, library, store.history, view
        self._table_id, self.chat_id, self.user_id = table.id, table.chat_id, table.user_at(view.seat) or 0
        self._barred, self._inert = table.barred, inert if table.is_group else str
        self._personas: dict[PersonaPart, dict[tuple[int, int], str]] = {}
        self._words: dict[str, dict[int, str]] = {}

    def texts(self, content_key: str, scenario: str | None) -> ContentTexts:
        return self._view.texts_of(self.library.get(content_key), scenario)

    def _is_barred(self, text_id: int) -> bool:
        return bool(self._barred) and self._history.author(self._table_id, text_id) in self._barred

    def _sources(self, text_id: int) -> list[Source]:
        return [] if self._is_barred(text_id) else self.store.posts.sources(self._table_id, text_id)

    def free_text(self, text_id: int) -> str | None:
        return None if self._is_barred(text_id) else self._history.text(self._table_id, text_id)

    def formatted(self, text_id: int) -> str | None:
        """Returns the text as HTML, or None if it was stored plain."""
        sources = self._sources(text_id)
        return "\n\n".join(it.html for it in sources if it.html) if sources else None

    def photos(self, text_id: int) -> tuple[Photo, ...]:
        picture = None if self._is_barred(text_id) else self._history.picture(self._table_id, text_id)
        album = tuple(Photo(it.picture, bool(it.is_hidden)) for it in self._sources(text_id) if it.picture)
        return album or ((Photo(picture, False),) if picture else ())

    def personas(self, part: PersonaPart) -> dict[tuple[int, int], str]:
        """Returns this part of each hero's persona, by uid and seat. A portrait is Telegram's id of its file."""
        if part not in self._personas:
            found = self.store.personas.of_part(self._table_id, part, self._barred)
            self._personas[part] = found if part == "portrait" else {key: self._inert(it) for key, it in found.items()}
        return self._personas[part]

    def invented(self, key: str) -> str:
        row = self.store.inventions.get(self._table_id, key)
        return row[0] if row else ""

    def invented_words(self, key: str) -> dict[int, str]:
        """Returns an invention's words by their stand-ins' numbers, or none once they are erased."""
        if key not in self._words:
            row = self.store.inventions.get(self._table_id, key)
            words = row[1] if row and row[2] not in self._barred else None
            self._words[key] = msgspec.json.decode(words or "{}", type=dict[int, str])
        return self._words[key]

    def move(self, seq: int) -> Move | None:
        row = self._history.row(self._table_id, seq)
        return read_move(row) if row else None

    def is_undone(self, seq: int) -> bool:
        return self._history.is_undone(self._table_id, seq)

    def moves_since(self, seq: int) -> list[Move]:
        return [read_move(row) for row in self._history.since(self._table_id, seq)]

    def trip_moves(self, up_to: int, start: int = 0) -> Iterator[Move]:
        """Streams the expedition that action `up_to` belongs to, less what was undone. It may be of any length."""
        return map(read_move, trips.read_trip(self.store.db, self._table_id, up_to, start))

    def last_scene(self, up_to: int) -> Move | None:
        row = trips.last_scene(self.store.db, self._table_id, up_to)
        return read_move(row) if row else None

    def last_undoable(self) -> Move | None:
        last = self._history.last_undo(self._table_id)
        return self.move(last[0]) if last else None

    def hall(self, kind: HallKind, limit: int, offset: int) -> list[HallEntry]:
        return [self._hall_entry(row) for row in self._history.hall(self._table_id, kind, limit, offset)]

    def hall_entry(self, entry_id: int) -> HallEntry | None:
        row = self._history.hall_entry(entry_id)
        return self._hall_entry(row) if row and row.table_id == self._table_id else None

    def last_death(self) -> HallEntry | None:
        row = self._history.last_death(self._table_id, self._view.seat)
        return self._hall_entry(row) if row else None

    def grave(self, entry_id: int) -> Grave:
        """A grave is empty unless the hero died at this table, this is their player's solo game, or a link led here."""
        if self._view.daily:
            return Grave(*self._history.shared_grave(self._view.daily.link) or (None, None))
        if (row := self._history.hall_entry(entry_id)) is None:
            return Grave(None, None)
        player = next((it.user_id for it in self.store.tables.members(row.table_id) if it.seat == row.seat), None)
        if row.table_id != self._table_id and player != self.chat_id:
            return Grave(None, None)
        entry, is_here = self._hall_entry(row), row.table_id == self._table_id
        names = self.personas("name") if is_here else self.store.personas.of_part(row.table_id, "name")
        return Grave(names.get((entry.event.who.uid, row.seat)), entry.story)

    def heroes_at(self, table_id: int, seat: int | None = None) -> list[LivingHero]:
        """Returns a player's hero at that table, and then those on the bench. A damaged table shows none."""
        if (row := self.store.tables.get(table_id)) is None:
            return []
        seat = seat or next((it.seat for it in self.store.tables.members(table_id) if it.user_id == self.user_id), 0)
        try:
            view = TableView(self.library.get(row.content), api.load_state(row.state), seat)
        except api.UndecodableError:
            return []
        names = self.store.personas.of_part(table_id, "name")
        heroes = [] if view.daily else [it for it in (view.kept_hero, *view.bench) if it]
        return [
            LivingHero(it, names.get((it.uid, seat)), table_id, row.title, view.texts.text(f"types.{it.type}.name"))
            for it in heroes
        ]

    def _hall_entry(self, row: HallRow) -> HallEntry:
        (event,) = api.load_events(row.event)
        assert isinstance(event, Retired | Died)
        story = self._inert(row.story) if row.story and row.seat not in self._barred else None
        return HallEntry(row.id, event, story, row.content, row.scenario)
