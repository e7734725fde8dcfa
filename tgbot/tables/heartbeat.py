"""The heartbeat stores the uptime and the pending writes, and stops all clocks while the database refuses them."""

import logging
import sqlite3
from collections.abc import Callable

from tgbot.runtime.clock import Clock, Uptime
from tgbot.storage import Store
from tgbot.tables.deadlines import Deadlines
from tgbot.tables.late_cards import LateCards
from tgbot.tables.pending import PendingWrites

log = logging.getLogger(__name__)
SECONDS = 2
"""After a crash, deadlines gain at most this much."""


class Heartbeat:
    def __init__(
        self,
        store: Store,
        pending: PendingWrites,
        late_cards: LateCards,
        deadlines: Deadlines,
        uptime: Uptime,
        clock: Clock,
    ) -> None:
        self._store, self._pending, self._late_cards, self._deadlines = store, pending, late_cards, deadlines
        self._uptime, self._clock = uptime, clock
        self._cancel: Callable[[], object] = lambda: None
        self._failing = False
        self.on_beat: Callable[[], None] = lambda: None
        """Each beat calls this, for other work that waits for a time and may write."""

    def start(self) -> None:
        self._uptime.end_outage("stopped")
        self._beat()

    def stop(self) -> None:
        self._cancel()
        self._uptime.begin_outage("stopped")

    def _beat(self) -> None:
        self._cancel = self._clock.call_later(SECONDS, self._beat)
        self.save_progress()

    def save_progress(self) -> None:
        try:
            if self._uptime.has_outage("database"):
                # A full disk may still take the small writes below, and no move.
                self._store.check_room()
            self._late_cards.give_time_back()
            self._pending.flush()
            with self._store.atomic():
                self._store.save_uptime(self._uptime.reading())
            self._uptime.end_outage("database")
            self._deadlines.watch_stored()
            self.on_beat()
        except sqlite3.Error as error:
            if not self._failing:
                log.error("The database refuses writes, and all clocks stand still: %s", error)
            self._failing = True
            self._uptime.begin_outage("database")
        else:
            self._failing = False
            if self._store.needs_scrub:
                self._store.scrub()
