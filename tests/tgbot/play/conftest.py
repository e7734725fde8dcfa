import pytest

from tests.support.stations import gentle
from tests.support.world import world


@pytest.fixture(params=[False, True], ids=["modern", "classic"])
async def w(request, tmp_path):
    content = gentle() if request.node.get_closest_marker("gentle") else None
    async with world(tmp_path, classic=request.param, seed=request.node.name, content=content) as made:
        yield made
        made.assert_sound()
