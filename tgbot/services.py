"""The parts of a running bot, and how they are connected."""

from collections.abc import Callable
from typing import TypeVar
from zoneinfo import ZoneInfo

from aiogram import Bot
from aiogram.client.session.middlewares.base import NextRequestMiddlewareType
from aiogram.methods import Response, TelegramMethod

from engine.content import Content
from tgbot.clock import Clock, Uptime
from tgbot.contexts import Contexts
from tgbot.days import Calendar
from tgbot.delivery import bot_profile
from tgbot.delivery.attachments import Attachments
from tgbot.delivery.card_record import CardRecords
from tgbot.delivery.cards import Cards
from tgbot.delivery.classic_switch import ClassicSwitch
from tgbot.delivery.consoles import Consoles
from tgbot.delivery.notes import Notes
from tgbot.delivery.pacer import Pacer
from tgbot.delivery.pages import Outlets
from tgbot.delivery.panels import Panels
from tgbot.delivery.private_topics import PrivateTopics
from tgbot.delivery.prompt_record import PromptRecord
from tgbot.delivery.records import RecordBuilder
from tgbot.delivery.reminders import Reminders
from tgbot.delivery.replies import Replies
from tgbot.delivery.tasks import Tasks
from tgbot.delivery.telegram import Telegram
from tgbot.delivery.upload_answers import UploadAnswers
from tgbot.screens.context import BotInfo
from tgbot.settings import Settings
from tgbot.storage import Store
from tgbot.storage.flushing import Flusher
from tgbot.tables import earlier_logs
from tgbot.tables.calls import Calls
from tgbot.tables.committer import Change, Committer
from tgbot.tables.daily import DailyStation
from tgbot.tables.deadlines import Deadlines
from tgbot.tables.erasure import UploadEraser
from tgbot.tables.heartbeat import Heartbeat
from tgbot.tables.holds import Holds
from tgbot.tables.journeys import Journeys
from tgbot.tables.library import Library
from tgbot.tables.rankings import Rankings
from tgbot.tables.registry import Registry
from tgbot.tables.table import Table

T = TypeVar("T")

VISIBLE_SHIFT = 1 / 50
"""A countdown is drawn again if it has moved by more than this share of what is left on it."""


