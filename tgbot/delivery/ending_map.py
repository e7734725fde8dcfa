"""This module turns an ending's summary into a picture of the map, when there is a call to spare. The summary is whole
without it, so an edit that fails, or that a restart cuts off, is dropped."""

import logging
from contextlib import suppress

from aiogram.methods import EditMessageMedia
from aiogram.types import BufferedInputFile, InputMediaPhoto

from tgbot.delivery import markup
from tgbot.pictures.station.chart import Chart
from tgbot.pictures.station.picture import draw_aside
from tgbot.tables.table import Table
from tgbot.telegram.calling import API_ERRORS, Telegram
from tgbot.telegram.pacer import Priority

log = logging.getLogger(__name__)


async def add_map(telegram: Telegram, table: Table, message_id: int, chart: Chart, caption: str, keys: str) -> None:
    chat_id, placement = table.chat_id, table.placement
    try:
        picture = await draw_aside(chart)
    except Exception:
        log.exception("The map of table %d cannot be drawn", table.id)
        return
    photo = InputMediaPhoto(media=BufferedInputFile(picture, "map.png"), caption=caption)

    async def call() -> None:
        if table.placement == placement and not (table.erased or telegram.has_deleted(chat_id, message_id)):
            await telegram.bot(
                markup.attach(EditMessageMedia(chat_id=chat_id, message_id=message_id, media=photo), keys)
            )

    with suppress(*API_ERRORS):
        await telegram.call_with_retries(call, chat_id, priority=Priority.SPARE)
