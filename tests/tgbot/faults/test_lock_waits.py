"""How often the bot waits for a database that another program has locked."""

import sqlite3
from contextlib import closing

from tests.support.trouble import move
from tests.support.world import ANYA
from tgbot.storage.store import BUSY_SECONDS


async def test_only_the_first_write_waits_for_a_lock(w):
    def seconds_of_waiting():
        return w.services.store.db.execute("PRAGMA busy_timeout").fetchone()[0] / 1000

    await w.solo()
    tap = move(w, ANYA)
    assert seconds_of_waiting() == BUSY_SECONDS
    with closing(sqlite3.connect(w.db)) as other:
        other.execute("BEGIN IMMEDIATE")
        for _ in range(2):
            assert "ничего не изменилось" in (await w.tap(*tap)).text
            assert seconds_of_waiting() == 0
    assert all("locked" in line for line in w.errors)
    w.errors.clear()
    assert (await w.tap(*tap)).text == ""
    assert seconds_of_waiting() == BUSY_SECONDS
