"""Replays each table's log and compares the result with its snapshot."""

from typing import NamedTuple

from engine import codec, machine
from engine.actions import Actor, Refused
from engine.state import RULES_VERSION, load_state, new_state
from tgbot.storage import Store
from tgbot.tables.library import Library


class Audit(NamedTuple):
    replayed: int
    opened_only: int
    """Tables with a log from other rules: their snapshots were opened, but not compared."""
    faults: list[str]


def audit(store: Store) -> Audit:
    library, faults = Library(store), store.faults()
    replayed = opened_only = 0
    for table_id in store.tables.every():
        try:
            compared = _replay(store, library, table_id)
        except Exception as error:
            faults.append(f"table {table_id}: {str(error).splitlines()[0] if str(error) else type(error).__name__}")
        else:
            replayed, opened_only = replayed + compared, opened_only + (not compared)
    return Audit(replayed, opened_only, faults)


def _replay(store: Store, library: Library, table_id: int) -> bool:
    table = store.tables.get(table_id)
    assert table is not None
    snapshot = load_state(table.state)
    library.get(table.content)
    state = new_state(snapshot.seed)
    for row in store.history.since(table_id, 0):
        if row.rules != RULES_VERSION:
            return False
        actor, action = Actor(row.seat, bool(row.admin)), codec.load_action(row.action)
        try:
            state, events = machine.apply(library.get(row.content), state, actor, action, row.elapsed)
        except Refused as refusal:
            raise ValueError(f"action {row.seq} is refused on replay ({refusal.reason})") from None
        if events != codec.load_events(row.events):
            raise ValueError(f"action {row.seq} replays with other events than those logged")
    if state != snapshot:
        raise ValueError("the log does not replay to the snapshot")
    return True
