import pytest

from tests.support.world import USERS, world
from tests.tgbot.community.habits import OTHER_GROUP, STATION


@pytest.fixture
def classic():
    return False


@pytest.fixture
async def w(tmp_path, classic):
    async with world(tmp_path, classic=classic, content=STATION) as made:
        made.tg.add_group(OTHER_GROUP, "Соседи", members=list(USERS))
        yield made
        made.assert_sound()
