"""What the bot does before it takes updates."""

import asyncio
import signal

import pytest

from tests.support.world import ANYA
from tgbot import app
from tgbot.runtime.errors import OperatorError
from tgbot.settings import Settings


async def test_with_the_network_down_it_says_so_once_and_keeps_trying(w, caplog):
    for kind in ("drop", "502", "504"):
        w.tg.fail(kind, "getMe", times=4)
    w.tg.fail("drop", "deleteWebhook")
    w.tg.say(ANYA, ANYA, "/start")

    async def pass_time():
        while True:
            await w.until(lambda: w.clock.sleepers)
            assert len(caplog.records) == 1
            w.clock.move_to(w.clock.now() + 30)

    waiting = asyncio.create_task(pass_time())
    await w.start()
    assert waiting.cancel()
    assert not w.tg.faults and w.card(ANYA)
    (said,) = caplog.messages
    assert "Cannot reach" in said and "silence doctor" in said


@pytest.mark.parametrize("kind", ["drop", "timeout"])
async def test_sigterm_stops_it_while_it_waits_for_the_network(w, kind):
    w.tg.fail(kind, "getMe", times=1000)
    settings = Settings(bot_token=w.tg.token, bot_api_url=w.tg.url, silence_db=w.db)
    serving = asyncio.create_task(app.serve(settings, lambda _: pytest.fail("it is not ready")))
    await w.tg.until(lambda: w.tg.counts["getMe"])
    assert signal.getsignal(signal.SIGTERM) != signal.SIG_DFL
    signal.raise_signal(signal.SIGTERM)
    assert await serving is None
    w.tg.heal()
    await w.start()  # The database has been released.


async def test_a_refused_token_is_not_waited_out(w):
    w.tg.token = "2:other"
    with pytest.raises(OperatorError, match="does not accept BOT_TOKEN"):
        await w.start()


async def test_descriptions_from_botfather_stay_in_every_language(w):
    w.tg.descriptions["description", ""] = "Our own"
    w.tg.descriptions["short_description", "en"] = "Our own short"
    await w.start()
    assert w.tg.descriptions.pop(("short_description", "")).strip()
    assert w.tg.descriptions == {("description", ""): "Our own", ("short_description", "en"): "Our own short"}


async def test_descriptions_are_written_once_and_never_unread(w):
    w.tg.fail("500", "getMyDescription", times=5)
    await w.start()
    await w.advance(60)
    assert (w.tg.counts["setMyDescription"], w.tg.counts["setMyShortDescription"]) == (0, 2)
    await w.restart()
    assert (w.tg.counts["setMyDescription"], w.tg.counts["setMyShortDescription"]) == (2, 2)
