"""The next call that a table's chat is owed. It is worked out at the last moment from what is stored, so lines that
pile up merge, and a restart simply carries on.

Any `await` here may let an action commit, which replaces `table.feed`: never hold on to one across it.
"""

import re
from collections.abc import Callable
from typing import NamedTuple
from zlib import crc32

from aiogram.exceptions import TelegramAPIError
from aiogram.methods import EditMessageText, SendMessage, SendPhoto
from aiogram.types import BufferedInputFile

from engine.events import TimerWarning
from engine.table import pace
from tgbot.delivery import fallback, markup
from tgbot.delivery.tasks import Tasks
from tgbot.delivery.wire import Wire, says
from tgbot.map import draw_aside
from tgbot.screens import card, chronicle, story, text
from tgbot.screens.parts import Look
from tgbot.tables.registry import Registry
from tgbot.tables.table import Entry, Table

_LINK = re.compile(r"</?a\b[^>]*>")
_COUNTDOWN = re.compile(r">[^<>]*</tg-time>")


class Step(NamedTuple):
    called: bool
    done: bool = False
    """It was the card itself, with no page left to close."""


class Pages:
    def __init__(self, registry: Registry, wire: Wire, tasks: Tasks, watch: Callable[[float | None], None]) -> None:
        self._registry, self._wire, self._tasks, self._watch = registry, wire, tasks, watch

    async def advance(self, look: Look, *, merge: bool, bare: bool) -> Step:
        """`bare` is for a page that could not be drawn, or that Telegram would not take."""
        table = look.table
        if bare:
            fallback.word_what_can_be(look, table.untold)
        pages = story.paginate(look, table.untold)
        if len(pages) == 1:
            return Step(await self._show(look, pages[0], bare=bare), done=True)
        count, called = 1, True
        if pages[0].summary:
            called = await self._send_summary(look, pages[0], bare=bare)
        else:
            final, count = (fallback.page(look, pages[0]), 1) if bare else _closed(look, pages, merge=merge)
            entries = [entry for page in pages[:count] for entry in page.entries]
            # An edit notifies nobody.
            anew = any(entry.place[0] > table.feed.warned for entry in _warnings(entries))
            table.feed.shown = 0
            await self._put(table, final, None, entries, anew=anew)
        start = table.feed.start = pages[count].entries[0].place
        table.feed.message_id, table.feed.shown = None, 0
        table.untold = [entry for entry in table.untold if entry.place >= start]
        self._registry.save_feed(table)
        return Step(called)

    async def _put(self, table: Table, html: str, keys: str | None, entries: list[Entry], *, anew: bool) -> int | None:
        """In the card's message, or in a new one that replaces it. Returns its id, unless the table has moved."""
        chat_id, thread_id, message_id = table.chat_id, table.thread_id, table.feed.message_id
        if anew or message_id is None:
            warnings = _warnings(entries)
            for entry in warnings:
                if entry.line and entry.place[0] <= table.feed.warned:
                    html = html.replace(entry.line[0], _LINK.sub("", entry.line[0]), 1)
            send = SendMessage(chat_id=chat_id, message_thread_id=thread_id or None, text=html)
            sent = await self._wire.bot(markup.attach(send, keys))
            table.feed.warned = max([table.feed.warned, *(entry.place[0] for entry in warnings)])
            if message_id is not None:
                self._tasks.spawn(self._wire.withdraw(chat_id, message_id))
            message_id = sent.message_id
        else:
            edit = EditMessageText(chat_id=chat_id, message_id=message_id, text=html)
            try:
                await self._wire.bot(markup.attach(edit, keys))
            except TelegramAPIError as error:
                if not says(error, "message is not modified"):
                    raise
        return message_id if (table.chat_id, table.thread_id) == (chat_id, thread_id) else None

    async def _show(self, look: Look, page: story.Page, *, bare: bool) -> bool:
        table, decision = look.table, look.state.decision
        if bare:
            html, keys = fallback.card(look, page)
        else:
            seconds = pace.turn_seconds(look.game)
            drawn = card.draw(look, page, table.feed.turn_due or (seconds and look.hands.uptime.now() + seconds))
            html, keys = drawn.text, markup.keyboard(look, drawn.rows)
        # A countdown runs by itself; its words, meant for older clients, are not worth an edit.
        checksum, reposts = crc32((_COUNTDOWN.sub("", html) + keys).encode(errors="replace")), table.feed.repost
        anew = reposts > 0 or table.feed.message_id is None
        if called := anew or checksum != table.feed.shown:
            # Until it is known to have arrived, the card could be showing either text.
            table.feed.shown = 0
            if (message_id := await self._put(table, html, keys, page.entries, anew=anew)) is None:
                return True
            table.feed.message_id, table.feed.shown = message_id, checksum
            table.feed.repost -= reposts
        if table.state.decision == decision:
            self._start_turn_clock(look)
        table.owed = table.changed
        (self._registry.save_feed if anew else self._registry.save_feed_later)(table)
        return called

    def _start_turn_clock(self, look: Look) -> None:
        table, feed = look.table, look.table.feed
        if feed.turn_due is None and table.is_group and (seconds := pace.turn_seconds(table.game())):
            feed.turn_due = look.hands.uptime.now() + seconds
            feed.remind_at = feed.turn_due - pace.REMINDER_SECONDS if seconds > pace.REMINDER_SECONDS else None
            self._watch(table.due_at())

    async def _send_summary(self, look: Look, page: story.Page, *, bare: bool) -> bool:
        table, seq = look.table, page.entries[0].place[0]
        entries = chronicle.expedition_entries(look, seq)
        if not entries or entries[-1].place != page.entries[0].place:
            return False  # The GM has undone this ending before it could be told.
        keys = markup.single(look.plain("button.chronicle"), markup.Press("x", table.id, route=f"chronicle-{seq}"))
        chart = None if bare else chronicle.chart(look, entries)
        caption = fallback.summary(look, entries) if bare else chronicle.summary(look, entries)
        if chart is None:
            await self._put(table, caption, keys, [], anew=True)
            return True
        picture = BufferedInputFile(await draw_aside(chart), "map.png")
        if table.erased:
            return False
        thread_id = table.thread_id or None
        photo = SendPhoto(chat_id=table.chat_id, message_thread_id=thread_id, photo=picture, caption=caption)
        try:
            await self._wire.bot(markup.attach(photo, keys))
        except TelegramAPIError as error:
            if not says(error, "to send photos"):
                raise
            await self._put(table, caption, keys, [], anew=True)
        return True


def _warnings(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if isinstance(entry.event, TimerWarning)]


def _closed(look: Look, pages: list[story.Page], *, merge: bool) -> tuple[str, int]:
    """The final text of the first page, or of as many as fit one message, and their count."""
    final, count = story.closed(look, pages[0]), 1
    while merge and count < len(pages) - 1 and not pages[count].summary:
        longer = f"{final}\n\n{story.closed(look, pages[count])}"
        if text.fit(longer, text.MESSAGE_LIMIT) is not longer:
            break
        final, count = longer, count + 1
    return final, count
