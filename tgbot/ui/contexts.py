"""This module builds what a screen is given: one viewer's view of the table, and read-only access to its records."""

from engine.view import SPECTATOR
from tgbot.storage import Store
from tgbot.tables.library import Library
from tgbot.tables.table import Table
from tgbot.ui.context import BotInfo, Context
from tgbot.ui.records import Chat, Records

SOLO_SEAT = 1


class Contexts:
    def __init__(self, store: Store, library: Library, bot: BotInfo) -> None:
        self._store, self._library, self.bot = store, library, bot

    def for_card(self, table: Table) -> Context:
        return self.for_seat(table, SPECTATOR if table.is_group else SOLO_SEAT, on_card=True)

    def for_seat(self, table: Table, seat: int, *, on_card: bool = False) -> Context:
        view = table.view(seat)
        chat = Chat(
            table_id=table.id,
            thread_id=table.thread_id,
            title=table.title,
            language=table.language,
            is_group=table.is_group,
            reachable=table.reach == "open",
            people=table.members,
            barred=table.barred,
            content_key=table.content_key,
            acted_at=table.acted_at,
            upload_ahead=table.upload_ahead,
            is_rehearsal=table.is_rehearsal,
        )
        return Context(view, chat, Records(self._store, self._library, table, view), self.bot, on_card=on_card)
