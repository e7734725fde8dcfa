"""Messages that someone has asked for: a call to a table, and a chat's daily post of results."""

from contextlib import suppress
from functools import partial

from aiogram.exceptions import TelegramBadRequest, TelegramMigrateToChat
from aiogram.methods import SendMessage

from engine import actions as act
from tgbot.contexts import Contexts
from tgbot.days import Calendar
from tgbot.delivery import markup, places
from tgbot.delivery.pacer import Priority
from tgbot.delivery.tasks import Tasks
from tgbot.delivery.telegram import API_ERRORS, Telegram, error_mentions
from tgbot.screens import top
from tgbot.screens.elements import Screen
from tgbot.screens.text import NOTIFIED_MENTIONS
from tgbot.storage import Store
from tgbot.storage.rows import Call
from tgbot.tables.calls import HOLD_SECONDS, Calls
from tgbot.tables.registry import Registry
from tgbot.tables.table import Table

DIGEST_HOUR = 9
"""The post about a day comes the next morning, when its last attempts have ended and people are awake."""
SILENCE_CHECK_SECONDS = 60
"""Each check loads the silent tables that have a waiting list, so it is not made on every heartbeat."""


class Reminders:
    def __init__(
        self,
        store: Store,
        registry: Registry,
        calls: Calls,
        contexts: Contexts,
        telegram: Telegram,
        tasks: Tasks,
        calendar: Calendar,
    ) -> None:
        self._store, self._registry, self._calls, self._contexts = store, registry, calls, contexts
        self._telegram, self._tasks, self._calendar = telegram, tasks, calendar
        self._posted_on, self._check_silence_at = 0, 0.0

    def call(self, table: Table) -> None:
        """Everyone who is due."""
        self._tasks.latest(("calls", table.id), lambda: self._call_all(table))

    def resume(self) -> None:
        for table in self._registry.get_many(self._store.calls.tables_owed()):
            self.call(table)

    def look_at_the_time(self, uptime: float) -> None:
        table_ids = self._store.calls.tables_with_lapsed_holds(uptime)
        if uptime >= self._check_silence_at:
            self._check_silence_at = uptime + SILENCE_CHECK_SECONDS
            table_ids += self._calls.maybe_abandoned()
        for table in self._registry.get_many(table_ids):
            if self._calls.move_the_line(table):
                self.call(table)
        now = self._calendar.now()
        if now.hour >= DIGEST_HOUR and self._posted_on != now.toordinal():
            self._posted_on = now.toordinal()
            for table_id, chat_id in self._store.rankings.digests_due(self._posted_on - 1):
                self._tasks.latest(
                    ("digest", chat_id), partial(self._post_digest, table_id, chat_id, self._posted_on - 1)
                )

    async def _call_all(self, table: Table) -> None:
        while due := [call for call in self._store.calls.at(table.id) if call.due]:
            seated = {table.user_at(seat) for seat in table.state.seats} if table.state.expedition else set()
            kind, aboard = due[0].kind, due[0].user_id in seated
            batch = [call for call in due if (call.kind, call.user_id in seated) == (kind, aboard)][:NOTIFIED_MENTIONS]
            with suppress(*API_ERRORS):
                send = partial(self._send, table, self._summons(table, batch, aboard=aboard))
                await self._telegram.call_with_retries(send, table.chat_id, tries=None)
            with self._store.atomic():
                for call in batch:
                    self._calls.told(call)

    def _summons(self, table: Table, calls: list[Call], *, aboard: bool) -> Screen:
        """Those who are `aboard` have set out with the party."""
        ui = self._contexts.for_card(table)
        seats = [member.seat for call in calls if (member := table.member(call.user_id))]
        if aboard:
            return Screen(ui.html("calls.aboard", seats=seats), [])
        text = ui.html(f"calls.{calls[0].kind}", seats=seats, seconds=HOLD_SECONDS[ui.view.pace], trip=ui.view.trip)
        return Screen(text, [[ui.button("join", act.Join(), "primary")]])

    async def _post_digest(self, home_id: int, chat_id: int, day: int) -> None:
        """Each chat's post waits by itself, and is tried until it arrives or its day is no longer yesterday."""
        rows, closed = self._store.rankings, set[int]()

        async def post() -> bool:
            """Returns False if the place takes no messages, and so another must be tried."""
            table = self._place_for_digest(home_id, closed)
            is_due = self._calendar.today() == day + 1 and rows.is_digest_due(home_id, day)
            if not (table and is_due and (screen := top.digest(self._contexts.for_card(table), day))):
                return True
            try:
                await self._send(table, screen, silent=True)
            except TelegramMigrateToChat as upgrade:
                self._registry.move(table, upgrade.migrate_to_chat_id, table.thread_id)
                return False
            except TelegramBadRequest as error:
                closed.add(table.id)
                return not error_mentions(error, *places.PLACE_IS_GONE, "TOPIC_CLOSED")
            rows.mark_digest_sent(home_id, day, home_id if table.erased else table.id)
            return True

        with suppress(*API_ERRORS):
            while not await self._telegram.call_with_retries(post, chat_id, tries=None, priority=Priority.DIGEST):
                pass

    def _place_for_digest(self, home_id: int, closed: set[int]) -> Table | None:
        """If its topic is deleted or closed, the post moves to another table of the chat, where people play if any."""
        homes = self._registry.get_many([home_id])
        tables = self._registry.get_many(self._store.tables.in_chat(homes[0].chat_id)) if homes else []
        reachable = [table for table in tables if table.reach == "open" and table.id not in closed]
        return max(reachable, key=lambda it: (it.id == home_id, it.is_played, it.acted_at), default=None)

    async def _send(self, table: Table, screen: Screen, *, silent: bool = False) -> None:
        if table.reach == "open" and not table.erased:
            message = SendMessage(text=screen.text, disable_notification=silent or None, **places.address(table))
            await self._telegram.bot(
                markup.attach(message, markup.keyboard(self._contexts.for_card(table), screen.rows))
            )
