"""The whole bot behind a proxy."""

import asyncio

import pytest

from tests.support.proxies import PASSWORD, closed_port, proxy
from tests.support.world import ANYA
from tests.tgbot.authors.tales import as_file, finish, plain_tale, send
from tgbot import app
from tgbot.sandbox.launch import run_sandbox
from tgbot.settings import Settings


@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_an_upload_and_a_whole_expedition_go_through_the_proxy(w, monkeypatch, caplog, scheme):
    async with proxy(scheme, w.tg) as through:
        monkeypatch.setenv("BOT_PROXY", through.url())
        await w.start()
        accepted = await send(w, as_file(plain_tale()))
        assert "ошибок нет" in accepted.text
        await w.open(ANYA, accepted, "Играть")
        await finish(w, ANYA, [ANYA])
        assert "Конец, первая." in w.story(ANYA) and any(message.photo for message in w.messages(ANYA))
        w.assert_sound()
        await w.stop()
    for method, count in w.tg.counts.items():
        assert through.sent.count(f"/{method} HTTP".encode()) >= count
    assert through.sent.count(b"GET /file/") == 1
    assert PASSWORD not in caplog.text


async def test_a_server_on_loopback_ignores_the_usual_variables(w, monkeypatch):
    async with proxy("http", w.tg) as unused:
        for name in ("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"):
            monkeypatch.setenv(name, unused.url())
        await w.start()
        await w.solo(depart=False)
    assert unused.writers == []


async def test_the_sandbox_ignores_bot_proxy(w, monkeypatch):
    async def stop_at_once(bot, ready):
        ready()

    monkeypatch.setattr(app, "until_stopped", stop_at_once)
    announced = []
    async with proxy("http", w.tg) as unused, asyncio.timeout(120):
        await run_sandbox(Settings(bot_proxy=unused.url(), silence_db=w.db), w.content, 0, announced.append)
    assert (len(announced), unused.writers) == (1, [])


@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_a_refused_login_is_named_without_the_password(w, monkeypatch, caplog, scheme):
    async with proxy(scheme, w.tg) as through:
        monkeypatch.setenv("BOT_PROXY", through.url("hunter2"))
        starting = asyncio.create_task(w.start())
        await w.until(lambda: w.clock.sleepers or starting.done())
        assert starting.cancel()
        await asyncio.wait([starting])
    assert "refuses the login" in caplog.text and "hunter2" not in caplog.text


async def test_the_game_goes_on_after_the_proxy_was_down(w, monkeypatch, caplog):
    async with proxy("socks5", w.tg) as through:
        monkeypatch.setenv("BOT_PROXY", through.url())
        await w.start()
        connector = (await w.services.telegram.bot.session.create_session()).connector
        with closed_port() as port, monkeypatch.context() as outage:
            outage.setattr(connector, "_proxy_port", port)
            for writer in through.writers:
                writer.close()
            while "proxy cannot be reached" not in caplog.text:
                w.clock.move_to(w.clock.now() + 30)
                await w.until(lambda: w.clock.sleepers)
        w.clock.move_to(w.clock.now() + 30)
        await w.solo(depart=False)
        assert "getUpdates works again" in caplog.text
        await w.stop()
