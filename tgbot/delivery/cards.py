"""This module brings each table's chat up to date. It decides when to call, and what follows when a call fails."""

import logging
import sqlite3
from dataclasses import dataclass
from math import inf
from weakref import WeakKeyDictionary

from aiogram.exceptions import TelegramAPIError, TelegramForbiddenError, TelegramMigrateToChat

from tgbot.delivery import post_sender
from tgbot.delivery.feeds import Feed, Feeds
from tgbot.delivery.pages import Outlets, PageSender
from tgbot.runtime.clock import Clock
from tgbot.tables.late_cards import LateCards
from tgbot.tables.registry import Registry
from tgbot.tables.table import Table
from tgbot.telegram.calling import PLACE_IS_GONE, TRANSIENT_ERRORS, error_mentions
from tgbot.telegram.failures import reason
from tgbot.telegram.pacer import Priority
from tgbot.ui import routing
from tgbot.ui.contexts import Contexts
from tgbot.ui.routes import Route

log = logging.getLogger(__name__)
LATE_SECONDS = 1
TICK_SECONDS = 7
POST_PATIENCE = 30
CLOSING_PATIENCE = 8
"""A post, and the closing of a full card, wait this many seconds for a spare call, and then take one of the card's."""
_CARD_IS_GONE = ("message to edit not found", "message can't be edited", "MESSAGE_ID_INVALID")
_CHAT_IS_SHUT = ("TOPIC_CLOSED", "chat not found", "not enough rights", "CHAT_WRITE_FORBIDDEN", "have no rights")


@dataclass
class _Attempts:
    """This records how the calls for one table are going."""

    urgent: bool = False
    calling_since: float | None = None
    failing: bool = False
    """The last call met a transient error."""
    post_due: float = inf
    closing_due: float = inf


