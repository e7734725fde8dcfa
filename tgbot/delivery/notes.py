"""Private messages that a table owes someone: the GM's whispers, and the console when the table needs the GM."""

import logging
import sqlite3
from itertools import count

from aiogram.exceptions import TelegramAPIError
from aiogram.methods import SendMessage

from tgbot.delivery import markup
from tgbot.delivery.panels import Drawn, Panels
from tgbot.delivery.tasks import Tasks
from tgbot.delivery.wire import Wire
from tgbot.storage import Store
from tgbot.storage.rows import CONSOLE, Note
from tgbot.tables.registry import Registry
from tgbot.tables.table import Table

log = logging.getLogger(__name__)


class Notes:
    def __init__(self, store: Store, registry: Registry, wire: Wire, panels: Panels, tasks: Tasks) -> None:
        self._store, self._registry, self._wire, self._panels, self._tasks = store, registry, wire, panels, tasks

    def wake(self, user_id: int) -> None:
        self._tasks.latest(("notes", user_id), lambda: self._deliver(user_id))

    def unpark(self, user_id: int) -> bool:
        """They have written to the bot, so it may write to them. Tells whether anything was waiting."""
        waiting = self._store.mail.unpark(user_id)
        if waiting:
            self.wake(user_id)
        return waiting

    async def _deliver(self, user_id: int) -> None:
        while note := self._store.mail.next_note(user_id):
            tables = self._registry.sound([note.table_id])
            settled = not tables or await self._hand_over(tables[0], user_id, note)
            for failures in count():
                try:
                    (self._store.mail.settle if settled else self._store.mail.park)(note)
                    break
                except sqlite3.Error as error:
                    # Giving up here would send it again.
                    await self._wire.back_off(error, failures)

    async def _hand_over(self, table: Table, user_id: int, note: Note) -> bool:
        """False if it must wait for them to write first."""

        async def send() -> None:
            # Checked at each try: the seat may pass, or the person be forgotten, while it waits.
            member = None if table.erased else table.member(user_id)
            if member and (note.text_seq != CONSOLE or member.seat == table.state.master.seat):
                await self._panels.send(user_id, self._draw(table, member.seat, note))

        try:
            await self._wire.insist(send, user_id, tries=None)
        except TelegramAPIError:
            if member := table.member(user_id):
                self._tasks.latest(("invitation", table.id, user_id), lambda: self._invite(table, member.seat))
            return False
        except Exception:
            log.exception("A note of table %d cannot be drawn, and is dropped", table.id)
        return True

    def _draw(self, table: Table, seat: int, note: Note) -> Drawn:
        if note.text_seq == CONSOLE:
            return self._panels.draw(table, seat, "gm")
        voice = self._panels.look(table, seat).v
        return Drawn(voice.html("message.whisper", title=table.title, text=voice.free_text(note.text_seq)), None)

    async def _invite(self, table: Table, seat: int) -> None:
        """It does not say what is waiting."""
        voice = self._panels.look(table, seat).v
        keys = markup.raw_keyboard([[{"text": voice.plain("button.open_private"), "url": self._wire.link("notes")}]])
        html = voice.html("message.come_private", mention=voice.mention(seat))
        invitation = SendMessage(chat_id=table.chat_id, message_thread_id=table.thread_id or None, text=html)
        await self._wire.send(markup.attach(invitation, keys), table.chat_id)
