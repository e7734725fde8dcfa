"""Keeps each GM's console current: one message for each table, edited as the game goes on.

Where it is lives only in memory. After a restart a console follows the game again from its first tap.
"""

from collections import OrderedDict

from tgbot.delivery.panels import Panels, Spot, View
from tgbot.delivery.tasks import Tasks
from tgbot.delivery.wire import Wire
from tgbot.screens.console import LIVE
from tgbot.screens.parts import parse_route
from tgbot.storage import Store
from tgbot.tables.table import Table

REMEMBERED_CONSOLES = 2000


class Consoles:
    def __init__(self, store: Store, panels: Panels, wire: Wire, tasks: Tasks) -> None:
        self._store, self._panels, self._wire, self._tasks = store, panels, wire, tasks
        self._open: OrderedDict[int, tuple[Spot, int, str]] = OrderedDict()
        """Table → where its console is, whose it is, and the route that it shows."""
        panels.on_view = self._note

    def _note(self, spot: Spot, view: View, *, sent: bool) -> None:
        table, parsed = view.table, parse_route(view.route)
        if spot.chat_id < 0:
            return
        before = self._open.get(table.id)
        for table_id in [key for key, (there, _, _) in self._open.items() if there == spot]:
            del self._open[table_id]
        if not (parsed and parsed[0].audience == "gm" and view.seat == table.state.master.seat):
            return
        self._open[table.id] = spot, view.seat, view.route
        self._open.move_to_end(table.id)
        if len(self._open) > REMEMBERED_CONSOLES:
            self._open.popitem(last=False)
        if not sent:
            return
        # A question that the GM may be answering right now stays in sight.
        typing = not parsed[0].asks and self._store.mail.asked(spot.user_id)
        if before and before[0].user_id == spot.user_id and not typing:
            self._tasks.spawn(self._wire.withdraw(before[0].chat_id, before[0].message_id))
        if view.serial != table.state.serial:
            self.refresh(table)

    def refresh(self, table: Table) -> None:
        """Also blanks the console of someone who has just lost the seat."""
        if known := self._open.get(table.id):
            spot, seat, route = known
            if seat != table.state.master.seat or route.partition("-")[0] in LIVE:
                self._panels.redraw(spot, table, seat, route)
