"""Edits that nobody waits for. Each is made when there is a call to spare, and the story is whole without it, so one
that fails, or that a restart cuts off, is dropped."""

import logging
from contextlib import suppress

from aiogram.methods import EditMessageMedia, EditMessageText
from aiogram.types import BufferedInputFile, InputMediaPhoto

from tgbot.delivery import markup
from tgbot.delivery.pacer import Priority
from tgbot.delivery.telegram import API_ERRORS, Telegram
from tgbot.map import Chart, draw_aside
from tgbot.tables.table import Table

log = logging.getLogger(__name__)


class SpareEdit:
    """Of one message, in the place where its table is now."""

    def __init__(self, telegram: Telegram, table: Table, message_id: int) -> None:
        self._telegram, self._table, self._message_id = telegram, table, message_id
        self._chat_id, self._placement = table.chat_id, table.placement

    async def close_card(self, html: str) -> None:
        """Takes the party and the buttons off a card that the story has left."""
        await self._make(EditMessageText(chat_id=self._chat_id, message_id=self._message_id, text=html))

    async def add_map(self, chart: Chart, caption: str, keys: str) -> None:
        try:
            picture = await draw_aside(chart)
        except Exception:
            log.exception("The map of table %d cannot be drawn", self._table.id)
            return
        photo = InputMediaPhoto(media=BufferedInputFile(picture, "map.png"), caption=caption)
        edit = EditMessageMedia(chat_id=self._chat_id, message_id=self._message_id, media=photo)
        await self._make(markup.attach(edit, keys))

    async def _make(self, edit: EditMessageText | EditMessageMedia) -> None:
        telegram, table = self._telegram, self._table

        async def call() -> None:
            is_gone = table.erased or telegram.has_deleted(self._chat_id, self._message_id)
            if table.placement == self._placement and not is_gone:
                await telegram.bot(edit)

        with suppress(*API_ERRORS):
            await telegram.call_with_retries(call, self._chat_id, priority=Priority.SPARE)
