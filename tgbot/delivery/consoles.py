"""Keeps each GM's console current: one message for each table, edited as the game goes on.

Where it is lives only in memory. After a restart a console follows the game again from its first tap.
"""

from collections import OrderedDict
from typing import NamedTuple

from tgbot.delivery.panels import PanelAddress, PanelContent, Panels
from tgbot.delivery.tasks import Tasks
from tgbot.delivery.telegram import Telegram
from tgbot.screens import routing
from tgbot.screens.routes import Route
from tgbot.storage import Store
from tgbot.tables.table import Table

REMEMBERED_CONSOLES = 2000


class _Console(NamedTuple):
    address: PanelAddress
    seat: int
    route: Route


class Consoles:
    def __init__(self, store: Store, panels: Panels, telegram: Telegram, tasks: Tasks) -> None:
        self._store, self._panels, self._telegram, self._tasks = store, panels, telegram, tasks
        self._by_table: OrderedDict[int, _Console] = OrderedDict()
        panels.on_show = self._track

    def _track(self, address: PanelAddress, subject: PanelContent, is_new: bool) -> None:
        table, route = subject.table, subject.route
        if not address.is_private:
            return
        before = self._by_table.get(table.id)
        for table_id in [key for key, console in self._by_table.items() if console.address == address]:
            del self._by_table[table_id]
        if not (route and route.audience == "gm" and subject.seat == table.state.master.seat):
            return
        self._by_table[table.id] = _Console(address, subject.seat, route)
        self._by_table.move_to_end(table.id)
        if len(self._by_table) > REMEMBERED_CONSOLES:
            self._by_table.popitem(last=False)
        if not is_new:
            return
        # A question that the GM may be answering right now stays in sight.
        typing = not routing.prompt_of(route) and self._store.prompts.get(address.user_id)
        if before and before.address.user_id == address.user_id and not typing:
            self._tasks.spawn(self._telegram.delete_replaced(before.address.chat_id, before.address.message_id))
        if subject.serial != table.state.serial:
            self.refresh(table)

    def refresh(self, table: Table) -> None:
        """Also blanks the console of someone who has just lost the seat."""
        console = self._by_table.get(table.id)
        if console and (console.seat != table.state.master.seat or console.route.follows_game):
            self._panels.redraw(console.address, table, console.seat, console.route)
