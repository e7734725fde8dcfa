"""Messages that someone has asked for: a call to a table, and a chat's daily post of results."""

from aiogram.methods import SendMessage

from engine import actions as act
from tgbot.contexts import Contexts
from tgbot.days import Calendar
from tgbot.delivery import markup, places
from tgbot.delivery.tasks import Tasks
from tgbot.delivery.telegram import API_ERRORS, Telegram, error_mentions
from tgbot.screens import top
from tgbot.screens.elements import Screen
from tgbot.storage import Store
from tgbot.storage.rows import Call
from tgbot.tables.calls import HOLD_SECONDS, Calls
from tgbot.tables.registry import Registry
from tgbot.tables.table import Table

DIGEST_HOUR = 9
"""The post about a day comes the next morning, when its last attempts have ended and people are awake."""
MENTIONS = 20
"""In one message."""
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
            if due := self._store.rankings.digests_due(self._posted_on - 1):
                self._tasks.spawn(self._post_digests(due, self._posted_on - 1))

    async def _call_all(self, table: Table) -> None:
        while due := [call for call in self._store.calls.at(table.id) if call.due]:
            seated = {table.user_at(seat) for seat in table.state.seats} if table.state.expedition else set()
            kind, aboard = due[0].kind, due[0].user_id in seated
            batch = [call for call in due if (call.kind, call.user_id in seated) == (kind, aboard)][:MENTIONS]
            await self._send(table, self._summons(table, batch, aboard=aboard))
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

    async def _post_digests(self, table_ids: list[int], day: int) -> None:
        """Each is claimed before it is sent, so a crash can lose a post and never repeat one."""
        for table_id in table_ids:
            for table in self._registry.get_many([table_id]):
                if self._calendar.today() == day + 1 and self._store.rankings.claim_digest(table_id, day):
                    await self._post_digest(table, day)

    async def _post_digest(self, home: Table, day: int) -> None:
        """If its topic is deleted or closed, the post moves to another table of the chat, where people play if any."""
        others = self._registry.get_many([it for it in self._store.tables.in_chat(home.chat_id) if it != home.id])
        for table in (home, *sorted(others, key=lambda it: (it.is_played, it.acted_at), reverse=True)):
            if (post := top.digest(self._contexts.for_card(table), day)) is None:
                return
            if await self._send(table, post, silent=True):
                if table is not home and not table.erased:
                    self._store.rankings.move_digest(home.id, table.id)
                return

    async def _send(self, table: Table, screen: Screen, *, silent: bool = False) -> bool:
        """Tells whether the table's place still takes messages. After any other failure this one may have arrived."""
        if table.reach != "open" or table.erased:
            return False
        message = SendMessage(text=screen.text, disable_notification=silent or None, **places.address(table))
        method = markup.attach(message, markup.keyboard(self._contexts.for_card(table), screen.rows))
        try:
            await self._telegram.call_with_retries(lambda: self._telegram.bot(method), table.chat_id)
        except API_ERRORS as error:
            return not error_mentions(error, *places.PLACE_IS_GONE, "TOPIC_CLOSED")
        return True
