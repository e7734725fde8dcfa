"""Pictures and files are built here without blocking the event loop.

Each of the two kinds has a queue, so a map never waits for a chronicle's words. A long chronicle or export is built one
file at a time, and each file joins the back of the queue, so it delays other people's by one file at most.
"""

import asyncio
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from typing import TypeVar

from tgbot.storage.store import Store
from tgbot.tables.library import Library
from tgbot.tables.moves import Move
from tgbot.tables.table import Members, Table
from tgbot.ui.context import Context
from tgbot.ui.contexts import Contexts

T = TypeVar("T")

EVENTS_IN_SLICE = 2000
"""The event loop reads so many events in a few milliseconds. An action costs as much as ten events."""
_THREADS = ThreadPoolExecutor(2, "workshop")
"""Each of the two queues uses one thread at a time."""


async def read_in_slices(moves: Iterable[Move], take: Callable[[Move], None]) -> None:
    """Hands every move to `take`, and lets the rest of the bot run after each slice of them."""
    cost = 0
    for move in moves:
        take(move)
        cost += 10 + len(move.events)
        if cost >= EVENTS_IN_SLICE:
            cost = 0
            await asyncio.sleep(0)


class Workshop:
    def __init__(self, store: Store, library: Library, contexts: Contexts) -> None:
        self._path, self._library, self._bot = store.path, library, contexts.bot
        # The queues are these locks, not the threads', so an ending's picture waits for one job at most.
        self.pictures, self.files = asyncio.Lock(), asyncio.Lock()

    async def read(self, table: Table, gather: Callable[[Context], T | None]) -> T | None:
        """Runs `gather` in a thread, on a copy of the table and a connection of its own."""
        if table.erased:
            return None
        # A state is replaced, never changed, so a shallow copy stays as it is.
        copy = replace(table, members=Members(table.members.values()))

        def run() -> T | None:
            with closing(Store.for_reading(self._path)) as store:
                return gather(Contexts(store, self._library.on(store, copy), self._bot).for_card(copy))

        return await asyncio.get_running_loop().run_in_executor(_THREADS, run)
