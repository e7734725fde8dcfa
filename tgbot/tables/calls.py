"""Who is to be called to a table: those who wait for a seat, and those who asked about the next expedition.

Each is called once. A seat is kept for a while for whoever is called to it, and then offered to the next.
"""

from engine import events as ev
from engine.api import State
from engine.content.base import MAX_HEROES
from engine.view import Pace
from tgbot.clock import Uptime
from tgbot.moves import Move
from tgbot.storage import Store
from tgbot.storage.rows import Call
from tgbot.tables.table import Table

HOLD_SECONDS: dict[Pace, int] = {"live": 5 * 60, "slow": 12 * 3600, "untimed": 12 * 3600}


def free_seats(state: State) -> int:
    """A newcomer may take the seat of a player on autopilot."""
    return MAX_HEROES - sum(not state.players[seat].away for seat in state.seats)


def _gathers(event: ev.Event, after: State) -> bool:
    match event:
        case ev.SceneOpened(kind="intro") | ev.VoteOpened(motion="depart"):
            return True
        case ev.HeroRolled() | ev.SeatChanged(change="joined") | ev.Travelled(way="arrived"):
            return after.expedition is None
    return False


class Calls:
    """The methods that can make a call due tell whether they did."""

    def __init__(self, store: Store, uptime: Uptime) -> None:
        self._store, self._rows, self._uptime = store, store.calls, uptime

    def ask(self, table: Table, user_id: int) -> None:
        """Someone who cannot sit down joins the waiting list, and is called to a seat instead."""
        member = table.member(user_id)
        is_seated = member is not None and member.seat in table.state.seats
        is_full = free_seats(table.state) <= 0 or self.is_reserved(table, user_id)
        self._rows.add(table.id, user_id, "seat" if is_full and not is_seated else "next")

    def cancel(self, table: Table, user_id: int) -> bool:
        with self._store.atomic():
            for call in self._rows.at(table.id):
                if call.user_id == user_id:
                    self._rows.remove(call)
            return self._offer_seats(table.id, table.state)

    def is_reserved(self, table: Table, user_id: int | None) -> bool:
        """Whether every free seat is being kept for someone else."""
        held = [call.user_id for call in self._rows.at(table.id) if call.held_until]
        return bool(held) and user_id not in held and len(held) >= free_seats(table.state)

    def after_move(self, table: Table, after: State, move: Move) -> bool:
        """Within the move's transaction."""
        gathers = any(_gathers(event, after) for event in move.events)
        if not table.is_group or not (gathers or any(isinstance(event, ev.SeatChanged) for event in move.events)):
            return False
        seated, is_due = {table.user_at(seat) for seat in after.seats}, False
        here = {table.user_at(it.who.seat) for it in move.events if isinstance(it, ev.Travelled)} | {
            table.user_at(move.seat)
        }
        for call in self._rows.at(table.id):
            if call.user_id in (seated if call.kind == "seat" else here if gathers else ()):
                self._rows.remove(call)
            elif call.kind == "next" and gathers:
                self._rows.save(call._replace(due=True))
                is_due = True
        return self._offer_seats(table.id, after) or is_due

    def end_lapsed_holds(self, table: Table) -> bool:
        with self._store.atomic():
            for call in self._rows.at(table.id):
                if call.held_until and call.held_until <= self._uptime.now():
                    self._rows.remove(call)
            return self._offer_seats(table.id, table.state)

    def told(self, call: Call) -> None:
        if call.kind == "next":
            self._rows.remove(call)
        else:
            self._rows.save(call._replace(due=False))

    def _offer_seats(self, table_id: int, state: State) -> bool:
        waiting = [call for call in self._rows.at(table_id) if call.kind == "seat"]
        offered = [call for call in waiting[: max(0, free_seats(state))] if not call.held_until]
        for call in offered:
            self._rows.save(call._replace(due=True, held_until=self._uptime.now() + HOLD_SECONDS[state.pace]))
        return bool(offered)
