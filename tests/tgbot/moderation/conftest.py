import pytest

from tests.support.world import world
from tests.tgbot.gm.crew import station
from tests.tgbot.moderation.public import PLACES, public_place


@pytest.fixture
async def w(tmp_path):
    async with world(tmp_path, content=station()) as made:
        yield made
        made.assert_sound()


@pytest.fixture(params=PLACES)
def t(w, request):
    return public_place(w, request.param)


@pytest.fixture
def forum(w):
    return public_place(w, "forum")
