"""Brings each table's chat up to date, one call at a time. What it sends is worked out at the last moment from what
is stored, so lines that pile up merge, and a restart simply carries on."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from zlib import crc32

from aiogram.exceptions import TelegramAPIError, TelegramForbiddenError, TelegramMigrateToChat
from aiogram.methods import DeleteMessage, EditMessageReplyMarkup, EditMessageText, SendMessage, SendPhoto
from aiogram.types import BufferedInputFile

from engine.table import pace
from tgbot.delivery import markup
from tgbot.delivery.tasks import Tasks
from tgbot.delivery.wire import PASSING, Wire, says
from tgbot.map import draw_map
from tgbot.screens import card, chronicle, story, text
from tgbot.screens.parts import Look, Stagehands
from tgbot.tables.registry import Registry
from tgbot.tables.table import Table

log = logging.getLogger(__name__)
_CARD_IS_GONE = ("message to edit not found", "message can't be edited", "MESSAGE_ID_INVALID")
_CHAT_IS_SHUT = ("TOPIC_CLOSED", "chat not found", "not enough rights", "CHAT_WRITE_FORBIDDEN", "have no rights")


class Cards:
    def __init__(
        self, hands: Stagehands, registry: Registry, wire: Wire, tasks: Tasks, watch: Callable[[float | None], None]
    ) -> None:
        self._hands, self._registry, self._wire, self._tasks, self._watch = hands, registry, wire, tasks, watch
        self._changed: set[int] = set()

    def wake(self, table: Table, *, urgent: bool = True) -> None:
        table.owed, table.urgent = True, table.urgent or urgent
        self._changed.add(table.id)
        self._tasks.latest(("card", table.id), lambda: self._deliver(table))

    def bring_back(self, table: Table, menu: str = "") -> None:
        """Send the card again at the bottom of the chat."""
        table.feed.repost, table.feed.menu, table.notice = True, menu, ""
        self._registry.save_feed_later(table)
        self.wake(table)

    def is_late(self, table: Table) -> bool:
        """Whether the result of a tap would be slow to show."""
        return self._wire.pacer.lag(table.chat_id) > 1 or table.failing

    def look(self, table: Table) -> Look:
        return Look(self._hands, table, 0 if table.is_group else 1, on_card=True)

    async def _deliver(self, table: Table) -> None:
        failures, crowded = 0, False
        while table.owed and table.reach == "open" and not table.erased:
            lane = table.chat_id
            crowded = crowded or self.is_late(table)
            try:
                async with self._wire.pacer.turn(lane, lambda: not table.urgent):
                    if not table.erased:
                        await self._step(table, merge=crowded)
                failures, table.failing = 0, False
            except (*PASSING, sqlite3.Error) as error:
                table.failing = True
                await self._wire.back_off(error, failures, lane)
                failures += 1
            except TelegramAPIError as error:
                if not self._adapt(table, error):
                    log.error(
                        "Telegram refuses the card of table %d: %s", table.id, error.message.partition(": can")[0]
                    )
                    break
        self._changed.discard(table.id)

    def _adapt(self, table: Table, error: TelegramAPIError) -> bool:
        if isinstance(error, TelegramMigrateToChat):
            self._registry.move(table, error.migrate_to_chat_id, table.thread_id)
        elif says(error, "message thread not found"):
            self._registry.set_reach(table, "lost")
        elif isinstance(error, TelegramForbiddenError) or says(error, *_CHAT_IS_SHUT):
            self._registry.set_reach(table, "shut")
        elif says(error, *_CARD_IS_GONE):
            table.feed.message_id = None
        else:
            return False
        return True

    async def _step(self, table: Table, *, merge: bool) -> None:
        self._changed.discard(table.id)
        look = self.look(table)
        pages = story.paginate(look, table.untold)
        if len(pages) == 1:
            await self._show(look, pages[0])
        elif pages[0].summary:
            await self._send_summary(look, pages[0])
            self._turn_page(table, pages[1])
        else:
            final, count = story.closed(look, pages[0]), 1
            while merge and count < len(pages) - 1 and not pages[count].summary:
                longer = f"{final}\n\n{story.closed(look, pages[count])}"
                if text.fit(longer, text.MESSAGE_LIMIT) is not longer:
                    break
                final, count = longer, count + 1
            await self._put(table, final, None, table.feed.message_id)
            self._turn_page(table, pages[count])

    def _turn_page(self, table: Table, following: story.Page) -> None:
        feed = table.feed
        feed.start, feed.message_id, feed.shown = following.entries[0].place, None, 0
        table.untold = [entry for entry in table.untold if entry.place >= feed.start]
        self._registry.save_feed(table)

    async def _put(self, table: Table, html: str, keys: str | None, message_id: int | None) -> int:
        if message_id is None:
            send = SendMessage(chat_id=table.chat_id, message_thread_id=table.thread_id or None, text=html)
            return (await self._wire.bot(markup.attach(send, keys))).message_id
        try:
            await self._wire.bot(
                markup.attach(EditMessageText(chat_id=table.chat_id, message_id=message_id, text=html), keys)
            )
        except TelegramAPIError as error:
            if not says(error, "message is not modified"):
                raise
        return message_id

    async def _show(self, look: Look, page: story.Page) -> None:
        table, state, chat_id = look.table, look.state, look.table.chat_id
        seconds = pace.turn_seconds(look.game)
        due = table.feed.turn_due or (self._hands.uptime.now() + seconds if seconds else None)
        drawn = card.draw(look, page, due)
        keys = markup.keyboard(look, drawn.rows)
        checksum = crc32((drawn.text + keys).encode(errors="replace"))
        old, anew = table.feed.message_id, table.feed.repost or table.feed.message_id is None
        if anew or checksum != table.feed.shown:
            # Until it is known to have arrived, the card could be showing either text.
            table.feed.shown = 0
            message_id = await self._put(table, drawn.text, keys, None if anew else old)
            if table.chat_id != chat_id:
                return
            table.feed.message_id, table.feed.shown = message_id, checksum
        if anew and table.state.decision == state.decision:
            table.feed.repost = False
        if anew and old is not None:
            self._tasks.spawn(self._withdraw(chat_id, old))
        if table.state.decision == state.decision:
            self._start_turn_clock(table)
        if table.id not in self._changed:
            table.owed = table.urgent = False
        (self._registry.save_feed if anew else self._registry.save_feed_later)(table)

    def _start_turn_clock(self, table: Table) -> None:
        feed = table.feed
        if feed.turn_due is None and table.is_group and (seconds := pace.turn_seconds(table.game())):
            feed.turn_due = self._hands.uptime.now() + seconds
            feed.remind_at = feed.turn_due - pace.REMINDER_SECONDS if seconds > pace.REMINDER_SECONDS else None
            self._watch(table.due_at())

    async def _withdraw(self, chat_id: int, message_id: int) -> None:
        """The new card repeats the old one's text. One too old to delete at least loses its buttons."""
        try:
            await self._wire.insist(lambda: self._wire.bot(DeleteMessage(chat_id=chat_id, message_id=message_id)), None)
        except (TelegramAPIError, *PASSING) as error:
            if says(error, "can't be deleted"):
                await self._wire.send(EditMessageReplyMarkup(chat_id=chat_id, message_id=message_id), chat_id)

    async def _send_summary(self, look: Look, page: story.Page) -> None:
        table, seq = look.table, page.entries[0].place[0]
        entries = chronicle.expedition_entries(look, seq)
        if not entries or entries[-1].place != page.entries[0].place or not (chart := chronicle.chart(look, entries)):
            return  # The GM has undone this ending before it could be told.
        caption = chronicle.summary(look, entries)
        keys = markup.single(look.plain("button.chronicle"), markup.Press("x", table.id, route=f"chronicle-{seq}"))
        picture = BufferedInputFile(await asyncio.to_thread(draw_map, chart), "map.png")
        photo = SendPhoto(
            chat_id=table.chat_id, message_thread_id=table.thread_id or None, photo=picture, caption=caption
        )
        try:
            await self._wire.bot(markup.attach(photo, keys))
        except TelegramAPIError as error:
            if not says(error, "to send photos"):
                raise
            await self._put(table, caption, keys, None)
