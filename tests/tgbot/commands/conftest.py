import os

import pytest
from click.testing import CliRunner

from tests.support.rigged import RiggedStandIn
from tgbot.cli import main


@pytest.fixture
async def tg():
    made = RiggedStandIn()
    await made.start()
    yield made
    await made.stop()


@pytest.fixture
def bare(tmp_path, monkeypatch):
    """A working folder and an environment with none of the developer's own settings."""
    for name in [name for name in os.environ if name.startswith(("BOT_", "SILENCE_"))]:
        monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def cli(tmp_path, bare):
    def invoke(*arguments, **settings):
        environment = {"SILENCE_DB": str(tmp_path / "silence.db")} | settings
        result = CliRunner().invoke(main, [*map(str, arguments)], env=environment, catch_exceptions=False)
        return result.exit_code, result.output

    return invoke
