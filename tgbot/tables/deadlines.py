"""Fires stored deadlines. APScheduler holds one job, for the nearest; the deadlines themselves are in the database."""

import logging
import sqlite3
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from engine.actions import SYSTEM, Refused, Remind, Timeout
from engine.api import REMINDER_SECONDS
from tgbot.clock import Uptime
from tgbot.storage import Store
from tgbot.tables.committer import Committer
from tgbot.tables.loading import DamagedTableError
from tgbot.tables.registry import Registry
from tgbot.tables.table import Table, TurnClock

log = logging.getLogger(__name__)
HEARTBEAT_SECONDS = 2
"""After a crash, deadlines gain at most this much."""
RETRY_SECONDS = 30
REMEMBER_UPDATES = 2 * 24 * 3600
"""Telegram keeps an update for a day, and reuses ids only after a quiet week."""


class Deadlines:
    def __init__(self, store: Store, registry: Registry, committer: Committer, uptime: Uptime) -> None:
        self._store, self._registry, self._committer, self._uptime = store, registry, committer, uptime
        self._scheduler = AsyncIOScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None, "coalesce": True})
        self._scheduled_for: float | None = None
        self._failing = False

    def start(self) -> None:
        self._scheduler.add_job(self._heartbeat, "interval", seconds=HEARTBEAT_SECONDS)
        self._scheduler.add_job(self._forget_old_updates, "interval", hours=1, next_run_time=datetime.now(UTC))
        self._scheduler.start()
        self.watch(self._store.tables.next_due())

    def stop(self) -> None:
        self._scheduler.shutdown(wait=False)
        self._uptime.stop()

    def watch(self, due: float | None) -> None:
        if due is None or (self._scheduled_for is not None and self._scheduled_for <= due) or not self._uptime.running:
            return
        self._scheduled_for = due
        moment = datetime.now(UTC) + timedelta(seconds=max(0.0, due - self._uptime.now()))
        self._scheduler.add_job(
            self._on_due, "date", run_date=moment, id="nearest", replace_existing=True, max_instances=2
        )

    def card_arrived(self, table: Table, decision: int) -> None:
        """The chat now shows this decision, so its turn clock may start."""
        if table.clock.due is not None or not table.is_group or table.state.decision != decision:
            return
        if seconds := table.view().turn_seconds:
            due = self._uptime.now() + seconds
            table.clock = TurnClock(due, due - REMINDER_SECONDS if seconds > REMINDER_SECONDS else None)
            self._registry.pending.later(table, self._registry.save_deadlines)
            self.watch(table.due_at())

    async def _on_due(self) -> None:
        self.fire_due()

    async def _heartbeat(self) -> None:
        if self.save_progress():
            self.watch(self._store.tables.next_due())

    async def _forget_old_updates(self) -> None:
        with suppress(sqlite3.Error):  # The heartbeat reports it.
            self._store.seen_updates.forget_older(self._uptime.now() - REMEMBER_UPDATES)
            self._store.prompts.forget_older(self._uptime.now() - REMEMBER_UPDATES)

    def save_progress(self) -> bool:
        """Tells whether the database takes writes."""
        try:
            with self._store.atomic():
                self._store.save_uptime(self._uptime.reading())
            self._registry.pending.flush()
        except sqlite3.Error as error:
            if not self._failing:
                log.error("The database refuses writes: %s", error)
            self._failing = True
        else:
            self._failing = False
            if self._store.needs_scrub:
                self._store.scrub()
        return not self._failing

    def fire_due(self) -> None:
        self._scheduled_for = None
        if not self._uptime.running or not self.save_progress():
            return
        now = self._uptime.now()
        try:
            for table_id in self._store.tables.due_by(now):
                self._store.tables.set_due(table_id, self._fire(table_id, now))
        except sqlite3.Error as error:
            log.error("Deadlines wait for the database: %s", error)
        else:
            self.watch(self._store.tables.next_due())

    def _fire(self, table_id: int, now: float) -> float | None:
        """Returns when this table is next due."""
        try:
            table = self._registry.get(table_id)
            if table:
                self._committer.tick(table)
                self._run_turn_clock(table, now)
            return table.due_at() if table else None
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
