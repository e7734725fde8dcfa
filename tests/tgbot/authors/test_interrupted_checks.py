"""A restart while a file is being checked."""

import asyncio

import pytest

from tests.support.world import ANYA, BORIS, labels
from tests.tgbot.authors.tales import as_file, plain_tale, send
from tgbot.features.adventures.checking import checker
from tgbot.features.adventures.rows import CheckRows
from tgbot.features.adventures.sending.checks import MAX_TRIES

FILE = as_file(plain_tale())


@pytest.fixture
async def held(short_trial, monkeypatch):
    """No check ends until this lock is released."""
    lock, examine = asyncio.Lock(), checker.check

    async def wait_first(*arguments):
        async with lock:
            return await examine(*arguments)

    monkeypatch.setattr(checker, "check", wait_first)
    await lock.acquire()
    return lock


async def test_a_check_cut_short_is_answered_after_a_restart_unless_it_always_is(w, held):
    assert "Читаю" in (await send(w, FILE)).text
    for _ in range(MAX_TRIES - 1):
        await w.restart()
    await send(w, FILE, author=BORIS)
    assert CheckRows(w.services.store.db).unanswered()[0][::2] == (BORIS, 0)
    await w.stop()
    held.release()
    await w.start()
    assert "несколько раз обрывалась" in w.last(ANYA).text
    assert "сценарий сохранён" in w.last(BORIS).text
    assert labels(w.last(BORIS)) == ["Играть", "Схема сюжета", "К приключению"]
    assert CheckRows(w.services.store.db).unanswered() == []
