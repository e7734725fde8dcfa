import aiohttp
import pytest
from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer

from tests.support.rigged import RiggedStandIn
from tgbot.sandbox.demo import populate


class Clock:
    now = 1_800_000_000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def tg(clock):
    tg = RiggedStandIn(clock=clock)
    populate(tg)
    await tg.start()
    yield tg
    await tg.stop()


@pytest.fixture
async def http(tg):
    async with aiohttp.ClientSession(tg.url) as session:
        yield session


@pytest.fixture(scope="session")
def http_session():
    # Making one loads the system's certificates, which takes longer than most of these tests.
    return AiohttpSession()


@pytest.fixture
async def bot(tg, http_session):
    http_session.api = TelegramAPIServer.from_base(tg.url)
    yield Bot(tg.token, http_session, DefaultBotProperties(parse_mode="HTML"))
    # The session's own close() sleeps for a quarter of a second.
    await (await http_session.create_session()).close()
