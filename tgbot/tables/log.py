"""The log's rows are read back as moves here."""

from engine import api
from tgbot.storage.rows import LogRow
from tgbot.tables.moves import Move


def read_move(row: LogRow) -> Move:
    kind = type(api.load_action(row.action))
    return Move(row.seq, row.seat, kind, api.load_events(row.events), row.content, row.scenario)
