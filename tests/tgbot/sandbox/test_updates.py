import asyncio

import pytest
from aiogram import Bot
from aiogram.exceptions import (
    TelegramBadRequest,
    TelegramConflictError,
    TelegramNetworkError,
    TelegramNotFound,
    TelegramRetryAfter,
    TelegramServerError,
    TelegramUnauthorizedError,
)
from aiogram.types import InaccessibleMessage
from aiohttp import web
from aiohttp.test_utils import TestServer

from tgbot.sandbox.demo import GROUP


async def parked_poll(tg, bot):
    """A long poll that the server is known to hold: it has confirmed an update."""
    tg.say(101, 101, "first")
    (update,) = await bot.get_updates()
    poll = asyncio.create_task(bot.get_updates(offset=update.update_id + 1, timeout=30))
    await tg.drained()
    return poll


async def test_token_and_method_are_checked(bot):
    assert (await bot.get_me()).username == "silence_bot"
    with pytest.raises(TelegramUnauthorizedError):
        await Bot("1:wrong", bot.session).get_me()
    with pytest.raises(TelegramNotFound):
        await bot.send_dice(GROUP)


async def test_long_poll_wakes_and_updates_stay_until_confirmed(tg, bot):
    poll = await parked_poll(tg, bot)
    tg.open_link(102, "https://t.me/silence_bot?start=kit_1")
    (update,) = await poll
    assert (update.message.chat.id, update.message.text) == (102, "/start kit_1")
    assert len(await bot.get_updates()) == 1
    assert not await bot.get_updates(offset=update.update_id + 1)
    tg.redeliver()
    assert [u.update_id for u in await bot.get_updates(offset=update.update_id + 1)] == [update.update_id]
    assert not await bot.get_updates(offset=update.update_id + 1)


async def test_second_poller_ends_the_first(tg, bot):
    poll = await parked_poll(tg, bot)
    await bot.get_updates()
    with pytest.raises(TelegramConflictError):
        await poll


async def test_stop_releases_a_long_poll(tg, bot):
    poll = await parked_poll(tg, bot)
    await tg.stop()
    assert await poll == []


async def test_privacy_mode_and_allowed_updates(tg, bot):
    await bot.get_updates(allowed_updates=["message"])
    card = await bot.send_message(GROUP, "card")
    for text in ("chatter", "try /play", "/play@other_bot", "/play@silence_bot"):
        tg.say(102, GROUP, text)
    tg.say(102, GROUP, "reply", reply_to=card.message_id)
    tg.say(101, GROUP, "/gm", anonymous=True)
    tg.tap(101, tg.messages(GROUP)[0], "go")
    seen = [update.message for update in await bot.get_updates()]
    assert [message.text for message in seen] == ["/play@silence_bot", "reply", "/gm"]
    assert (seen[2].from_user.id, seen[2].sender_chat.id) == (1087968824, GROUP)
    assert len(await bot.get_updates(limit=2)) == 2


async def test_a_tap_is_answered_once_and_expires(tg, bot, clock):
    await bot.send_message(GROUP, "card")
    (card,) = tg.messages(GROUP)
    tap, _ = tg.tap(101, card, "forged"), tg.tap(101, card, "old", inaccessible=True)
    query, late = (update.callback_query for update in await bot.get_updates())
    assert isinstance(late.message, InaccessibleMessage)
    with pytest.raises(TelegramBadRequest, match="MESSAGE_TOO_LONG"):
        await query.answer("x" * 201)
    with pytest.raises(TelegramBadRequest, match="URL_INVALID"):
        await query.answer(url="https://t.me/other_bot?start=x")
    await asyncio.gather(tg.until(lambda: tap.answered), bot(query.answer("Нет", show_alert=True)))
    assert (tap.text, tap.alert) == ("Нет", True)
    with pytest.raises(TelegramBadRequest, match="query is too old"):
        await query.answer()
    clock.now += 151
    with pytest.raises(TelegramBadRequest, match="query is too old"):
        await late.answer()
    assert not await bot.get_updates()


async def test_webhook_is_retried_until_200(tg, bot):
    received = []

    async def hook(request):
        received.append((request.headers["X-Telegram-Bot-Api-Secret-Token"], (await request.json())["message"]["text"]))
        return web.Response(status=500 if len(received) == 1 else 200)

    app = web.Application()
    app.router.add_post("/", hook)
    async with TestServer(app) as server:
        with pytest.raises(TelegramBadRequest, match="bad webhook"):
            await bot.set_webhook("not a url")
        await bot.set_webhook(str(server.make_url("/")), secret_token="s3")
        with pytest.raises(TelegramConflictError):
            await bot.get_updates()
        tg.say(101, 101, "a")
        tg.say(101, 101, "b")
        await tg.drained()
        assert received == [("s3", "a"), ("s3", "a"), ("s3", "b")]
        assert "500" in (await bot.get_webhook_info()).last_error_message
        await bot.delete_webhook()
    assert await bot.get_updates() == []


async def test_a_group_gets_bursts_of_five_and_twenty_a_minute(tg, bot, clock):
    tg.flood_limits = True
    for _ in range(5):
        card = await bot.send_message(GROUP, "x")
    with pytest.raises(TelegramRetryAfter, match="retry after 1"):
        await card.edit_text("y")
    for number in range(15):
        clock.now += 1
        await card.edit_text(str(number))
    clock.now += 5
    with pytest.raises(TelegramRetryAfter, match="retry after 40"):
        await card.edit_text("y")
    tap = tg.tap(101, tg.messages(GROUP)[0], "kit")
    await bot.send_message(
        GROUP, "kit", ephemeral_message_parameters={"receiver_user_id": 101, "callback_query_id": tap.id}
    )
    clock.now += 40
    await card.edit_text("y")


async def test_thirty_a_second_overall(tg, bot, clock):
    tg.flood_limits = True
    for number in range(1, 31):
        tg.add_group(-number, "Group")
        await bot.send_message(-number, "x")
    with pytest.raises(TelegramRetryAfter):
        await bot.send_message(GROUP, "x")
    clock.now += 1
    await bot.send_message(GROUP, "x")


@pytest.mark.parametrize("after", [False, True])
@pytest.mark.parametrize(
    ("kind", "error"),
    [
        ("429", TelegramRetryAfter),
        ("500", TelegramServerError),
        ("502", TelegramServerError),
        ("drop", TelegramNetworkError),
    ],
)
async def test_faults(tg, bot, kind, error, after):
    tg.fail(kind, chat_id=GROUP, after=after)
    await bot.get_me()
    with pytest.raises(error):
        await bot.send_message(GROUP, "lost")
    await bot.send_message(GROUP, "fine")
    assert [m.text for m in tg.messages(GROUP)] == ["lost"] * after + ["fine"]
    assert not tg.refusals


async def test_a_hung_call_holds_up_no_other(tg, bot):
    tg.fail("timeout", "sendMessage", times=9)
    hung = asyncio.create_task(bot.send_message(GROUP, "x"))
    await tg.until(lambda: tg.calls)
    tg.heal()
    await bot.send_message(GROUP, "y")
    assert not hung.done()
    await tg.stop()
    with pytest.raises(TelegramNetworkError):
        await hung
