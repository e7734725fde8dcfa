import pytest

from tests.support.world import world


@pytest.fixture(params=[False, True], ids=["modern", "classic"])
async def w(request, tmp_path):
    async with world(tmp_path, classic=request.param, seed=request.node.name) as made:
        yield made
        made.assert_sound()
