import pytest

from tests.support.world import world
from tests.tgbot.gm.crew import Crew, station

STATION = station()


@pytest.fixture
def classic():
    """A test that must hold on older servers too overrides this by parametrizing it."""
    return False


@pytest.fixture
async def w(tmp_path, classic):
    async with world(tmp_path, classic=classic, content=STATION) as made:
        yield made
        made.assert_sound()


@pytest.fixture
async def t(w):
    """In the first room."""
    return await Crew(w).gather()
