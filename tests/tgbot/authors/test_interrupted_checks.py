"""A restart while a file is being checked."""

import asyncio

import pytest

from tests.support.world import ANYA, BORIS, labels
from tests.tgbot.authors.tales import as_file, plain_tale, send
from tgbot.delivery.upload_answers import MAX_TRIES
from tgbot.uploads.checker import UploadChecker

FILE = as_file(plain_tale())


@pytest.fixture
async def held(short_trial, monkeypatch):
    """No check ends until this lock is released."""
    lock, examine = asyncio.Lock(), UploadChecker.check

    async def wait_first(*arguments):
        async with lock:
            return await examine(*arguments)

    monkeypatch.setattr(UploadChecker, "check", wait_first)
    await lock.acquire()
    return lock


async def test_a_check_cut_short_is_answered_once_after_the_restart(w, held):
    assert "Читаю" in (await send(w, FILE)).text
    await w.stop()
    held.release()
    await w.start()
    assert "сценарий сохранён" in w.last(ANYA).text
    assert labels(w.last(ANYA)) == ["▶️ Играть"]
    await w.restart()
    assert w.story(ANYA).count("ошибок нет") == 1


async def test_a_file_that_is_always_cut_short_is_given_up_and_the_next_in_line_is_not(w, held):
    await send(w, FILE)
    for _ in range(MAX_TRIES - 1):
        await w.restart()
    await send(w, FILE, author=BORIS)
    assert w.services.store.upload_checks.unanswered()[0][::2] == (BORIS, 0)
    await w.stop()
    held.release()
    await w.start()
    assert "несколько раз обрывалась" in w.last(ANYA).text
    assert "сценарий сохранён" in w.last(BORIS).text
    assert w.services.store.upload_checks.unanswered() == []


async def test_deleting_ones_data_forgets_the_file_being_checked(w, held):
    await send(w, FILE)
    await w.say(ANYA, ANYA, "/settings")
    await w.open(ANYA, w.last(ANYA), "Удалить мои данные", "Да, удалить всё")
    assert w.services.store.upload_checks.unanswered() == []
