"""Keeps at each table's chat until it is up to date: when a call is made, and what follows when one fails."""

import logging
import sqlite3
from collections.abc import Callable

from aiogram.exceptions import TelegramAPIError, TelegramForbiddenError, TelegramMigrateToChat

from tgbot.delivery.pages import Pages
from tgbot.delivery.tasks import Tasks
from tgbot.delivery.wire import PASSING, Wire, says
from tgbot.screens.parts import Look, Stagehands
from tgbot.tables.registry import Registry
from tgbot.tables.table import Table

log = logging.getLogger(__name__)
LATE_SECONDS = 1
_CARD_IS_GONE = ("message to edit not found", "message can't be edited", "MESSAGE_ID_INVALID")
_TOPIC_IS_GONE = ("message thread not found", "TOPIC_DELETED")
_CHAT_IS_SHUT = ("TOPIC_CLOSED", "chat not found", "not enough rights", "CHAT_WRITE_FORBIDDEN", "have no rights")


class Cards:
    def __init__(
        self, hands: Stagehands, registry: Registry, wire: Wire, tasks: Tasks, watch: Callable[[float | None], None]
    ) -> None:
        self._hands, self._registry, self._wire, self._tasks = hands, registry, wire, tasks
        self._pages = Pages(registry, wire, tasks, watch)

    def wake(self, table: Table, *, urgent: bool = True) -> None:
        table.changed, table.urgent = True, table.urgent or urgent
        if not table.owed:
            # Stored before the screen changes: after a crash, a card that is not owed is trusted to be right.
            table.owed = True
            self._registry.save_feed(table)
        self._tasks.latest(("card", table.id), lambda: self._deliver(table))

    def bring_back(self, table: Table, menu: str = "") -> None:
        """Send the card again at the bottom of the chat."""
        table.feed.repost += 1
        table.feed.menu, table.notice, table.owed = menu, "", True
        self._registry.save_feed(table)
        # Anyone can ask for this, so it must not spend what a group keeps for its moves.
        self.wake(table, urgent=table.feed.message_id is None)

    def is_late(self, table: Table) -> bool:
        """Whether the result of a tap would be slow to show."""
        hanging = table.calling_since is not None and self._hands.uptime.now() - table.calling_since > LATE_SECONDS
        pacer = self._wire.pacer
        return table.failing or hanging or pacer.lag(table.chat_id) + pacer.backlog() > LATE_SECONDS

    def look(self, table: Table) -> Look:
        return Look(self._hands, table, 0 if table.is_group else 1, on_card=True)

    async def _deliver(self, table: Table) -> None:
        failures, refusals, crowded = 0, 0, False
        while _awaits_delivery(table):
            lane, crowded = table.chat_id, crowded or self.is_late(table)
            try:
                refusals = await self._take_turn(table, lane, refusals, merge=crowded)
                failures, table.failing = 0, False
            except (*PASSING, sqlite3.Error) as error:
                table.failing = True
                await self._wire.back_off(error, failures, lane)
                failures += 1

    async def _take_turn(self, table: Table, lane: int, refusals: int, *, merge: bool) -> int:
        """One call at most. Returns how many in a row have failed for no known reason."""
        async with self._wire.pacer.turn(lane, lambda: not table.urgent) as turn:
            if not _awaits_delivery(table) or table.chat_id != lane:
                turn.spent = False
                return refusals
            standing, urgent = _standing(table), table.urgent
            table.changed = table.urgent = False
            table.calling_since = self._hands.uptime.now()
            try:
                turn.spent, done = await self._pages.advance(self.look(table), merge=merge, bare=refusals > 0)
                urgent = urgent and not done
            except (*PASSING, sqlite3.Error):
                raise
            except Exception as error:
                # The news of an upgrade or of the bot's return may overtake a refusal that it has made obsolete.
                if _standing(table) != standing or table.erased or self._adapt(table, error):
                    return refusals
                self._retreat(table, error, refusals)
                return refusals + 1
            finally:
                table.calling_since, table.urgent = None, table.urgent or urgent
        return 0

    def _adapt(self, table: Table, error: Exception) -> bool:
        if isinstance(error, TelegramMigrateToChat):
            self._registry.move(table, error.migrate_to_chat_id, table.thread_id)
        elif says(error, *_TOPIC_IS_GONE):
            self._registry.set_reach(table, "lost")
        elif isinstance(error, TelegramForbiddenError) or says(error, *_CHAT_IS_SHUT):
            self._registry.set_reach(table, "shut")
        elif says(error, *_CARD_IS_GONE) and table.feed.message_id is not None:
            table.feed.message_id = None
        else:
            return False
        return True

    def _retreat(self, table: Table, error: Exception, refusals: int) -> None:
        """First the page goes bare, then as a new message, and then the table waits for a tap or a command."""
        if isinstance(error, TelegramAPIError):
            # What follows "can't parse" may quote the text.
            log.error("Telegram refuses the card of table %d: %s", table.id, error.message.partition(": can")[0])
        else:
            log.error("The card of table %d cannot be drawn", table.id, exc_info=error)
        if refusals == 1:
            table.feed.message_id = None
        elif refusals > 1:
            self._registry.set_reach(table, "shut")


def _awaits_delivery(table: Table) -> bool:
    return table.owed and table.reach == "open" and not table.erased


def _standing(table: Table) -> tuple[int, int, int]:
    return table.chat_id, table.thread_id, table.feed.repost
