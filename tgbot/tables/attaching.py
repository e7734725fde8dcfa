"""The operator's `silence tables attach` puts a detached table in a chat again."""

from tgbot.runtime.clock import Clock, Uptime
from tgbot.runtime.errors import BAD_SETTING, OperatorError
from tgbot.storage import Store
from tgbot.tables.library import Library
from tgbot.tables.registry import DamagedTableError, load_table
from tgbot.tables.table import TurnClock, deadline_columns


def attach(store: Store, table_id: int, chat_id: int | None, thread_id: int | None) -> tuple[int, int | None]:
    """The place defaults to where the table was. Returns the chat, and the id of any table that this has displaced."""
    summary = next((row for row in store.tables.summaries() if row.id == table_id), None)
    if summary is None:
        raise OperatorError(f"There is no table {table_id}; `silence tables` lists them.", BAD_SETTING)
    if summary.chat_id is not None:
        raise OperatorError(f"Table {table_id} is already attached to chat {summary.chat_id}.", BAD_SETTING)
    owner = next(
        (m.user_id for m in store.tables.members(table_id) if store.tables.is_solo(table_id, m.user_id or 0)), None
    )
    former = summary.detached_from or owner
    if (chat_id := chat_id or former) is None:
        raise OperatorError(f"The chat of table {table_id} is not recorded; name it with --chat.", BAD_SETTING)
    if chat_id != owner and (owner or chat_id > 0):
        fitting = f"its player's private chat, {owner}" if owner else "a group, whose id is negative"
        raise OperatorError(f"Table {table_id} can be attached only to {fitting}.", BAD_SETTING)
    if thread_id is None:
        thread_id = summary.thread_id if former in (None, chat_id) else 0
    now = Uptime(Clock(), store.last_uptime()).now()
    with store.atomic():
        if displaced := store.tables.at(chat_id, thread_id):
            store.tables.detach(displaced)
        store.tables.move(table_id, chat_id, thread_id)
        try:
            table = load_table(store, Library(store), table_id)
        except DamagedTableError as error:
            raise OperatorError(f"{error}. Nothing was changed.") from None
        assert table is not None
        # The table's timers go on from where they stood when it was detached.
        store.tables.save_reach(table_id, table.title, "open", now)
        store.tables.save_deadlines(table_id, now, deadline_columns(table.state, TurnClock(), now, "open"))
    return chat_id, displaced
