"""Builds maps, chronicles, dossiers and scenario files without holding up the event loop.

Pictures and files each have a queue, so a map never waits for a chronicle's words. A long chronicle or export is built
one file at a time, and each file joins the back of the queue, so it delays other people's by one file at most.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from tgbot.contexts import Contexts
from tgbot.delivery import markup
from tgbot.inventions import export
from tgbot.inventions.invention import Played
from tgbot.map import Chart, draw_aside, draw_dossier_aside
from tgbot.map.chart import compartments
from tgbot.moves import Move
from tgbot.screens import chronicle, personas, roster, text
from tgbot.screens.context import Context
from tgbot.screens.elements import lines, paragraphs
from tgbot.screens.operations import SendChronicle
from tgbot.storage import Store
from tgbot.tables.library import Library
from tgbot.tables.members import Members
from tgbot.tables.table import Table

T = TypeVar("T")
PARTS_AT_ONCE = 3
"""One request brings so many files of a chronicle. The last of them has a button for more, so no chat is flooded."""
EVENTS_IN_SLICE = 2000
"""The event loop reads so many events in a few milliseconds. An action costs as much as ten events."""
_THREADS = ThreadPoolExecutor(2, "records")
"""Each of the two queues uses one thread at a time."""


class Record(NamedTuple):
    name: str
    file: bytes
    caption: str
    as_text: str = ""
    """For a chat where the file cannot be sent."""
    keys: str | None = None
    build_next: "Build | None" = None
    """It builds the file that is to be sent after this one."""


Build = Callable[[], Awaitable[Record | None]]


async def read_in_slices(moves: Iterable[Move], take: Callable[[Move], None]) -> None:
    """Hands every move to `take`, and lets the rest of the bot run after each slice of them."""
    cost = 0
    for move in moves:
        take(move)
        cost += 10 + len(move.events)
        if cost >= EVENTS_IN_SLICE:
            cost = 0
            await asyncio.sleep(0)


class _Map(NamedTuple):
    chart: Chart
    caption: str
    as_text: str


class RecordBuilder:
    """Its methods give None if there is no expedition to show."""

    def __init__(self, store: Store, library: Library, contexts: Contexts) -> None:
        self._path, self._library, self.contexts = store.path, library, contexts
        # The queues are these locks, not the threads', so an ending's picture waits for one record at most.
        self._pictures, self._files = asyncio.Lock(), asyncio.Lock()

    async def map(self, table: Table) -> Record | None:
        async with self._pictures:
            found = await self._read(table, lambda ui, _: _gather_map(ui))
            return found and Record("map.png", await draw_aside(found.chart), found.caption, found.as_text)

    async def chronicle(self, table: Table, asked: SendChronicle) -> Record | None:
        # Every file is of the same expedition, even if the next one has begun by then.
        up_to, opening = asked.up_to or table.state.serial, None
        if asked.part == 1:
            tally = chronicle.Tally()
            await read_in_slices(self.contexts.for_card(table).records.trip_moves(up_to), tally.add)
            async with self._pictures:
                if (chart := await self._read(table, lambda ui, _: chronicle.chart(ui, up_to))) is None:
                    return None
                opening = chronicle.Opening(tally, await draw_aside(chart))

        def write(ui: Context, _: Store) -> Record | None:
            if (part := chronicle.part(ui, up_to, asked.part, (asked.seq, asked.index), opening)) is None:
                return None
            record = Record(_numbered(ui.plain("message.chronicle_file"), part.number, "html"), part.html, part.caption)
            if part.rest is None:
                return record
            rest = SendChronicle(up_to, asked.part + 1, *part.rest)
            if asked.part % PARTS_AT_ONCE:
                return record._replace(build_next=partial(self.chronicle, table, rest))
            return record._replace(keys=markup.operation_button(ui.plain("attachments.next_parts"), rest, table.id))

        async with self._files:
            return await self._read(table, write)

    async def dossier(self, table: Table, uid: int, fetch: Callable[[str], Awaitable[bytes | None]]) -> Record | None:
        """`fetch` gets the portrait."""
        if (found := personas.dossier(self.contexts.for_card(table), uid)) is None:
            return None
        portrait = await fetch(found.portrait) if found.portrait else None
        async with self._pictures:
            return Record("dossier.jpg", await draw_dossier_aside(found.card, portrait), found.caption, found.as_text)

    async def scenario(self, table: Table, seat: int) -> Record | None:
        walk = export.Walk()
        await read_in_slices(self.contexts.for_card(table).records.trip_moves(table.state.serial), walk.add)
        return await self._scenario_file(table, seat, walk.contents(), 1)

    async def _scenario_file(self, table: Table, seat: int, contents: export.Contents, number: int) -> Record | None:
        station = table.content.station

        def write(ui: Context, store: Store) -> Record | None:
            own = {row[0]: Played(*row) for row in store.inventions.by(table.id, seat)}
            if (file := export.next_file(contents, own, station, ui.words.locale, number)) is None:
                return None
            name = _numbered("scenario", file.number, "yaml")
            caption = paragraphs(ui.html("invent.export.caption"), ui.html("invent.export.remarks", file=file))
            rest = partial(self._scenario_file, table, seat, file.rest, number + 1) if file.rest else None
            return Record(name, file.yaml, caption, build_next=rest)

        async with self._files:
            return await self._read(table, write)

    async def _read(self, table: Table, gather: Callable[[Context, Store], T | None]) -> T | None:
        """`gather` runs in a thread, on a copy of the table and a connection of its own."""
        if table.erased:
            return None
        # A state is replaced, never changed, so a shallow copy stays as it is.
        copy, bot = replace(table, members=Members(table.members.values())), self.contexts.for_card(table).bot

        def run() -> T | None:
            with closing(Store.for_reading(self._path)) as store:
                return gather(Contexts(store, self._library.on(store, copy), bot).for_card(copy), store)

        return await asyncio.get_running_loop().run_in_executor(_THREADS, run)


def _numbered(name: str, number: int | None, extension: str) -> str:
    return f"{name}-{number}.{extension}" if number else f"{name}.{extension}"


def _gather_map(ui: Context) -> _Map | None:
    if (chart := chronicle.chart(ui)) is None:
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
