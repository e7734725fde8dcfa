"""Who is to be called to a table: those who wait for a seat, and those who asked about the next expedition.

Each is called once, unless the seat is gone before they take it. A seat is kept for a while for whoever is
called to it, and then offered to the next.
"""

from engine import api
from engine import events as ev
from engine.api import State
from engine.view import Pace
from tgbot.clock import Uptime
from tgbot.moves import Move
from tgbot.storage import Store
from tgbot.storage.rows import Call
from tgbot.tables.table import Table

HOLD_SECONDS: dict[Pace, int] = {"live": 5 * 60, "slow": 12 * 3600, "untimed": 12 * 3600}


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
        is_full = not self._seats_to_offer(table) or self.why_not_seat(table, user_id)
        self._rows.add(table.id, user_id, "seat" if is_full and not is_seated else "next")

    def cancel(self, table: Table, user_id: int) -> bool:
        with self._store.atomic():
            for call in self._rows.at(table.id):
                if call.user_id == user_id:
                    self._rows.remove(call)
            return self._offer_seats(table, table.state, self._seats_to_offer(table))

    def why_not_seat(self, table: Table, user_id: int | None) -> str | None:
        """The refusal, unless a seat is left after one for everyone who is ahead in line."""
        line, free = [call.user_id for call in self._line(table)], self._seats_to_offer(table)
        if table.state.asleep or user_id in map(table.user_at, table.state.left_behind):
            return None  # The engine lets back only those who were on the expedition, and they need not queue.
        if not line or (line.index(user_id) if user_id in line else len(line)) < free:
            return None
        return "reserved" if free else "in_line" if user_id in line else "full"

    def after_move(self, table: Table, after: State, move: Move) -> bool:
        """Within the move's transaction. Any move ends a silence, and with it the offer of an abandoned seat."""
        if not table.is_group or not (calls := self._rows.at(table.id)):
            return False
        gathers = any(_gathers(event, after) for event in move.events)
        seated, is_due = {table.user_at(seat) for seat in after.seats}, False
        # Whoever gathers the party, or has just sat down with it, needs no call.
        here = {table.user_at(it) for it in after.seats if it not in table.state.seats}
        if gathers:
            here |= {table.user_at(it.who.seat) for it in move.events if isinstance(it, ev.Travelled)}
            here.add(table.user_at(move.seat))
        for call in calls:
            if call.user_id in (seated if call.kind == "seat" else here):
                self._rows.remove(call)
            elif call.kind == "next" and gathers:
                self._rows.save(call._replace(due=True))
                is_due = True
        return self._offer_seats(table, after, api.seats_for_newcomers(after)) or is_due

    def move_the_line(self, table: Table) -> bool:
        """As time passes: holds lapse, and a silent table comes to count as abandoned."""
        with self._store.atomic():
            for call in self._line(table):
                if call.held_until and call.held_until <= self._uptime.now():
                    self._rows.remove(call)
            return self._offer_seats(table, table.state, self._seats_to_offer(table))

    def maybe_abandoned(self) -> list[int]:
        """Tables with a waiting list that have been silent for long enough at some pace."""
        return self._rows.silent_tables_with_a_line(self._uptime.now() - min(api.ABANDONED_SECONDS.values()))

    def told(self, call: Call) -> None:
        if call.kind == "next":
            self._rows.remove(call)
        else:
            self._rows.mark_told(call)

    def _line(self, table: Table) -> list[Call]:
        return [call for call in self._rows.at(table.id) if call.kind == "seat"]

    def _seats_to_offer(self, table: Table) -> int:
        silence = self._uptime.now() - table.acted_at if table.reach == "open" else 0
        return api.seats_for_newcomers(table.state, silence)

    def _offer_seats(self, table: Table, state: State, free: int) -> bool:
        """Someone whose seat has gone back to its player keeps their place in line."""
        line = self._line(table)
        for call in line[free:]:
            if call.held_until:
                self._rows.save(call._replace(due=False, held_until=None))
        offered = [call for call in line[:free] if not call.held_until]
        for call in offered:
            self._rows.save(call._replace(due=True, held_until=self._uptime.now() + HOLD_SECONDS[state.pace]))
        return bool(offered)
