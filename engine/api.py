"""The engine as the bot uses it: `apply` an action, get a `TableView`, and store what comes out.

Beside this module the bot imports only types: `actions`, `orders`, `events`, `content` and `view`.
"""

from engine import deeds
from engine.codec import ACTION_TYPES, dump, load_action, load_events
from engine.content.stored import dump_content, load_content, open_content
from engine.keepsakes import adoption, traveller
from engine.machine import apply, is_undoable
from engine.migrations import NewerFormatError, UndecodableError
from engine.rules import ranking
from engine.state import RULES_VERSION, Standing, State, dump_state, load_state, new_state
from engine.table.daily import plan as daily_plan
from engine.table.pace import REMINDER_SECONDS, seconds_to_tick
from engine.table.presence import is_fading
from engine.table.scoring import score_of
from engine.table.seats import ABANDONED_SECONDS, seats_for_newcomers
from engine.terms import Remains
from engine.view import TableView

__all__ = [
    "ABANDONED_SECONDS", "ACTION_TYPES", "REMINDER_SECONDS", "RULES_VERSION", "NewerFormatError", "Remains", "Standing",
    "State", "TableView", "UndecodableError", "adoption", "apply", "daily_plan", "deeds", "dump", "dump_content",
    "dump_state", "is_fading", "is_undoable", "load_action", "load_content", "load_events", "load_state",
    "new_state", "open_content", "ranking", "score_of", "seats_for_newcomers", "seconds_to_tick", "traveller",
]  # fmt: skip
