import pytest

from tests.support.world import world


@pytest.fixture(params=[False, True], ids=["modern", "classic"])
async def w(request, tmp_path):
    chosen = request.node.get_closest_marker("seed")
    async with world(tmp_path, classic=request.param, seed=chosen.args[0] if chosen else request.node.name) as made:
        yield made
        made.assert_sound()
