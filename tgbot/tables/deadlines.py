"""Fires stored deadlines. APScheduler holds one job, for the nearest; the database holds the truth."""

import logging
import sqlite3
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from engine.actions import SYSTEM, Refused, Remind, Timeout
from tgbot.clock import Uptime
from tgbot.storage import Store
from tgbot.tables.dealer import Dealer
from tgbot.tables.registry import DamagedTableError, Registry
from tgbot.tables.table import Table

log = logging.getLogger(__name__)
HEARTBEAT_SECONDS = 2
"""After a crash, deadlines gain at most this much."""
RETRY_SECONDS = 30
REMEMBER_UPDATES = 2 * 24 * 3600
"""Telegram keeps an update for a day, and reuses ids only after a quiet week."""


class Deadlines:
    def __init__(self, store: Store, registry: Registry, dealer: Dealer, uptime: Uptime) -> None:
        self._store, self._registry, self._dealer, self._uptime = store, registry, dealer, uptime
        self._scheduler = AsyncIOScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None, "coalesce": True})
        self._armed_for: float | None = None
        self._failing = False

    def start(self) -> None:
        self._scheduler.add_job(self._heartbeat, "interval", seconds=HEARTBEAT_SECONDS)
        self._scheduler.add_job(self._tidy, "interval", hours=1, next_run_time=datetime.now(UTC))
        self._scheduler.start()
        self.watch(self._store.tables.next_due())

    def stop(self) -> None:
        self._scheduler.shutdown(wait=False)
        self._uptime.stop()

    def watch(self, due: float | None) -> None:
        if due is None or (self._armed_for is not None and self._armed_for <= due) or not self._uptime.running:
            return
        self._armed_for = due
        moment = datetime.now(UTC) + timedelta(seconds=max(0.0, due - self._uptime.now()))
        self._scheduler.add_job(
            self._ring, "date", run_date=moment, id="nearest", replace_existing=True, max_instances=2
        )

    async def _ring(self) -> None:
        self.fire_due()

    async def _heartbeat(self) -> None:
        if self.save_progress():
            self.watch(self._store.tables.next_due())

    async def _tidy(self) -> None:
        with suppress(sqlite3.Error):  # The heartbeat reports it.
            self._store.mail.forget_older(self._uptime.now() - REMEMBER_UPDATES)

    def save_progress(self) -> bool:
        """Tells whether the database takes writes."""
        try:
            with self._store.atomic():
                self._store.save_uptime(self._uptime.reading())
            self._registry.flush()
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
        self._armed_for = None
        if not self._uptime.running or not self.save_progress():
            return
        now = self._uptime.now()
        try:
            for table_id in self._store.tables.due_by(now):
                self._store.tables.set_due(table_id, self._serve(table_id, now))
        except sqlite3.Error as error:
            log.error("Deadlines wait for the database: %s", error)
        else:
            self.watch(self._store.tables.next_due())

    def _serve(self, table_id: int, now: float) -> float | None:
        """Returns when this table is next due."""
        try:
            table = self._registry.get(table_id)
            if table:
                self._dealer.tick(table)
                self._run_turn_clock(table, now)
            return table.due_at() if table else None
        except DamagedTableError:
            log.error("Table %d is damaged; its deadlines are dropped", table_id)
            return None
        except sqlite3.Error:
            raise
        except Exception:
            log.exception("A deadline of table %d failed", table_id)
            return now + RETRY_SECONDS

    def _run_turn_clock(self, table: Table, now: float) -> None:
        feed, decision = table.feed, table.state.decision
        try:
            if feed.turn_due is not None and feed.turn_due <= now:
                self._dealer.act(table, SYSTEM, Timeout(decision))
            elif feed.remind_at is not None and feed.remind_at <= now:
                self._dealer.act(table, SYSTEM, Remind(decision))
        except Refused:
            feed.turn_due = feed.remind_at = None
