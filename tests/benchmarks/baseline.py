"""The bare aiogram bot that ours is measured against: it answers a tap and edits one message, and keeps nothing.

`python baseline.py LINES BUTTONS`, with BOT_TOKEN and BOT_API_URL set.
"""

import asyncio
import itertools
import os
import sys

from aiogram import Bot, Dispatcher
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.types import CallbackQuery, InlineKeyboardButton, InlineKeyboardMarkup, Message

LINE = "<b>Старатель</b> идёт по коридору станции, и фонарь выхватывает из темноты ещё одну дверь."


async def main(lines, buttons):
    dispatcher, numbers = Dispatcher(), itertools.count()

    def card():
        number = next(numbers)
        keys = [
            InlineKeyboardButton(text=f"Открыть дверь {n}", callback_data=f"a:{number}:{n}") for n in range(buttons)
        ]
        markup = InlineKeyboardMarkup(inline_keyboard=[keys[n : n + 2] for n in range(0, buttons, 2)])
        return {"text": "\n".join([f"Ход {number}", *[LINE] * lines]), "reply_markup": markup}

    @dispatcher.message()
    async def on_message(message: Message):
        await message.answer(**card())

    @dispatcher.callback_query()
    async def on_tap(query: CallbackQuery):
        await query.answer()
        await query.message.edit_text(**card())

    session = AiohttpSession(api=TelegramAPIServer.from_base(os.environ["BOT_API_URL"]))
    await dispatcher.start_polling(Bot(os.environ["BOT_TOKEN"], session, DefaultBotProperties(parse_mode="HTML")))


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
