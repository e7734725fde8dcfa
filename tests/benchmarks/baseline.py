"""The bare aiogram bot that ours is measured against: it answers a tap and edits one message, and keeps nothing.

`python baseline.py LINES BUTTONS [--lean]`, with BOT_TOKEN and BOT_API_URL set. It is written as anyone would write it,
unless `--lean` gives it our session and our way of sending a keyboard.
"""

import asyncio
import itertools
import json
import os
import sys

from aiogram import Bot, Dispatcher
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.types import CallbackQuery, InlineKeyboardButton, InlineKeyboardMarkup, Message

LINE = "<b>Старатель</b> идёт по коридору станции, и фонарь выхватывает из темноты ещё одну дверь."


def text(number, lines):
    return "\n".join([f"Ход {number}", *[LINE] * lines])


def stock(server, lines, buttons):
    dispatcher, numbers = Dispatcher(), itertools.count()

    def card():
        number = next(numbers)
        keys = [
            InlineKeyboardButton(text=f"Открыть дверь {n}", callback_data=f"a:{number}:{n}") for n in range(buttons)
        ]
        markup = InlineKeyboardMarkup(inline_keyboard=[keys[n : n + 2] for n in range(0, buttons, 2)])
        return {"text": text(number, lines), "reply_markup": markup}

    @dispatcher.message()
    async def on_message(message: Message):
        await message.answer(**card())

    @dispatcher.callback_query()
    async def on_tap(query: CallbackQuery):
        await query.answer()
        await query.message.edit_text(**card())

    return dispatcher, AiohttpSession(api=server)


def lean(server, lines, buttons):
    # Imported here, since the stock bot's memory is measured.
    from tgbot.delivery.markup import attach
    from tgbot.telegram.session import LeanSession

    dispatcher, numbers = Dispatcher(), itertools.count()

    def card(make_method):
        number = next(numbers)
        keys = [{"text": f"Открыть дверь {n}", "callback_data": f"a:{number}:{n}"} for n in range(buttons)]
        markup = json.dumps({"inline_keyboard": [keys[n : n + 2] for n in range(0, buttons, 2)]}, ensure_ascii=False)
        return attach(make_method(text(number, lines)), markup)

    @dispatcher.message()
    async def on_message(message: Message):
        await card(message.answer)

    @dispatcher.callback_query()
    async def on_tap(query: CallbackQuery):
        await query.answer()
        await card(query.message.edit_text)

    return dispatcher, LeanSession(server, timeout=60, limit=100)


async def main(lines, buttons, *flags):
    build = lean if "--lean" in flags else stock
    dispatcher, session = build(TelegramAPIServer.from_base(os.environ["BOT_API_URL"]), int(lines), int(buttons))
    await dispatcher.start_polling(Bot(os.environ["BOT_TOKEN"], session, DefaultBotProperties(parse_mode="HTML")))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
