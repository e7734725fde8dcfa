import logging
import os
from functools import partial

import pytest

from scenarios import bundled
from scenarios.simulation import estimate
from tests.support.world import World
from tests.tgbot.authors.tales import near_sphere
from tgbot.features.adventures.checking import checker, trial


@pytest.fixture(autouse=True)
def no_own_settings(monkeypatch, caplog):
    for name in list(os.environ):
        if name.startswith(("BOT_", "SILENCE_")) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    caplog.set_level(logging.INFO, "tgbot")


@pytest.fixture
async def w(tmp_path, monkeypatch, request):
    """The stand-in is up, and the test starts the bot. Uploads are checked in this process, with one trial game."""

    async def check(data, language, _):
        return trial.check_upload(data, language, bundled())

    monkeypatch.setattr(trial, "estimate", partial(estimate, runs=1))
    monkeypatch.setattr(checker, "check", check)
    made = World(tmp_path, content=near_sphere(complications={}))
    await made.tg.start(prefix=getattr(request, "param", ""))
    yield made
    await made.stop()
    await made.tg.stop()
