"""People whose turn has come are called to the table here, with a mention."""

from contextlib import suppress
from functools import partial

from tgbot.features.waitlist import screens
from tgbot.features.waitlist.logic import Waitlist
from tgbot.features.waitlist.rows import WaiterRows
from tgbot.services import Services
from tgbot.tables.committer import Step
from tgbot.tables.table import Table
from tgbot.telegram.calling import API_ERRORS
from tgbot.telegram.text import NOTIFIED_MENTIONS

SILENCE_CHECK_SECONDS = 60
"""Each check loads the silent tables that have a waiting list, so it is not made on every heartbeat."""


class Caller:
    def __init__(self, services: Services) -> None:
        self._services, self._waitlist, self._rows = services, Waitlist(services), WaiterRows(services.store.db)
        self._check_silence_at = 0.0

    def resume(self) -> None:
        for table in self._services.registry.get_many(self._rows.tables_owed()):
            self._call(table)

    def on_move(self, step: Step) -> None:
        if self._waitlist.after_move(step.table, step.after, step.move):
            step.afterwards.append(partial(self._call, step.table))

    def cancel(self, table: Table, user_id: int) -> None:
        if self._waitlist.cancel(table, user_id):
            self._call(table)

    def drop_outsider(self, chat_id: int, user_id: int) -> None:
        """Cancels a person's calls wherever they have left the group or are barred."""
        for table in self._services.registry.visited_by(chat_id, user_id):
            if (member := table.member(user_id)) and (member.seat in table.barred or not member.in_chat):
                self.cancel(table, user_id)

    def look_at_the_time(self) -> None:
        if not (uptime := self._services.uptime).running:
            return
        table_ids = self._rows.tables_with_lapsed_seats(uptime.now())
        if uptime.now() >= self._check_silence_at:
            self._check_silence_at = uptime.now() + SILENCE_CHECK_SECONDS
            table_ids += self._waitlist.maybe_abandoned()
        for table in self._services.registry.get_many(table_ids):
            if self._waitlist.move_the_line(table):
                self._call(table)

    def _call(self, table: Table) -> None:
        self._services.tasks.latest(("waitlist", table.id), lambda: self._call_all(table))

    async def _call_all(self, table: Table) -> None:
        services = self._services
        while due := [waiter for waiter in self._rows.at(table.id) if waiter.due]:
            seated = {table.user_at(seat) for seat in table.view().seats} if table.is_on_station else set()
            kind, aboard = due[0].kind, due[0].user_id in seated
            batch = [it for it in due if (it.kind, it.user_id in seated) == (kind, aboard)][:NOTIFIED_MENTIONS]
            seats = [member.seat for it in batch if (member := table.member(it.user_id))]
            summons = screens.summons(services.contexts.for_card(table), seats, kind, aboard=aboard)
            with suppress(*API_ERRORS):
                await services.telegram.call_with_retries(
                    partial(services.announce, table, summons), table.chat_id, tries=None
                )
            with services.store.atomic():
                for waiter in batch:
                    self._waitlist.told(waiter)
