"""Every refusal is logged with Telegram's reason, and without people's text."""

import logging

import pytest
from aiogram.methods import EditEphemeralMessageText, EditMessageText, GetMe, SendMessage
from aiogram.types import InlineKeyboardMarkup
from aiohttp import web

from tests.support.world import ANYA, GROUP
from tgbot.runtime.logs import SafeFormatter
from tgbot.sandbox.api import routes
from tgbot.telegram.calling import TRANSIENT_ERRORS


def lines(caplog):
    return [(record.levelname, record.getMessage()) for record in caplog.records]


async def test_each_refusal_is_one_line_at_a_level_that_suits_it(w, caplog):
    await w.start()
    send = w.services.telegram.try_send
    sent = await send(SendMessage(chat_id=GROUP, text="same"), None)
    await send(EditMessageText(chat_id=GROUP, message_id=sent.message_id, text="same"), None)
    await send(EditEphemeralMessageText(chat_id=GROUP, receiver_user_id=ANYA, ephemeral_message_id=9, text="x"), None)
    await send(SendMessage(chat_id=ANYA, text="x"), None)
    assert lines(caplog) == [
        ("WARNING", f"editEphemeralMessageText in chat {GROUP} failed: Bad Request: message to edit not found"),
        ("INFO", "sendMessage in a private chat failed: Forbidden: bot can't initiate conversation with a user"),
    ]


async def test_what_telegram_quotes_from_a_message_is_left_out(w, caplog):
    await w.start()
    keys = InlineKeyboardMarkup(inline_keyboard=[[{"text": "x", "url": "my 'secret\" words"}]])
    for extra in ({"text": "<secret>"}, {"text": "<b>x</secret>"}, {"text": "x", "reply_markup": keys}):
        await w.services.telegram.try_send(SendMessage(chat_id=GROUP, **extra), None)
    assert all("secret" in call.description for call in w.tg.refusals)
    assert all(kept in caplog.text for kept in ("Unsupported start tag", "Unmatched end tag", "Wrong HTTP URL"))
    assert "secret" not in caplog.text and "words" not in caplog.text


async def test_an_outage_is_logged_when_it_begins_and_ends(w, caplog):
    await w.start()
    w.tg.fail("504", "sendMessage", times=3)
    await w.say(ANYA, ANYA, "/start")
    await w.advance(60)
    assert lines(caplog) == [
        ("WARNING", "sendMessage in a private chat failed: Gateway Timeout"),
        ("INFO", "sendMessage works again"),
    ]


@pytest.mark.parametrize("page", ["Доступ ограничен".encode("cp1251"), b"<html>blocked</html>", b'{"ok":false}'])
async def test_a_relays_own_error_page_is_a_passing_failure_and_is_not_quoted(w, caplog, monkeypatch, page):
    await w.start()
    monkeypatch.setattr(routes, "_refusal", lambda _: web.Response(status=502, body=page, content_type="text/html"))
    w.tg.fail("502", "getMe")
    with pytest.raises(TRANSIENT_ERRORS):
        await w.services.telegram.bot(GetMe())
    assert "getMe failed" in caplog.text and "blocked" not in caplog.text


def test_a_login_in_any_logged_address_is_hidden(caplog):
    logging.getLogger("aiohttp").warning("Cannot use socks5://crew:p@ss/word@host:1080 now")
    assert SafeFormatter(()).format(caplog.records[0]).endswith("Cannot use socks5://<login>@host:1080 now")
