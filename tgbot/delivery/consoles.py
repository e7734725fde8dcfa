"""This module keeps each GM's console current. A console is one message for a table, edited as the game goes on."""

import sqlite3
from contextlib import suppress

from tgbot.delivery.panels import PanelAddress, PanelContent, Panels
from tgbot.runtime.tasks import Tasks
from tgbot.storage import Store
from tgbot.storage.rows import ConsoleRow
from tgbot.tables.table import Table
from tgbot.telegram.calling import Telegram
from tgbot.ui import routes


class Consoles:
    def __init__(self, store: Store, panels: Panels, telegram: Telegram, tasks: Tasks) -> None:
        self._rows, self._panels, self._telegram, self._tasks = store.consoles, panels, telegram, tasks
        panels.on_show = self._track

    def _track(self, address: PanelAddress, content: PanelContent, is_new: bool) -> None:
        table, route, user_id = content.table, content.route, address.user_id
        if not address.is_private:
            return
        before = self._rows.of_table(table.id)
        # If the database refuses, the console follows the game again from its next tap.
        with suppress(sqlite3.Error):
            if not (route and route.audience == "gm" and content.seat == table.gm_seat):
                self._rows.remove(user_id, address.message_id)
                return
            if (now := ConsoleRow(user_id, address.message_id, content.seat, route.pack())) != before:
                self._rows.put(table.id, now)
            if is_new and before and before.user_id == user_id:
                self._tasks.spawn(self._telegram.delete_replaced(user_id, before.message_id))
            if is_new and content.serial != table.serial:
                self.refresh(table)

    def refresh(self, table: Table) -> None:
        """Redraws the console if its page follows the game, and blanks it if its reader has just lost the GM's seat."""
        console = self._rows.of_table(table.id)
        route = routes.parse(console.route) if console else None
        if console and route and (console.seat != table.gm_seat or route.follows_game):
            address = PanelAddress(console.user_id, console.user_id, console.message_id)
            self._panels.redraw(address, table, console.seat, route, in_place=True)
