"""The map and the chronicle, sent on request."""

import asyncio
from typing import NamedTuple

from aiogram.methods import SendDocument, SendPhoto
from aiogram.types import BufferedInputFile, EphemeralMessageParameters

from tgbot.contexts import Contexts
from tgbot.delivery.cards import Cards
from tgbot.delivery.tasks import Tasks
from tgbot.delivery.telegram import Telegram
from tgbot.map import draw_aside
from tgbot.screens import chronicle, roster
from tgbot.screens.elements import lines
from tgbot.tables.table import Table


class OnlyFor(NamedTuple):
    """The one person in a group who is to see it, and their tap."""

    user_id: int
    query_id: str


class Attachments:
    """Each method returns False if there is no expedition to show."""

    def __init__(self, contexts: Contexts, telegram: Telegram, tasks: Tasks, cards: Cards) -> None:
        self._contexts, self._telegram, self._tasks, self._cards = contexts, telegram, tasks, cards

    def send_map(self, table: Table, chat_id: int, only_for: OnlyFor | None = None) -> bool:
        ui = self._contexts.for_card(table)
        entries = chronicle.expedition_entries(ui)
        if not (entries and (chart := chronicle.chart(ui, entries))):
            return False
        caption = lines(ui.html("map.caption"), roster.status(ui) if ui.view.trip else None)

        async def deliver() -> None:
            picture = BufferedInputFile(await draw_aside(chart), "map.png")
            photo = SendPhoto(
                chat_id=chat_id, message_thread_id=_thread(table, chat_id), photo=picture, caption=caption
            )
            if not (only_for and await self._send_hidden(photo, only_for)):
                await self._telegram.try_send(photo, chat_id)
            self._keep_card_last(table)

        self._tasks.latest(("map", table.id, chat_id, only_for and only_for.user_id), deliver)
        return True

    async def _send_hidden(self, photo: SendPhoto, only_for: OnlyFor) -> bool:
        hidden = EphemeralMessageParameters(receiver_user_id=only_for.user_id, callback_query_id=only_for.query_id)
        method = photo.model_copy(update={"ephemeral_message_parameters": hidden})
        return await self._telegram.try_send(method, (photo.chat_id, only_for.user_id)) is not None

    def send_chronicle(self, table: Table, chat_id: int, up_to: int = 0) -> bool:
        ui = self._contexts.for_card(table)
        entries = chronicle.expedition_entries(ui, up_to)
        if not (entries and (chart := chronicle.chart(ui, entries))):
            return False
        book = chronicle.Chronicle(ui, entries, chart)

        async def deliver() -> None:
            html = await asyncio.to_thread(book.render, await draw_aside(chart))
            document = SendDocument(
                chat_id=chat_id,
                message_thread_id=_thread(table, chat_id),
                document=BufferedInputFile(html, f"{ui.plain('message.chronicle_file')}.html"),
                caption=ui.html("message.chronicle", title=chart.title),
            )
            await self._telegram.try_send(document, chat_id)
            self._keep_card_last(table)

        self._tasks.latest(("chronicle", table.id, chat_id), deliver)
        return True

    def _keep_card_last(self, table: Table) -> None:
        if not table.is_group:
            self._cards.repost(table)


def _thread(table: Table, chat_id: int) -> int | None:
    return (table.thread_id or None) if chat_id == table.chat_id else None
