"""Puts the map into the message that sums an expedition up. That message goes out as text, so that the card after it
waits for no upload, and it stays text if the picture cannot be sent."""

import logging
from contextlib import suppress

from aiogram.methods import EditMessageMedia
from aiogram.types import BufferedInputFile, InputMediaPhoto

from tgbot.delivery import markup
from tgbot.delivery.pacer import Priority
from tgbot.delivery.telegram import API_ERRORS, Telegram
from tgbot.map import Chart, draw_aside
from tgbot.tables.table import Table

log = logging.getLogger(__name__)


async def add_picture(telegram: Telegram, table: Table, message_id: int, chart: Chart, caption: str, keys: str) -> None:
    chat_id, placement = table.chat_id, table.placement
    try:
        picture = await draw_aside(chart)
    except Exception:
        log.exception("The map of table %d cannot be drawn", table.id)
        return
    photo = InputMediaPhoto(media=BufferedInputFile(picture, "map.png"), caption=caption)
    edit = markup.attach(EditMessageMedia(chat_id=chat_id, message_id=message_id, media=photo), keys)

    async def call() -> None:
        if not (table.erased or table.placement != placement or telegram.has_deleted(chat_id, message_id)):
            await telegram.bot(edit)

    with suppress(*API_ERRORS):
        await telegram.call_with_retries(call, chat_id, priority=Priority.SPARE)
