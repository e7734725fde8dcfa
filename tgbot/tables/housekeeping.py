"""Housekeeping deletes the rows, and the databases set aside by a restore, that are too old to matter."""

import sqlite3
from contextlib import suppress

from tgbot.runtime.clock import Clock, Uptime
from tgbot.storage import Store
from tgbot.storage.store import remove_set_aside

REMEMBER_UPDATES = 2 * 24 * 3600
"""Telegram keeps an update for a day, and reuses ids only after a quiet week."""


def forget_old_rows(store: Store, uptime: Uptime, clock: Clock) -> None:
    with suppress(OSError):  # An operator may be moving the folder away.
        remove_set_aside(store.path, clock.wall())
    with suppress(sqlite3.Error):  # The heartbeat reports it.
        store.seen_updates.forget_older(uptime.now() - REMEMBER_UPDATES)
        store.prompts.forget_older(uptime.now() - REMEMBER_UPDATES)
