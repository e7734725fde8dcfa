"""The lean session must mean on the wire what aiogram's own does."""

import pytest
from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup, ReplyParameters

from tests.support.rigged import RiggedStandIn
from tgbot.telegram.session import LeanSession

KEYS = InlineKeyboardMarkup(inline_keyboard=[[InlineKeyboardButton(text="Дверь & 🚪", callback_data="a=1+2")]])


@pytest.fixture
async def chat():
    tg = RiggedStandIn()
    tg.add_user(7, "Аня")
    tg.chats[7].bot_status = "member"
    server = TelegramAPIServer.from_base(await tg.start())
    default = DefaultBotProperties(parse_mode="HTML", link_preview_is_disabled=True)
    async with (
        Bot(tg.token, LeanSession(server, 10, 1), default) as lean,
        Bot(tg.token, AiohttpSession(api=server), default) as usual,
    ):
        yield tg, lean, usual
    await tg.stop()


async def test_a_call_arrives_as_it_would_from_aiogram(chat):
    tg, *bots = chat
    quoted = ReplyParameters(message_id=tg.say(7, 7, "hello").id)
    for bot in bots:
        await bot.send_message(7, "<b>100%</b> a+b=c &amp; 🎲\nдальше", reply_markup=KEYS, reply_parameters=quoted)
    assert tg.calls[0].params == tg.calls[1].params
    assert tg.messages(7)[1].text == "100% a+b=c & 🎲\nдальше"


async def test_a_refused_edit_still_raises(chat):
    tg, lean, _ = chat
    sent = await lean.send_message(7, "before")
    assert await lean.edit_message_text("after", chat_id=7, message_id=sent.message_id)
    assert tg.messages(7)[0].text == "after"
    with pytest.raises(TelegramBadRequest, match="not modified"):
        await lean.edit_message_text("after", chat_id=7, message_id=sent.message_id)
