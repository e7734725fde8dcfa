"""Builds maps, chronicles, dossiers and scenario files off the event loop, one at a time."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from typing import NamedTuple, TypeVar

from engine.content import Station
from engine.orders import Order
from tgbot.contexts import Contexts
from tgbot.inventions.export import export
from tgbot.inventions.invention import Played
from tgbot.map import Chart, draw_aside, draw_dossier_aside
from tgbot.map.chart import compartments
from tgbot.moves import Entry
from tgbot.screens import chronicle, personas, roster, story, text
from tgbot.screens.context import Context
from tgbot.screens.elements import lines
from tgbot.storage import Store
from tgbot.storage.trips import read_trip
from tgbot.tables.library import Library
from tgbot.tables.members import Members
from tgbot.tables.table import Table

T = TypeVar("T")
HALF_CHRONICLE = 200_000
"""Characters of a chronicle, from each end. The log's budget is not enough: a short event can tell a long text."""
_THREAD = ThreadPoolExecutor(1, "records")


class Record(NamedTuple):
    file: bytes
    caption: str
    as_text: str = ""
    """For a chat where the file cannot be sent."""


class _Map(NamedTuple):
    chart: Chart
    caption: str
    as_text: str


class RecordBuilder:
    """Its methods give None if there is no expedition to show."""

    def __init__(self, store: Store, library: Library, contexts: Contexts) -> None:
        self._path, self._library, self._contexts = store.path, library, contexts
        # The queue is this lock, not the threads', so an ending's picture waits for one record at most.
        self._one_at_a_time = asyncio.Lock()

    async def map(self, table: Table) -> Record | None:
        async with self._one_at_a_time:
            found = await self._read(table, lambda ui, _: _gather_map(ui))
            return found and Record(await draw_aside(found.chart), found.caption, found.as_text)

    async def chronicle(self, table: Table, up_to: int) -> Record | None:
        async with self._one_at_a_time:
            found = await self._read(table, lambda ui, store: _gather_chronicle(ui, store, up_to))
            if found is None:
                return None
            book, caption = found
            picture = await draw_aside(book.chart)
            return Record(await asyncio.get_running_loop().run_in_executor(_THREAD, book.render, picture), caption)

    async def dossier(self, table: Table, uid: int, fetch: Callable[[str], Awaitable[bytes | None]]) -> Record | None:
        """`fetch` gets the portrait."""
        if (found := personas.dossier(self._contexts.for_card(table), uid)) is None:
            return None
        portrait = await fetch(found.portrait) if found.portrait else None
        async with self._one_at_a_time:
            return Record(await draw_dossier_aside(found.card, portrait), found.caption, found.as_text)

    async def scenario(self, table: Table, seat: int) -> Record | None:
        async with self._one_at_a_time:
            return await self._read(table, lambda ui, store: _gather_scenario(ui, store, table.content.station, seat))

    async def _read(self, table: Table, gather: Callable[[Context, Store], T | None]) -> T | None:
        """`gather` runs in a thread, on a copy of the table and a connection of its own."""
        if table.erased:
            return None
        # A state is replaced, never changed, so a shallow copy stays as it is.
        copy, bot = replace(table, members=Members(table.members.values())), self._contexts.for_card(table).bot

        def run() -> T | None:
            with closing(Store.for_reading(self._path)) as store:
                return gather(Contexts(store, self._library.on(store, copy), bot).for_card(copy), store)

        return await asyncio.get_running_loop().run_in_executor(_THREAD, run)


def _gather_map(ui: Context) -> _Map | None:
    entries = chronicle.expedition_entries(ui)
    if not (entries and (chart := chronicle.chart(ui, entries))):
        return None
    caption = lines(ui.html("map.caption"), roster.status(ui) if ui.view.trip else None)
    return _Map(chart, caption, text.fit(_map_as_text(ui, chart), text.MESSAGE_LIMIT - 200))


def _map_as_text(ui: Context, chart: Chart) -> str:
    rooms = compartments(chart)
    listed = [
        ui.html(
            "attachments.room",
            number=each.number,
            room=each.room,
            parent=rooms[each.room.parent].number if each.number else None,
            marks=[chart.legend[key] for key, _ in each.marks] + [chart.legend["blocked"]] * each.room.blocked,
            party=each.party,
        )
        for each in rooms
    ]
    return lines(ui.html("attachments.heading", title=chart.title, subtitle=chart.subtitle), *listed)


def _gather_chronicle(ui: Context, store: Store, up_to: int) -> tuple[chronicle.Chronicle, str] | None:
    entries = chronicle.expedition_entries(ui, up_to)
    if not (entries and (chart := chronicle.chart(ui, entries))):
        return None
    head = _within_budget(ui, entries)
    kept = head + _within_budget(ui, entries[len(head) :][::-1])[::-1]
    is_whole = len(kept) == len(entries) and read_trip(store.db, ui.chat.table_id, up_to or ui.view.serial).is_whole
    caption = lines(ui.html("message.chronicle", title=chart.title), None if is_whole else ui.html("attachments.cut"))
    return chronicle.Chronicle(ui, kept, chart), caption


def _gather_scenario(ui: Context, store: Store, station: Station, seat: int) -> Record | None:
    own = {row[0]: Played(*row) for row in store.inventions.by(ui.chat.table_id, seat)}
    # What is given in the Hub afterwards belongs to no scene, but is the GM's all the same.
    moves = ((issubclass(move.kind, Order), move.events) for move in ui.records.trip_moves(ui.view.serial))
    file = export(moves, own, station, ui.words.locale)
    return Record(file.encode(), ui.html("invent.export.caption")) if file else None


def _within_budget(ui: Context, entries: list[Entry]) -> list[Entry]:
    left = HALF_CHRONICLE
    for count, entry in enumerate(entries):
        if left <= 0:
            return entries[:count]
        left -= len(story.whole_line(ui, entry))
    return entries
