"""Everything that a running bot consists of, wired together."""

from collections.abc import Callable

from aiogram import Bot

from engine.content import Content
from tgbot.clock import Clock, Uptime
from tgbot.delivery.cards import Cards
from tgbot.delivery.consoles import Consoles
from tgbot.delivery.notes import Notes
from tgbot.delivery.pacer import Pacer
from tgbot.delivery.panels import Panels
from tgbot.delivery.tasks import Tasks
from tgbot.delivery.wire import Wire
from tgbot.screens.parts import Stagehands
from tgbot.settings import Settings
from tgbot.storage import Store
from tgbot.tables.deadlines import Deadlines
from tgbot.tables.dealer import Change, Dealer
from tgbot.tables.library import Library
from tgbot.tables.registry import Registry
from tgbot.uploads.examiner import Examiner


class Services:
    def __init__(
        self, settings: Settings, store: Store, bot: Bot, content: Content, clock: Clock, seeds: Callable[[], str]
    ) -> None:
        self.store, self.classic = store, settings.silence_classic
        self.uptime = Uptime(clock, store.last_uptime())
        self.library = Library(store)
        self.library.install(content)
        self.registry = Registry(store, self.library, self.uptime, seeds)
        self.dealer = Dealer(store, self.library, self.uptime, self._tell)
        self.deadlines = Deadlines(store, self.registry, self.dealer, self.uptime)

        hands = Stagehands(store, self.library, self.uptime, self.classic, lambda: self.wire.link("true", "startgroup"))
        self.tasks = Tasks()
        self.pacer = Pacer(clock, enabled=settings.silence_pacing)
        self.wire = Wire(bot, self.pacer, clock)
        self.cards = Cards(hands, self.registry, self.wire, self.tasks, self.deadlines.watch)
        self.panels = Panels(hands, self.wire, self.tasks)
        self.consoles = Consoles(store, self.panels, self.wire, self.tasks)
        self.notes = Notes(store, self.registry, self.wire, self.panels, self.tasks)
        self.examiner = Examiner()

    def _tell(self, change: Change) -> None:
        self.deadlines.watch(change.table.due_at())
        self.cards.wake(change.table, urgent=change.urgent)
        self.consoles.refresh(change.table)
        for user_id in change.notified:
            self.notes.wake(user_id)

    def refresh_countdowns(self, lost: float) -> None:
        """Deadlines stood still for `lost` seconds, so the cards on which that would show are drawn again."""
        for table in self.registry.sound(self.store.tables.due_by(self.uptime.now() + 50 * lost)):
            self.cards.wake(table, urgent=False)

    def resume(self) -> None:
        """Deliver what was owed when the bot last stopped."""
        for table in self.registry.sound(self.store.tables.owed()):
            self.cards.wake(table)
        for user_id in self.store.mail.awaiting_notes():
            self.notes.wake(user_id)
