"""The next call that a table's chat is owed. It is worked out at the last moment from what is stored, so lines that
pile up merge, and a restart simply carries on. An action may commit during any `await` here."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple
from zlib import crc32

from aiogram.exceptions import TelegramAPIError, TelegramBadRequest
from aiogram.methods import EditMessageText, SendMessage, SendPhoto

from engine.events import TimerWarning
from tgbot.delivery import fallback, markup, places
from tgbot.delivery.card_record import CardRecord
from tgbot.delivery.prompt_record import PromptRecord, Question
from tgbot.delivery.spare_edits import SpareEdit
from tgbot.delivery.tasks import Tasks
from tgbot.delivery.telegram import Telegram, error_mentions
from tgbot.moves import Entry
from tgbot.screens import card, chronicle, operations, posts, story, text
from tgbot.screens.context import Context
from tgbot.screens.elements import paragraphs
from tgbot.screens.routes import Route
from tgbot.tables.table import Table

_LINK = re.compile(r"</?a\b[^>]*>")
_COUNTDOWN = re.compile(r">[^<>]*</tg-time>")
OnArrival = Callable[[Table, int], None]
"""Told that a table's chat now shows this decision."""


class Step(NamedTuple):
    called: bool
    done: bool = False
    """It was the card itself, with no page left to close."""


class _Card(NamedTuple):
    html: str
    keys: str
    entries: list[Entry]
    asks: Route | None = None


class Outlets(NamedTuple):
    """What pages are sent through, and reported to."""

    telegram: Telegram
    prompts: PromptRecord
    tasks: Tasks
    on_arrival: OnArrival


