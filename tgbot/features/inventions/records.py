"""A screen reads the viewer's inventions here, and the line that waits for their answer."""

import msgspec

from tgbot.features.inventions.logic.invention import Noted
from tgbot.features.inventions.logic.notebook import Notebook
from tgbot.features.inventions.logic.pending_lines import PendingLine
from tgbot.features.inventions.rows import LineRows
from tgbot.ui.context import Context
from tgbot.ui.elements import require


def notebook(ui: Context) -> list[Noted]:
    """Returns the viewer's inventions, newest first."""
    return Notebook(ui.records.store, ui.records.user_id, ui.chat.language).entries()


def pending(ui: Context, line_id: int) -> PendingLine:
    json = require(LineRows(ui.records.store.db).get(ui.records.user_id, ui.chat.table_id, line_id))
    return msgspec.json.decode(json, type=PendingLine)
