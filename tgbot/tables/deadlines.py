"""Deadlines are stored in the database, and one timer waits for the nearest and fires it."""

import logging
import sqlite3
from collections.abc import Callable

from engine.actions import SYSTEM, Refused, Remind, Timeout
from engine.api import REMINDER_SECONDS
from tgbot.runtime.clock import Clock, Uptime
from tgbot.storage import Store
from tgbot.tables.committer import Committer
from tgbot.tables.late_cards import GRACE_SECONDS
from tgbot.tables.registry import DamagedTableError, Registry
from tgbot.tables.table import Table, TurnClock

log = logging.getLogger(__name__)
RETRY_SECONDS = 30


class Deadlines:
    def __init__(self, store: Store, registry: Registry, committer: Committer, uptime: Uptime, clock: Clock) -> None:
        self._store, self._registry, self._committer = store, registry, committer
        self._uptime, self._clock = uptime, clock
        self._timer_due: float | None = None
        self._cancel_timer: Callable[[], object] = lambda: None

    def watch_stored(self) -> None:
        self.watch(self._store.tables.next_due())

    def watch(self, due: float | None) -> None:
        if due is None or (self._timer_due is not None and self._timer_due <= due):
            return
        self._cancel_timer()
        self._timer_due = due
        self._cancel_timer = self._clock.call_later(max(0.0, due - self._uptime.now()), self.fire_due)

    def card_arrived(self, table: Table, decision: int) -> None:
        """The chat now shows this decision, so its turn clock may start."""
        if table.clock.due is not None or not table.is_group or table.state.decision != decision:
            return
        if seconds := table.view().turn_seconds:
            due = self._uptime.now() + seconds
            table.clock = TurnClock(due, due - REMINDER_SECONDS if seconds > REMINDER_SECONDS else None)
            self._registry.pending.later(table, self._registry.save_deadlines)
            self.watch(table.due_at())

    def fire_due(self) -> None:
        self._timer_due = None
        if not self._uptime.running:
            return
        now = self._uptime.now()
        try:
            self._registry.pending.flush()
            for table_id in self._store.tables.due_by(now):
                self._store.tables.set_due(table_id, self._fire(table_id, now))
            self.watch_stored()
        except sqlite3.Error as error:
            log.error("Deadlines wait for the database: %s", error)
            self._uptime.begin_outage("database")

    def _fire(self, table_id: int, now: float) -> float | None:
        """Returns when this table is next due."""
        try:
            table = self._registry.get(table_id)
            if table is None:
                return None
            is_late = table.give_time_back(now)
            self._committer.tick(table)
            self._run_turn_clock(table, now)
            due = table.due_at()
            # While the card is late, a deadline keeps its distance, however short that is.
            return due and max(due, now + GRACE_SECONDS) if is_late else due
        except DamagedTableError as error:
            log.error("%s. Its deadlines are dropped", error)
            return None
        except sqlite3.Error:
            raise
        except Exception:
            log.exception("A deadline of table %d failed", table_id)
            return now + RETRY_SECONDS

    def _run_turn_clock(self, table: Table, now: float) -> None:
        clock, decision = table.clock, table.state.decision
        try:
            if clock.due is not None and clock.due <= now:
                self._committer.commit(table, SYSTEM, Timeout(decision))
            elif clock.remind_at is not None and clock.remind_at <= now:
                self._committer.commit(table, SYSTEM, Remind(decision))
        except Refused:
            table.clock = TurnClock()
            self._registry.save_deadlines(table)
