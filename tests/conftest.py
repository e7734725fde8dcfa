import gc
import ssl
import sys
from functools import cache, lru_cache

import pytest
from hypothesis import HealthCheck, settings

from engine import api, migrations
from engine.content import Content
from scenarios import bundled

pytest.register_assert_rewrite("tests.support.engine", "tests.support.engine_walk", "tests.support.engine_laws")

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


def _share_stored_content():
    """Each test's bot stores the same megabytes of content, and its audit reads them back."""
    dump, load, dumped = api.dump_content, api.load_content, {}

    @lru_cache(8)
    def load_once(json):
        return load(Content, json)

    def dump_once(content):
        if migrations.CONTENT_STEPS or not (isinstance(content, Content) and content.scenarios is bundled().scenarios):
            return dump(content)
        if id(content) not in dumped:
            dumped[id(content)] = content, dump(content)  # Holding it keeps its id from being reused.
        return dumped[id(content)][1]

    api.dump_content = dump_once
    api.load_content = lambda kind, json: (
        load_once(json) if kind is Content and not migrations.CONTENT_STEPS else load(kind, json)
    )


def pytest_collection_finish():
    _share_stored_content()
    # As in the bot: walking aiogram's models at every full collection takes a quarter of a second.
    gc.freeze()
    gc.set_threshold(20_000)
    # Each bot's session would read the root certificates again, for a twentieth of the suite's time.
    ssl.create_default_context = cache(ssl.create_default_context)


@pytest.fixture(autouse=True)
def quick_close(monkeypatch):
    """aiogram's own `close` sleeps for a quarter of a second, which only TLS needs."""
    if session := sys.modules.get("aiogram.client.session.aiohttp"):

        async def close(self):
            if self._session:
                await self._session.close()

        monkeypatch.setattr(session.AiohttpSession, "close", close)
