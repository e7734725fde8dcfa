"""This module sends the notes that a table owes: whispers, answers, calls, and the console when the GM is needed."""

import logging
import sqlite3
from contextlib import suppress
from itertools import count
from typing import Any

from aiogram.exceptions import TelegramAPIError, TelegramBadRequest
from aiogram.methods import EditMessageMedia, EditMessageText, SendMediaGroup, TelegramMethod

from tgbot.delivery import markup, places, post_sender, shown
from tgbot.delivery.feeds import Feeds
from tgbot.delivery.panels import Panels, Rendered
from tgbot.delivery.prompts import Prompts, Question
from tgbot.delivery.shown import SentPart, Shown
from tgbot.runtime.tasks import Tasks
from tgbot.storage import Store
from tgbot.storage.rows import CONSOLE, Note
from tgbot.tables.registry import Registry
from tgbot.tables.table import Table
from tgbot.telegram import text
from tgbot.telegram.calling import Telegram
from tgbot.ui import routes, routing
from tgbot.ui.contexts import Contexts
from tgbot.ui.elements import Gone, first, require
from tgbot.ui.posts import Part
from tgbot.ui.registry import NOTES

log = logging.getLogger(__name__)


class Notes:
    def __init__(
        self,
        store: Store,
        registry: Registry,
        contexts: Contexts,
        feeds: Feeds,
        telegram: Telegram,
        panels: Panels,
        prompts: Prompts,
        tasks: Tasks,
    ) -> None:
        self._rows, self._registry, self._contexts, self._feeds = store.notes, registry, contexts, feeds
        self._consoles = store.consoles
        self._telegram, self._panels, self._prompts, self._tasks = telegram, panels, prompts, tasks

    def deliver(self, user_id: int) -> None:
        self._tasks.latest(("notes", user_id), lambda: self._deliver_all(user_id))

    def resume(self, user_id: int) -> bool:
        """Sends the notes that waited for this person to write to the bot, and tells whether there were any."""
        waiting = self._rows.resume(user_id)
        if waiting:
            self.deliver(user_id)
        return waiting

    async def _deliver_all(self, user_id: int) -> None:
        while note := self._rows.next_for(user_id):
            tables = self._registry.get_many([note.table_id])
            done = not tables or await self._deliver_one(tables[0], user_id, note)
            for failures in count():
                try:
                    (self._rows.remove if done else self._rows.postpone)(note)
                    break
                except sqlite3.Error as error:
                    # Giving up here would send it again.
                    await self._telegram.back_off(error, failures)

    async def _deliver_one(self, table: Table, user_id: int, note: Note) -> bool:
        """Returns False if the note must wait for its reader to write to the bot first."""

        async def send() -> None:
            # Each try checks again: the seat may pass, or the person be forgotten, while the note waits.
            member = None if table.erased else table.member(user_id)
            if member and (note.text_seq != CONSOLE or member.seat == table.gm_seat):
                rendered = self._draw(table, user_id, member.seat, note)
                if note.text_seq != CONSOLE and self._has_text(table, note):
                    await self._send_words(table, user_id, member.seat, note.text_seq, rendered)
                else:
                    await self._panels.send(user_id, rendered)

        try:
            await self._telegram.wait_until(lambda: table.album_until)
            await self._telegram.call_with_retries(send, user_id, tries=None)
        except Gone:
            pass  # What it was about is over.
        except TelegramAPIError:
            if note.text_seq != CONSOLE and not self._has_text(table, note):
                return True  # The card has called them too.
            if member := table.member(user_id):
                self._panels.invite(table, member.seat, self._telegram.server.link("notes"))
            return False
        except Exception:
            log.exception("A note of table %d cannot be drawn, and is dropped", table.id)
        return True

    async def _send_words(self, table: Table, user_id: int, seat: int, seq: int, rendered: Rendered) -> None:
        """Sends a whisper, or edits one that its author has changed. An album takes no buttons, so it goes first."""
        records = self._contexts.for_card(table).records
        place, photos = (seq, shown.NOTE), records.photos(seq)
        before = shown.load(records.store, table, place)
        if len(photos) == 1:
            rendered = rendered._replace(html=text.fit(rendered.html, text.CAPTION_LIMIT), photo=photos[0])
        if before.reader == seat and before.parts[0].pictures == len(photos):
            (message_id,), media = before.parts[0].message_ids, post_sender.media(Part(rendered.html, photos))
            edit: TelegramMethod[Any] = EditMessageText(chat_id=user_id, message_id=message_id, text=rendered.html)
            if rendered.photo:
                edit = EditMessageMedia(chat_id=user_id, message_id=message_id, media=media[0])
            with suppress(TelegramBadRequest):
                await self._prompts.edit(markup.attach(edit, rendered.keys), rendered.question)
            return
        if len(photos) > 1:
            with suppress(TelegramBadRequest):
                await self._telegram.bot(SendMediaGroup(chat_id=user_id, media=post_sender.media(Part("", photos))))
        sent = SentPart((await self._panels.send(user_id, rendered),), pictures=len(photos))
        shown.save_sent(records.store, table, place, Shown(parts=[sent], reader=seat))

    def _has_text(self, table: Table, note: Note) -> bool:
        move = self._contexts.for_card(table).records.move(note.text_seq)
        return move is not None and move.kind.has_text

    def _draw_console(self, table: Table, user_id: int, seat: int) -> Rendered:
        """The first page asks for a public answer only in place of a page under which nothing private is typed."""
        console = self._consoles.of_table(table.id)
        is_newest = console and console.user_id == user_id and self._prompts.is_newest(user_id, console.message_id)
        page = routes.parse(console.route) if console and is_newest else None
        if page and page != routes.QuietConsole() and not routing.prompt_of(page):
            return self._panels.draw(table, seat, routes.Console())
        # A GM who is narrating or whispering goes on: those pages show what the table needs, too.
        typing = self._prompts.live(user_id)
        if typing and typing.table_id == table.id and not typing.by_reply and typing.route.shows_requests:
            rendered = self._panels.draw(table, seat, typing.route)
            if rendered.question == typing:
                return rendered
        return self._panels.draw(table, seat, routes.QuietConsole())

    def _draw(self, table: Table, user_id: int, seat: int, note: Note) -> Rendered:
        if note.text_seq == CONSOLE:
            return self._draw_console(table, user_id, seat)
        ui = self._contexts.for_seat(table, seat)
        ui.card_link = places.link(table, self._feeds.of(table).message_id)
        move = require(ui.records.move(note.text_seq))
        screen = first(draw(ui, move) for draw in NOTES)
        question = Question(table.id, screen.asks, by_reply=True) if screen.asks else None
        html = text.fit(screen.text, text.MESSAGE_LIMIT, text.ENTITY_LIMIT)
        return Rendered(html, markup.keyboard(ui, screen.rows), question=question)
