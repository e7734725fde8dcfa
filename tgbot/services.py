"""The parts of a running bot are connected here, and its features are told what happens."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar, cast
from zoneinfo import ZoneInfo

from aiogram import Bot
from aiogram.client.session.middlewares.base import NextRequestMiddlewareType
from aiogram.methods import Response, SendMessage, TelegramMethod

from engine.actions import Action, Actor
from engine.content import Content
from tgbot.delivery import bot_profile, markup, places
from tgbot.delivery.attachments import Attachments
from tgbot.delivery.cards import Cards
from tgbot.delivery.consoles import Consoles
from tgbot.delivery.feeds import Feeds
from tgbot.delivery.notes import Notes
from tgbot.delivery.pages import Outlets
from tgbot.delivery.panels import Panels
from tgbot.delivery.prompts import Prompts
from tgbot.delivery.workshop import Workshop
from tgbot.runtime.clock import Calendar, Clock, Timetable, Uptime
from tgbot.runtime.tasks import Tasks
from tgbot.settings import Settings
from tgbot.storage.flushing import Flusher
from tgbot.storage.store import Store
from tgbot.tables import housekeeping
from tgbot.tables.committer import Committer, Step
from tgbot.tables.deadlines import Deadlines
from tgbot.tables.heartbeat import Heartbeat
from tgbot.tables.late_cards import LateCards
from tgbot.tables.library import Library
from tgbot.tables.registry import Registry
from tgbot.tables.table import Table
from tgbot.telegram.calling import Telegram
from tgbot.telegram.classic_switch import ClassicSwitch
from tgbot.telegram.pacer import SPECTATORS, Pacer
from tgbot.telegram.private_topics import PrivateTopics
from tgbot.telegram.replies import Replies
from tgbot.telegram.server import Server
from tgbot.telegram.statuses import Status, Statuses
from tgbot.ui.context import BotInfo
from tgbot.ui.contexts import Contexts
from tgbot.ui.elements import Screen
from tgbot.ui.registry import CardScreen

T = TypeVar("T")

LIVE_GAME_SECONDS = 600
"""A table that has acted within this time may need all of its chat's messages."""
VISIBLE_SHIFT = 1 / 50
"""A countdown is drawn again if it has moved by more than this share of what is left on it."""


def _nothing(*_: object) -> None:
    pass


@dataclass(frozen=True)
class Feature:
    """A feature lists here what it does by itself. Its screens, commands and buttons are registered by decorators."""

    on_start: Callable[["Services"], None] = _nothing
    """This hook takes up what the feature owed when the bot last stopped."""
    on_beat: Callable[["Services"], None] = _nothing
    """This hook runs every few seconds, for work that goes by uptime."""
    by_the_hour: Mapping[int | str, Callable[["Services"], None]] = field(default_factory=dict)
    """Each job runs at that hour of the operator's day, and also at every start, in case its hour was missed."""
    before_person: Callable[["Services", Table], None] = _nothing
    """This hook runs before anyone's tap or command at a table."""
    before_move: Callable[["Services", Table, Actor, Action], None] = _nothing
    """This hook may raise `Refused`, or commit an action of its own first."""
    on_move: Callable[["Services", Step], None] = _nothing
    """This hook runs inside the move's transaction, so what it writes stands or falls with the move."""
    on_card_shown: Callable[["Services", Table], None] = _nothing
    """This hook runs whenever a table's chat has its card up to date."""
    on_renamed: Callable[["Services", int, str], None] = _nothing
    """This hook gets the id and the name of a user whom their table knew by another name, or not at all."""
    on_left_chat: Callable[["Services", int, int], None] = _nothing
    """This hook gets the ids of a group and a user who has left it."""
    on_status: Callable[["Services", int, int, Status], None] = _nothing
    """This hook gets the ids of a group and a user, and what Telegram has just said of that user there."""
    on_bar_changed: Callable[["Services", int, int], None] = _nothing
    """This hook gets the ids of a group and a user who has been barred there, or let back."""
    on_chat_moved: Callable[["Services", int, int], None] = _nothing
    """This hook gets the old and the new id of a group that has become a supergroup."""
    erase_user: Callable[["Services", int], None] = _nothing
    """This hook deletes the feature's data about a user. By then their solo tables are gone, but their seats remain."""
    work_rows: tuple[str, ...] = ()
    """A row in one of these database tables makes the feature load its `table_id` with no update to ask for it."""


