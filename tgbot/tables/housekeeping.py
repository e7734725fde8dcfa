"""Deletes rows that are too old to matter."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from tgbot.clock import Clock, Uptime
from tgbot.storage import Store
from tgbot.storage.store import remove_set_aside

REMEMBER_UPDATES = 2 * 24 * 3600
"""Telegram keeps an update for a day, and reuses ids only after a quiet week."""


@contextmanager
def hourly(store: Store, uptime: Uptime, clock: Clock) -> Iterator[None]:
    """APScheduler goes by the system's time, so it gets only work that may be late when that is set back."""

    async def job() -> None:
        _forget_old_rows(store, uptime, clock)

    _forget_old_rows(store, uptime, clock)
    scheduler = AsyncIOScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None, "coalesce": True})
    scheduler.add_job(job, "interval", hours=1)
    scheduler.start()
    try:
        yield
    finally:
        scheduler.shutdown(wait=False)


def _forget_old_rows(store: Store, uptime: Uptime, clock: Clock) -> None:
    remove_set_aside(store.path, clock.wall())
    with suppress(sqlite3.Error):  # The heartbeat reports it.
        store.seen_updates.forget_older(uptime.now() - REMEMBER_UPDATES)
        store.prompts.forget_older(uptime.now() - REMEMBER_UPDATES)
