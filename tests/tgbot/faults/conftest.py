import pytest

from tests.support.world import world
from tgbot.tables.audit import audit


@pytest.fixture
async def w(tmp_path):
    async with world(tmp_path) as made:
        yield made
        assert audit(made.services.store).faults == []