class Cards:
    def __init__(
        self,
        contexts: Contexts,
        registry: Registry,
        feeds: Feeds,
        outlets: Outlets,
        late_cards: LateCards,
        clock: Clock,
    ) -> None:
        self._contexts, self._registry, self._feeds = contexts, registry, feeds
        self._outlets, self._telegram, self._tasks = outlets, outlets.telegram, outlets.tasks
        self._late_cards, self._clock = late_cards, clock
        self._attempts: WeakKeyDictionary[Table, _Attempts] = WeakKeyDictionary()

    def refresh(self, table: Table, *, urgent: bool = True) -> None:
        """Brings the table's chat up to date. Unless it is `urgent`, it leaves a group's reserve of messages alone."""
        attempts = self._attempts.setdefault(table, _Attempts())
        attempts.urgent = attempts.urgent or urgent
        self._feeds.of(table).mark_behind()
        if urgent:
            self._late_cards.begin(table)
            self._telegram.pacer.reconsider()
        self._tasks.latest(("card", table.id), lambda: self._deliver(table, attempts))

    def show_ticks(self, table: Table) -> None:
        """Shows who has picked. A toast has told each of them already, so the picks of a few seconds share one edit."""
        decision = table.decision

        async def refresh_soon() -> None:
            await self._clock.sleep(TICK_SECONDS)
            if table.decision == decision:
                self.refresh(table, urgent=False)

        if not self._telegram.pacer.enabled:
            self.refresh(table, urgent=False)
        elif not self._tasks.is_busy(key := ("ticks", table.id, decision)):
            self._tasks.latest(key, refresh_soon)

    def repost(self, table: Table, menu: Route | None = None, notice: str = "", *, asked: bool = False) -> None:
        """Sends the card again at the bottom of the chat. By post it stays, unless someone has `asked` for it."""
        feed = self._feeds.of(table)
        feed.set_menu(menu)
        feed.set_notice(notice)
        if asked or not table.is_by_post:
            feed.ask_repost()
        # Anyone can ask for this, so it must not spend what a group keeps for its moves.
        self.refresh(table, urgent=feed.message_id is None)

    def show_menu(self, table: Table, menu: Route | None) -> None:
        feed = self._feeds.of(table)
        is_prompt = menu is not None and routing.prompt_of(menu) is not None
        if is_prompt and not self._outlets.prompts.is_newest(table.chat_id, feed.message_id):
            self.repost(table, menu)
        elif menu != feed.menu:
            feed.set_menu(menu)
            self.refresh(table)

    def is_late(self, table: Table) -> bool:
        """Tells whether the result of a tap would be slow to show."""
        attempts, pacer = self._attempts.get(table) or _Attempts(), self._telegram.pacer
        hanging = attempts.calling_since is not None and self._clock.now() - attempts.calling_since > LATE_SECONDS
        wait = pacer.lag(table.chat_id) + pacer.backlog(Priority.MOVE if table.is_group else Priority.SOLO_MOVE)
        return attempts.failing or hanging or wait > LATE_SECONDS

    def _start_patience(self, table: Table, attempts: _Attempts) -> None:
        feed, now = self._feeds.of(table), self._clock.now()
        attempts.post_due = min(attempts.post_due, now + POST_PATIENCE) if feed.posts else inf
        attempts.closing_due = min(attempts.closing_due, now + CLOSING_PATIENCE) if feed.full_cards else inf

    def _priority(self, table: Table, feed: Feed, attempts: _Attempts) -> Priority:
        if not table.is_group:
            is_new_game = table.decision <= 1
            return Priority.SOLO_MOVE if attempts.urgent and not is_new_game else Priority.ANSWER
        if attempts.urgent or feed.parts_sent or min(attempts.post_due, attempts.closing_due) <= self._clock.now():
            return Priority.MOVE
        return Priority.ANSWER if feed.behind or feed.full_cards or feed.uncalled else Priority.POST

    def _needs_a_call(self, table: Table) -> bool:
        return table.reach == "open" and not table.erased and self._feeds.of(table).is_owed

    async def _deliver(self, table: Table, attempts: _Attempts) -> None:
        failures, refusals, late = 0, 0, False
        while self._needs_a_call(table):
            await self._telegram.wait_until(lambda: table.album_until)
            chat_id, late = table.chat_id, late or self.is_late(table)
            if attempts.urgent:
                self._late_cards.begin(table)
            self._start_patience(table, attempts)
            try:
                await self._ask_about_authors(table)
                refusals = await self._call_once(table, attempts, refusals, late=late)
                failures, attempts.failing = 0, False
            except (*TRANSIENT_ERRORS, sqlite3.Error) as error:
                attempts.failing = True
                await self._telegram.back_off(error, failures, chat_id)
                failures += 1
        self._late_cards.end(table)

    async def _ask_about_authors(self, table: Table) -> None:
        """The words of someone who has been banned since must not go out, and a large group tells nobody of a ban."""
        if table.is_group and (authors := self._feeds.of(table).authors()):
            await self._contexts.bot.statuses.learn(table.chat_id, filter(None, map(table.user_at, authors)))

    async def _call_once(self, table: Table, attempts: _Attempts, refusals: int, *, late: bool) -> int:
        """Returns how many calls in a row have failed for no known reason."""
        chat_id, feed = table.chat_id, self._feeds.of(table)
        async with self._telegram.pacer.turn(chat_id, lambda: self._priority(table, feed, attempts)) as turn:
            if not self._needs_a_call(table) or table.chat_id != chat_id or table.album_until > self._clock.now():
                turn.spent = False
                return refusals
            before, attempts.calling_since = (table.placement, feed.reposts), self._clock.now()
            try:
                turn.spent = await self._send_next(table, feed, attempts, late=late, bare=refusals > 0)
            except (*TRANSIENT_ERRORS, sqlite3.Error):
                raise
            except Exception as error:
                # If the table has moved or the bot is back in the chat by now, the refusal no longer applies.
                if (table.placement, feed.reposts) != before or table.erased or self._handle_known(table, error):
                    return refusals
                self._handle_unknown(table, error, refusals)
                return refusals + 1
            finally:
                attempts.calling_since = None
        return 0

    async def _send_next(self, table: Table, feed: Feed, attempts: _Attempts, *, late: bool, bare: bool) -> bool:
        """Sends one of the things that the chat is owed, and tells whether that took a call. A post or a closing
        goes before the card only if that costs the card no wait, or if it has waited long enough."""
        ui, pacer, now = self._contexts.for_card(table), self._telegram.pacer, self._clock.now()
        can_afford, tight = not pacer.lag(table.chat_id, Priority.POST), late or pacer.is_tight(table.chat_id)
        is_due = feed.posts and (feed.parts_sent or can_afford or attempts.post_due <= now)
        # When calls are tight, pages share a message, and no picture could stand between them.
        if is_due and (tight or not feed.picture_is_early):
            called = await post_sender.send_next_part(self._outlets, table, feed, ui, bare=bare)
            attempts.post_due, attempts.urgent = inf, attempts.urgent or called
            return called
        if feed.uncalled and not feed.behind:
            return await post_sender.send_call(self._telegram, table, feed, ui)
        sender = PageSender(self._outlets, table, feed, ui)
        if feed.full_cards and (attempts.closing_due <= now or not feed.behind):
            return await sender.close_full_card()
        feed.drawing_begins()
        urgent, attempts.urgent = attempts.urgent, False
        self._late_cards.begin(table)
        try:
            called, done = await sender.send_next(tight=tight, bare=bare)
            # A closed page takes the buttons away, so the card must follow at once, whatever had moved the game.
            urgent = (urgent or called) and not done
        finally:
            attempts.urgent = attempts.urgent or urgent
        return called

    def _handle_known(self, table: Table, error: Exception) -> bool:
        feed = self._feeds.of(table)
        if isinstance(error, TelegramMigrateToChat):
            self._registry.move(table, error.migrate_to_chat_id, table.thread_id)
        elif error_mentions(error, *PLACE_IS_GONE):
            self._registry.set_reach(table, "lost")
        elif isinstance(error, TelegramForbiddenError) or error_mentions(error, *_CHAT_IS_SHUT):
            self._registry.set_reach(table, "shut")
        elif error_mentions(error, *_CARD_IS_GONE) and feed.message_id is not None:
            feed.message_lost()
        else:
            return False
        return True

    def _handle_unknown(self, table: Table, error: Exception, refusals: int) -> None:
        """Tries a bare page first and a new message next. After that, the table waits for a tap or a command."""
        if isinstance(error, TelegramAPIError):
            log.error("Telegram refuses the card of table %d: %s", table.id, reason(error))
        else:
            log.error("The card of table %d cannot be drawn", table.id, exc_info=error)
        if refusals == 1:
            self._feeds.of(table).message_lost()
        elif refusals > 1:
            self._registry.set_reach(table, "shut")
