"""Brings each table's chat up to date: when a call is made, and what follows when one fails."""

import logging
import sqlite3
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from aiogram.exceptions import TelegramAPIError, TelegramForbiddenError, TelegramMigrateToChat

from tgbot.clock import Clock
from tgbot.contexts import Contexts
from tgbot.delivery.card_record import CardRecords
from tgbot.delivery.failures import reason
from tgbot.delivery.pacer import Priority
from tgbot.delivery.pages import Outlets, PageSender
from tgbot.delivery.places import PLACE_IS_GONE
from tgbot.delivery.telegram import TRANSIENT_ERRORS, error_mentions
from tgbot.screens import routing
from tgbot.screens.routes import Route
from tgbot.tables.holds import Holds
from tgbot.tables.registry import Registry
from tgbot.tables.table import Table

log = logging.getLogger(__name__)
LATE_SECONDS = 1
_CARD_IS_GONE = ("message to edit not found", "message can't be edited", "MESSAGE_ID_INVALID")
_CHAT_IS_SHUT = ("TOPIC_CLOSED", "chat not found", "not enough rights", "CHAT_WRITE_FORBIDDEN", "have no rights")


@dataclass
class _Attempts:
    """How the calls for one table are going."""

    urgent: bool = False
    calling_since: float | None = None
    failing: bool = False
    """The last call met a transient error."""

    def priority(self) -> Priority:
        return Priority.MOVE if self.urgent else Priority.ANSWER


class Cards:
    def __init__(
        self,
        contexts: Contexts,
        registry: Registry,
        records: CardRecords,
        outlets: Outlets,
        holds: Holds,
        clock: Clock,
    ) -> None:
        self._contexts, self._registry, self._records = contexts, registry, records
        self._outlets, self._telegram, self._tasks = outlets, outlets.telegram, outlets.tasks
        self._holds, self._clock = holds, clock
        self._attempts: WeakKeyDictionary[Table, _Attempts] = WeakKeyDictionary()

    def refresh(self, table: Table, *, urgent: bool = True) -> None:
        """One that is not urgent leaves a group's reserve of messages alone."""
        attempts = self._attempts.setdefault(table, _Attempts())
        attempts.urgent = attempts.urgent or urgent
        self._records.of(table).mark_behind()
        if urgent:
            self._holds.begin(table)
        self._tasks.latest(("card", table.id), lambda: self._deliver(table, attempts))

    def repost(self, table: Table, menu: Route | None = None, notice: str = "") -> None:
        """Send the card again at the bottom of the chat."""
        record = self._records.of(table)
        record.set_menu(menu)
        record.set_notice(notice)
        record.ask_repost()
        # Anyone can ask for this, so it must not spend what a group keeps for its moves.
        self.refresh(table, urgent=record.message_id is None)

    def show_menu(self, table: Table, menu: Route | None) -> None:
        record = self._records.of(table)
        is_prompt = menu is not None and routing.prompt_of(menu) is not None
        if is_prompt and not self._outlets.prompts.is_newest(table.chat_id, record.message_id):
            self.repost(table, menu)
        elif menu != record.menu:
            record.set_menu(menu)
            self.refresh(table)

    def is_late(self, table: Table) -> bool:
        """Whether the result of a tap would be slow to show."""
        attempts, pacer = self._attempts.get(table) or _Attempts(), self._telegram.pacer
        hanging = attempts.calling_since is not None and self._clock.now() - attempts.calling_since > LATE_SECONDS
        return attempts.failing or hanging or pacer.lag(table.chat_id) + pacer.backlog() > LATE_SECONDS

    def _needs_a_call(self, table: Table) -> bool:
        return table.reach == "open" and not table.erased and self._records.of(table).behind

    async def _deliver(self, table: Table, attempts: _Attempts) -> None:
        failures, refusals, late = 0, 0, False
        while self._needs_a_call(table):
            chat_id, late = table.chat_id, late or self.is_late(table)
            if attempts.urgent:
                self._holds.begin(table)
            try:
                refusals = await self._call_once(table, attempts, refusals, late=late)
                failures, attempts.failing = 0, False
            except (*TRANSIENT_ERRORS, sqlite3.Error) as error:
                attempts.failing = True
                await self._telegram.back_off(error, failures, chat_id)
                failures += 1
        self._holds.end(table)

    async def _call_once(self, table: Table, attempts: _Attempts, refusals: int, *, late: bool) -> int:
        """Returns how many calls in a row have failed for no known reason."""
        chat_id, record = table.chat_id, self._records.of(table)
        async with self._telegram.pacer.turn(chat_id, attempts.priority) as turn:
            if not self._needs_a_call(table) or table.chat_id != chat_id:
                turn.spent = False
                return refusals
            before, urgent = (table.placement, record.reposts), attempts.urgent
            record.drawing_begins()
            attempts.urgent, attempts.calling_since = False, self._clock.now()
            self._holds.begin(table)
            try:
                ui = self._contexts.for_card(table)
                sender = PageSender(self._outlets, table, record, ui)
                tight = late or self._telegram.pacer.is_tight(chat_id)
                turn.spent, done = await sender.send_next(tight=tight, bare=refusals > 0)
                urgent = urgent and not done
            except (*TRANSIENT_ERRORS, sqlite3.Error):
                raise
            except Exception as error:
                # If the table has moved or the bot is back in the chat by now, the refusal no longer applies.
                if (table.placement, record.reposts) != before or table.erased or self._handle_known(table, error):
                    return refusals
                self._handle_unknown(table, error, refusals)
                return refusals + 1
            finally:
                attempts.calling_since, attempts.urgent = None, attempts.urgent or urgent
        return 0

    def _handle_known(self, table: Table, error: Exception) -> bool:
        record = self._records.of(table)
        if isinstance(error, TelegramMigrateToChat):
            self._registry.move(table, error.migrate_to_chat_id, table.thread_id)
        elif error_mentions(error, *PLACE_IS_GONE):
            self._registry.set_reach(table, "lost")
        elif isinstance(error, TelegramForbiddenError) or error_mentions(error, *_CHAT_IS_SHUT):
            self._registry.set_reach(table, "shut")
        elif error_mentions(error, *_CARD_IS_GONE) and record.message_id is not None:
            record.message_lost()
        else:
            return False
        return True

    def _handle_unknown(self, table: Table, error: Exception, refusals: int) -> None:
        """First the page goes bare, then as a new message, and then the table waits for a tap or a command."""
        if isinstance(error, TelegramAPIError):
            log.error("Telegram refuses the card of table %d: %s", table.id, reason(error))
        else:
            log.error("The card of table %d cannot be drawn", table.id, exc_info=error)
        if refusals == 1:
            self._records.of(table).message_lost()
        elif refusals > 1:
            self._registry.set_reach(table, "shut")