class Services:
    def __init__(
        self,
        settings: Settings,
        store: Store,
        bot: Bot,
        content: Content | None,
        clock: Clock,
        seeds: Callable[[], str],
        features: Sequence[Feature],
        card: CardScreen,
        *,
        flood_limits: bool = True,
    ) -> None:
        self.store, self.clock, self.seeds, self.features = store, clock, seeds, features
        self.guards_every_tap = settings.silence_pacing
        """When this is false, a double tap's second half is refused only if it could not be taken back."""
        self._own_parts: dict[object, Any] = {}

        self.uptime = uptime = Uptime(clock, store.last_uptime())
        self.calendar = Calendar(clock, ZoneInfo(settings.silence_timezone))
        self.flusher = Flusher(store.path, enabled=settings.silence_sync == "full")
        self.library = library = Library(store)
        library.install(content, [name for it in features for name in it.work_rows])
        self.registry = registry = Registry(store, library, uptime, seeds)
        self.committer = Committer(store, library, uptime, self)
        self.deadlines = Deadlines(store, registry, self.committer, uptime, clock)
        self._late_cards = late_cards = LateCards(registry, uptime, lambda table: self.consoles.refresh(table))
        self.heartbeat = Heartbeat(store, registry.pending, late_cards, self.deadlines, uptime, clock)
        uptime.on_resume, self.heartbeat.on_beat = self._on_resume, self._on_beat
        registry.on_chat_moved = self._on_chat_moved

        self.tasks = tasks = Tasks()
        self.server = Server(settings.silence_classic)
        self.pacer = Pacer(clock, tasks, settings.silence_rate, enabled=settings.silence_pacing and flood_limits)
        self.telegram = telegram = Telegram(bot, self.server, self.pacer, clock)
        self.replies, self.private_topics = Replies(telegram, tasks, clock), PrivateTopics()
        bot.session.middleware(self._flush_first)
        bot.session.middleware(self.private_topics)
        bot.session.middleware(ClassicSwitch(telegram, tasks, is_telegram=settings.bot_api_url is None))

        self.statuses = Statuses(telegram, clock, self.on_status)
        self.contexts = contexts = Contexts(store, library, BotInfo(uptime, self.calendar, self.server, self.statuses))
        self.feeds = Feeds(store, registry.pending)
        self.prompts = prompts = Prompts(store, bot, uptime)
        outlets = Outlets(telegram, prompts, self.replies, tasks, card, self._on_card_arrived)
        self.cards = Cards(contexts, registry, self.feeds, outlets, late_cards, clock)
        self.panels = Panels(contexts, telegram, prompts, tasks, clock)
        self.consoles = Consoles(store, self.panels, telegram, tasks)
        self.notes = Notes(store, registry, contexts, self.feeds, telegram, self.panels, prompts, tasks)
        self.attachments = Attachments(telegram, tasks, self.cards, clock)
        self.workshop = Workshop(store, library, contexts)
        self.child_turn = asyncio.Lock()
        """Whoever runs a child process holds this, since each takes 60 MB or more. Each kind of work joins it from a
        queue of its own, and so waits for one job of another kind at most."""

    def part(self, kind: Callable[["Services"], T]) -> T:
        """Returns this bot's one object of a feature's class, which is made on first use."""
        if kind not in self._own_parts:
            self._own_parts[kind] = kind(self)
        return cast(T, self._own_parts[kind])

    def sharer(self, chat_id: int, user_id: int) -> int:
        """Returns whose share of the chat's messages this person spends: their own, or that of all spectators."""
        since = self.uptime.now() - LIVE_GAME_SECONDS
        tables = self.registry.get_many(self.store.tables.active_in(chat_id, since)) if chat_id < 0 else []
        watches = any(it.is_on_station for it in tables) and not any(it.has_place_for(user_id) for it in tables)
        return SPECTATORS if watches and not self.statuses.is_admin(chat_id, user_id) else user_id

    def allow_extra(self, chat_id: int, user_id: int) -> bool:
        return self.pacer.allow_extra(chat_id, self.sharer(chat_id, user_id))

    def set_menu(self, chat_id: int, language: str) -> None:
        self.tasks.latest(("menu", chat_id), lambda: bot_profile.set_menu(self.telegram, self.store, chat_id, language))

    def reword(self, table: Table) -> None:
        """Redraws the table's card and console after a name or a text has changed outside its log."""
        table.text_version += 1
        self.cards.refresh(table, urgent=False)
        self.consoles.refresh(table)

    async def announce(self, table: Table, screen: Screen, *, silent: bool = False) -> None:
        """Sends a message of its own to the table's chat, in one unpaced call that raises whatever Telegram answers."""
        if table.reach == "open" and not table.erased:
            message = SendMessage(text=screen.text, disable_notification=silent or None, **places.address(table))
            await self.telegram.bot(markup.attach(message, markup.keyboard(self.contexts.for_card(table), screen.rows)))

    def timetable(self) -> Timetable:
        jobs = [(hour, partial(job, self)) for it in self.features for hour, job in it.by_the_hour.items()]
        jobs.append(("*", partial(housekeeping.forget_old_rows, self.store, self.uptime, self.clock)))
        return [(self.calendar.cron(hour), job) for hour, job in jobs]

    def resume(self) -> None:
        """Delivers what was owed when the bot last stopped."""
        for table in self.registry.get_many(self.store.tables.behind()):
            self.cards.refresh(table)
            self.consoles.refresh(table)
        for user_id in self.store.notes.recipients():
            self.notes.deliver(user_id)
        for feature in self.features:
            feature.on_start(self)
        for _, job in self.timetable():
            job()

    # The committer calls these four.

    def before_person(self, table: Table) -> None:
        for feature in self.features:
            feature.before_person(self, table)

    def before_move(self, table: Table, actor: Actor, action: Action) -> None:
        for feature in self.features:
            feature.before_move(self, table, actor, action)

    def on_move(self, step: Step) -> None:
        for feature in self.features:
            feature.on_move(self, step)
        self.feeds.note_posts(step)

    def after_move(self, step: Step) -> None:
        table = step.table
        self.flusher.note_commit()
        self.deadlines.watch(table.due_at())
        if step.typed and step.typed.source and step.typed.source.album:
            table.await_album(self.clock.now())
        self.feeds.add_move(table, step.move)
        if step.is_only_a_pick:
            self.cards.show_ticks(table)
        else:
            self.cards.refresh(table, urgent=step.is_urgent)
        self.consoles.refresh(table)
        for follow_up in step.afterwards:
            follow_up()

    async def _flush_first(
        self, make_request: NextRequestMiddlewareType[T], bot: Bot, method: TelegramMethod[T]
    ) -> Response[T]:
        """Any call may tell of a move or confirm its update, so the move must be on the disk by then."""
        self.flusher.flush()
        return await make_request(bot, method)

    def _on_beat(self) -> None:
        for feature in self.features:
            feature.on_beat(self)

    def on_status(self, chat_id: int, user_id: int, status: Status) -> None:
        for feature in self.features:
            feature.on_status(self, chat_id, user_id, status)

    def _on_chat_moved(self, old: int, new: int) -> None:
        for feature in self.features:
            feature.on_chat_moved(self, old, new)

    def _on_card_arrived(self, table: Table, decision: int) -> None:
        self._late_cards.end(table)
        self.deadlines.card_arrived(table, decision)
        for feature in self.features:
            feature.on_card_shown(self, table)

    def _on_resume(self, lost: float) -> None:
        """Deadlines stood still for `lost` seconds, so the cards on which that would show are drawn again."""
        for table in self.registry.get_many(self.store.tables.due_by(self.uptime.now() + lost / VISIBLE_SHIFT)):
            self.cards.refresh(table, urgent=False)
            self.consoles.refresh(table)