class Services:
    def __init__(
        self,
        settings: Settings,
        store: Store,
        bot: Bot,
        content: Content,
        clock: Clock,
        seeds: Callable[[], str],
        *,
        flood_limits: bool,
    ) -> None:
        self.store, self.clock = store, clock
        self.guards_every_tap = settings.silence_pacing
        """Without it, only a tap that cannot be taken back is refused as the second half of a double tap."""
        self.flusher = Flusher(store.path, enabled=settings.silence_sync == "full")
        bot.session.middleware(self._flush_first)
        self.private_topics = PrivateTopics()
        bot.session.middleware(self.private_topics)
        self.uptime = uptime = Uptime(clock, store.last_uptime())
        self.library = library = Library(store)
        library.install(content)
        self.registry = registry = Registry(store, library, uptime, seeds)
        self.calendar = calendar = Calendar(clock, ZoneInfo(settings.silence_timezone))
        self.rankings, self.calls = Rankings(store, calendar), Calls(store, uptime)
        earlier_logs.read_all(store, library, self.rankings)
        self.committer = Committer(store, library, uptime, calendar, self._on_change)
        self.daily = DailyStation(store, library, registry, self.committer, calendar, seeds)
        self.journeys = Journeys(store, registry, self.committer, uptime)
        self.upload_eraser = UploadEraser(store, library, registry, self.committer)
        self.deadlines = Deadlines(store, registry, self.committer, uptime, clock)
        self.holds = holds = Holds(registry, uptime, lambda table: self.consoles.refresh(table))
        self.heartbeat = Heartbeat(store, registry.pending, holds, self.deadlines, uptime, clock)
        uptime.on_resume, self.heartbeat.on_beat = self._on_resume, self._on_beat

        self.tasks = tasks = Tasks()
        self.pacer = Pacer(clock, tasks, settings.silence_rate, enabled=settings.silence_pacing and flood_limits)
        self.telegram = telegram = Telegram(bot, self.pacer, clock)
        self.replies = Replies(telegram, tasks, clock)
        self._bot_info = bot_info = BotInfo(
            uptime,
            calendar,
            settings.silence_classic,
            lambda: telegram.link("true", "startgroup"),
            lambda: telegram.username,
        )
        bot.session.middleware(ClassicSwitch(bot_info, telegram, tasks, is_telegram=settings.bot_api_url is None))
        self.contexts = contexts = Contexts(store, library, bot_info)
        self.card_records = CardRecords(store, registry.pending)
        self.prompts = prompts = PromptRecord(store, bot, uptime)
        outlets = Outlets(telegram, prompts, self.replies, tasks, self._on_card_arrived)
        self.cards = Cards(contexts, registry, self.card_records, outlets, holds, clock)
        self.panels = Panels(contexts, telegram, prompts, tasks, clock)
        self.consoles = Consoles(store, self.panels, telegram, tasks)
        self.notes = Notes(store, registry, contexts, telegram, self.panels, prompts, tasks)
        self.attachments = Attachments(RecordBuilder(store, library, contexts), telegram, tasks, self.cards, clock)
        self.reminders = Reminders(store, registry, self.calls, contexts, telegram, tasks, calendar)
        self.upload_answers = UploadAnswers(store, library, registry, contexts, telegram, self.panels, tasks)

    @property
    def classic(self) -> bool:
        return self._bot_info.classic

    def set_menu(self, chat_id: int, language: str) -> None:
        self.tasks.latest(("menu", chat_id), lambda: bot_profile.set_menu(self.telegram, self.store, chat_id, language))

    def reword(self, table: Table) -> None:
        """A name or a text of this table has changed outside its log, so whatever shows it is drawn again."""
        table.text_version += 1
        self.cards.refresh(table, urgent=False)
        self.consoles.refresh(table)

    async def _flush_first(
        self, make_request: NextRequestMiddlewareType[T], bot: Bot, method: TelegramMethod[T]
    ) -> Response[T]:
        """Any call may tell of a move or confirm its update, so the move must be on the disk by then."""
        self.flusher.flush()
        return await make_request(bot, method)

    def _on_change(self, change: Change) -> None:
        self.flusher.note_commit()
        self.deadlines.watch(change.table.due_at())
        self.card_records.add_move(change.table, change.move)
        self.cards.refresh(change.table, urgent=change.urgent)
        self.consoles.refresh(change.table)
        for user_id in change.notified:
            self.notes.deliver(user_id)
        if change.calls_due:
            self.reminders.call(change.table)

    def _on_beat(self) -> None:
        self.daily.forget_past_days()
        for table in self.upload_eraser.erase_finished():
            self.reword(table)
        if self.uptime.running:
            self.reminders.look_at_the_time(self.uptime.now())

    def _on_card_arrived(self, table: Table, decision: int) -> None:
        self.holds.end(table)
        self.deadlines.card_arrived(table, decision)

    def _on_resume(self, lost: float) -> None:
        """Deadlines stood still for `lost` seconds, so the cards on which that would show are drawn again."""
        for table in self.registry.get_many(self.store.tables.due_by(self.uptime.now() + lost / VISIBLE_SHIFT)):
            self.cards.refresh(table, urgent=False)
            self.consoles.refresh(table)

    def resume(self) -> None:
        """Deliver what was owed when the bot last stopped."""
        for table in self.registry.get_many(self.store.tables.behind()):
            self.cards.refresh(table)
            self.consoles.refresh(table)
        for user_id in self.store.notes.recipients():
            self.notes.deliver(user_id)
        self.upload_answers.resume()
        self.reminders.resume()