class PageSender:
    """Makes one call for one table."""

    def __init__(self, outlets: Outlets, table: Table, record: CardRecord, ui: Context) -> None:
        self._telegram, self._prompts, self._tasks, self._on_arrival = outlets
        self._table, self._record, self._ui = table, record, ui

    async def send_next(self, *, tight: bool, bare: bool) -> Step:
        """When calls are `tight`, pages share a message, and the card's too. `bare` is for a page that could not be
        drawn, or that Telegram would not take."""
        ui, record = self._ui, self._record
        for message_id in record.take_undone_messages():
            self._tasks.spawn(self._telegram.delete_replaced(self._table.chat_id, message_id))
        if bare:
            fallback.render_lines(ui, record.open_entries)
        pages = story.paginate(ui, record.open_entries)
        drawn = None
        if len(pages) == 1:
            drawn = self._draw_card(pages, bare=bare)
        elif tight and not bare:
            drawn = self._draw_card(pages) or self._leave_full_card()
        if drawn:
            return Step(await self._show_card(drawn), done=True)
        if post := pages[0].post:
            await self._send_part(post, bare=bare)
            return Step(True)
        if pages[0].summary:
            count, sent = 1, await self._send_summary(pages[0], bare=bare)
        else:
            final, count = (fallback.page(ui, pages[0]), 1) if bare else self._closed(pages, tight=tight)
            entries = [entry for page in pages[:count] for entry in page.entries]
            # An edit notifies nobody.
            anew = not all(record.has_warned(entry) for entry in _warnings(entries))
            record.text_unknown()
            sent = await self._put(final, None, entries, anew=anew)
        record.pages_closed(pages[count].entries[0].place, sent)
        return Step(sent is not None)

    def _leave_full_card(self) -> _Card | None:
        """The card for a new message that holds only what the chat has not seen, if that fits one."""
        ui, record, message_id = self._ui, self._record, self._record.message_id
        shown = [entry for entry in record.open_entries if record.has_shown(entry)]
        fresh = record.open_entries[len(shown) :]
        if not (message_id and record.shows_story and shown and fresh):
            return None
        final = paragraphs(*(story.closed(ui, page) for page in story.paginate(ui, shown)))
        if text.fits(final) and (drawn := self._draw_card(story.paginate(ui, fresh))):
            record.pages_closed(fresh[0].place, message_id)
            self._tasks.spawn(SpareEdit(self._telegram, self._table, message_id).close_card(final))
            return drawn
        return None

    def _needs_own_message(self, before: story.Page, page: story.Page) -> bool:
        can_be_undone = self._table.gm_user is not None
        return bool(before.summary or page.summary or before.post or page.post) or (page.stands_alone and can_be_undone)

    def _closed(self, pages: list[story.Page], *, tight: bool) -> tuple[str, int]:
        """The final text of the first page and of those that share its message, and their count."""
        final, count = story.closed(self._ui, pages[0]), 1
        for before, page in pairwise(pages[:-1]):
            if self._needs_own_message(before, page) or not (tight or self._record.has_shown(page.entries[0])):
                break
            longer = f"{final}\n\n{story.closed(self._ui, page)}"
            if not text.fits(longer):
                break
            final, count = longer, count + 1
        return final, count

    async def _put(
        self, html: str, keys: str | None, entries: list[Entry], *, anew: bool, asks: Route | None = None
    ) -> int | None:
        """In the card's message, or in a new one that replaces it. Returns its id, unless the table has moved."""
        table, record = self._table, self._record
        chat_id, placement, message_id = table.chat_id, table.placement, record.message_id
        question = Question(table.id, asks) if asks else None
        if anew or message_id is None:
            warnings = _warnings(entries)
            for entry in warnings:
                if entry.line and record.has_warned(entry):
                    html = html.replace(entry.line[0], _LINK.sub("", entry.line[0]), 1)
            send = SendMessage(text=html, **places.address(table))
            sent = await self._prompts.show(markup.attach(send, keys), question)
            record.warnings_sent(warnings)
            if message_id is not None:
                self._tasks.spawn(self._telegram.delete_replaced(chat_id, message_id))
            message_id = sent.message_id
        else:
            edit = EditMessageText(chat_id=chat_id, message_id=message_id, text=html)
            try:
                await self._prompts.show(markup.attach(edit, keys), question)
            except TelegramAPIError as error:
                if not error_mentions(error, "message is not modified"):
                    raise
        return message_id if table.placement == placement else None

    def _draw_card(self, pages: list[story.Page], *, bare: bool = False) -> _Card | None:
        """None if the pages before the last cannot share its message."""
        if any(self._needs_own_message(*pair) for pair in pairwise(pages)):
            return None
        ui, record, page = self._ui, self._record, pages[-1]
        entries = [entry for each in pages for entry in each.entries]
        if bare:
            record.set_menu(None)
            return _Card(*fallback.card(ui, page), entries)
        seconds = ui.view.turn_seconds
        due = self._table.clock.due or (seconds and ui.bot.uptime.now() + seconds)
        above = story.earlier(ui, pages[:-1], entries[-1].place[0]) if len(pages) > 1 and record.menu is None else ""
        drawn = card.draw(ui, page, due, record.menu, record.notice, above)
        html = paragraphs(above, drawn.text)
        if above and not text.fits(html):
            return None
        return _Card(html, markup.keyboard(ui, drawn.rows, record.menu), entries, drawn.asks)

    async def _show_card(self, drawn: _Card) -> bool:
        """Tells whether it took a call."""
        html, keys, entries, asks = drawn
        # A countdown runs by itself; its words, meant for older clients, are not worth an edit.
        draft = self._record.draft(crc32((_COUNTDOWN.sub("", html) + keys).encode(errors="replace")))
        if draft:
            message_id = await self._put(html, keys, entries, anew=draft.as_new_message, asks=asks)
            if message_id is None:
                return True
            self._record.arrived(draft, message_id)
        self._on_arrival(self._table, self._ui.view.decision)
        self._record.caught_up(save_now=bool(draft and draft.as_new_message))
        return draft is not None

    async def _send_part(self, post: Entry, *, bare: bool) -> None:
        """The next message of a post. With the last one its page is closed."""
        record = self._record
        parts = [posts.Part(fallback.page(self._ui, story.Page([post])))] if bare else posts.parts(self._ui, post)
        sent = min(record.parts_sent(post), len(parts) - 1)
        html, picture = parts[sent]
        record.text_unknown()
        if picture is None:
            await self._put(html, None, [], anew=True)
        elif not await self._put_picture(picture, html):
            await self._put(paragraphs(html, self._ui.html("attachments.no_picture")), None, [], anew=True)
        if sent + 1 < len(parts):
            record.part_sent(post)
        else:
            record.pages_closed((post.place[0], post.place[1] + 1))

    async def _put_picture(self, picture: str, caption: str) -> bool:
        """False if Telegram will not have it, as in a chat that forbids photos."""
        chat_id, message_id = self._table.chat_id, self._record.message_id
        try:
            await self._telegram.bot(SendPhoto(photo=picture, caption=caption, **places.address(self._table)))
        except TelegramBadRequest:
            return False
        if message_id is not None:
            self._tasks.spawn(self._telegram.delete_replaced(chat_id, message_id))
        return True

    async def _send_summary(self, page: story.Page, *, bare: bool) -> int | None:
        """Returns its message's id, if it was sent."""
        ui, table, seq = self._ui, self._table, page.entries[0].place[0]
        entries = chronicle.expedition_entries(ui, seq)
        if not entries or entries[-1].place != page.entries[0].place:
            return None  # The GM has undone this ending before it could be told.
        keys = markup.operation_button(ui.plain("button.chronicle"), operations.SendChronicle(seq), table.id)
        chart = None if bare else chronicle.chart(ui, entries)
        caption = fallback.summary(ui, entries) if bare else chronicle.summary(ui, entries)
        message_id = await self._put(caption, keys, [], anew=True)
        if chart and message_id:
            # Afterwards, so that the card waits for no upload.
            self._tasks.spawn(SpareEdit(self._telegram, table, message_id).add_map(chart, caption, keys))
        return message_id


def _warnings(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if isinstance(entry.event, TimerWarning)]
