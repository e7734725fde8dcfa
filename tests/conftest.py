import gc
import ssl
import sys
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

from engine import api
from engine.content import Content

pytest.register_assert_rewrite("tests.support.engine", "tests.support.engine_walk", "tests.support.engine_laws")

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


def pytest_collection_finish():
    # As in the bot: walking aiogram's models at every full collection takes a quarter of a second.
    gc.freeze()
    gc.set_threshold(20_000)
    # Each bot's session would read the root certificates again, for a twentieth of the suite's time.
    ssl.create_default_context = cache(ssl.create_default_context)
    # Writing the bundled content out again for each bot would take as long. Reading it back is never cached.
    api.dump_content = _remembering_the_last(api.dump_content)


def _remembering_the_last(dump):
    last = {}

    def remembered(content):
        if not isinstance(content, Content):
            return dump(content)
        if last.get("content") is not content:
            last.update(content=content, json=dump(content))
        return last["json"]

    return remembered


@pytest.fixture(autouse=True)
def quick_close(monkeypatch):
    """aiogram's own `close` sleeps for a quarter of a second, which only TLS needs."""
    if session := sys.modules.get("aiogram.client.session.aiohttp"):

        async def close(self):
            if self._session:
                await self._session.close()

        monkeypatch.setattr(session.AiohttpSession, "close", close)
