"""The engine as the bot uses it: `apply` an action, get a `TableView`, and store what comes out.

Beside this module the bot imports only types: `actions`, `orders`, `events`, `content` and `view`.
"""

from engine.codec import ACTION_TYPES, dump, load_action, load_events
from engine.content.stored import dump_content, load_content
from engine.keepsakes import adoption, keepsakes_for
from engine.machine import apply, is_undoable
from engine.migrations import NewerFormatError, UndecodableError
from engine.state import RULES_VERSION, State, dump_state, load_state, new_state
from engine.table.pace import REMINDER_SECONDS, seconds_to_tick
from engine.view import TableView

__all__ = [
    "ACTION_TYPES", "REMINDER_SECONDS", "RULES_VERSION", "NewerFormatError", "State", "TableView", "UndecodableError",
    "adoption", "apply", "dump", "dump_content", "dump_state", "is_undoable", "keepsakes_for", "load_action",
    "load_content", "load_events", "load_state", "new_state", "seconds_to_tick",
]  # fmt: skip
