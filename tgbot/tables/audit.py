"""The audit replays each table's log and compares the result with its snapshot."""

from typing import NamedTuple

from engine import api
from engine.actions import Actor, Refused
from engine.events import Achieved
from tgbot.storage import Store
from tgbot.tables.library import Library
from tgbot.tables.moves import read_move


class Audit(NamedTuple):
    replayed: int
    opened_only: int
    """These tables have not acted under the present rules. Their data was decoded, but there is nothing to replay."""
    moves: int
    """This counts the actions replayed, over all tables."""
    faults: list[str]


def audit(store: Store) -> Audit:
    library, faults, counts = Library(store), store.faults(), []
    for table_id in store.tables.every():
        try:
            counts.append(_replay(store, library, table_id))
        except Exception as error:
            faults.append(f"table {table_id}: {str(error).splitlines()[0] if str(error) else type(error).__name__}")
    replayed = [count for count in counts if count is not None]
    return Audit(len(replayed), len(counts) - len(replayed), sum(replayed), faults)


def _replay(store: Store, library: Library, table_id: int) -> int | None:
    """Returns how many actions were replayed, or None if the table last acted under other rules."""
    table = store.tables.get(table_id)
    assert table is not None
    snapshot = api.load_state(table.state)
    content = library.get(table.content)
    replays = store.history.last_rules(table_id) in (None, api.RULES_VERSION)
    checkpoint = store.history.last_checkpoint(table_id)
    first, state = (checkpoint[0], api.load_state(checkpoint[1])) if checkpoint else (0, api.new_state(snapshot.seed))
    count = 0
    for row in store.history.since(table_id, 0):
        # Rows of earlier rules must still decode: the chronicle reads them.
        move = read_move(row)
        if not replays or row.seq < first:
            continue
        if row.rules != api.RULES_VERSION:
            raise ValueError(f"action {row.seq} is of rules {row.rules}, and no checkpoint follows it")
        actor, action = Actor(row.seat, bool(row.admin)), api.load_action(row.action)
        content = library.get(row.content)
        try:
            state, events = api.apply(content, state, actor, action, row.elapsed)
        except Refused as refusal:
            raise ValueError(f"action {row.seq} is refused on replay ({refusal.reason})") from None
        if events != [event for event in move.events if not isinstance(event, Achieved)]:
            raise ValueError(f"action {row.seq} replays with other events than those logged")
        count += 1
    if replays and state != snapshot:
        raise ValueError("the log does not replay to the snapshot")
    return count if replays else None
