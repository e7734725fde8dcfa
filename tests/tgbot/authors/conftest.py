from functools import partial

import pytest

from scenarios import bundled
from scenarios.simulation import estimate
from tests.support.world import world
from tests.tgbot.authors.tales import near_sphere
from tgbot.features.adventures.checking import checker, trial


@pytest.fixture
async def w(tmp_path):
    async with world(tmp_path, content=near_sphere(complications={})) as made:
        yield made
        made.assert_sound()


@pytest.fixture
def short_trial(monkeypatch):
    """The same check in this process, with one trial game where there are forty. Lists the files it was given."""
    files = []

    async def examine(data, language, _):
        files.append(data)
        return trial.check_upload(data, language, bundled())

    monkeypatch.setattr(trial, "estimate", partial(estimate, runs=1))
    monkeypatch.setattr(checker, "check", examine)
    return files
