"""This module decides who is called to a table, of those who wait for a seat or asked about the next expedition.

Each is called once, unless the seat is gone before they take it. A seat is kept for a while for whoever is
called to it, and then offered to the next.
"""

from engine import actions as act
from engine import api
from engine import events as ev
from engine.actions import Action, Actor, Refused
from engine.api import State
from engine.view import Pace
from tgbot.features.waitlist.rows import Waiter, WaiterRows
from tgbot.services import Services
from tgbot.tables.moves import Move
from tgbot.tables.table import Table

RESERVE_SECONDS: dict[Pace, int] = {"live": 5 * 60, "slow": 12 * 3600, "untimed": 12 * 3600}


def _gathers(event: ev.Event, after: State) -> bool:
    match event:
        case ev.SceneOpened(kind="intro") | ev.VoteOpened(motion="depart"):
            return True
        case ev.HeroRolled() | ev.SeatChanged(change="joined") | ev.Travelled(way="arrived"):
            return after.expedition is None
    return False


class Waitlist:
    """A method of this class that can make a call due returns whether it did."""

    def __init__(self, services: Services) -> None:
        self._store, self._rows, self._uptime = services.store, WaiterRows(services.store.db), services.uptime

    def ask(self, table: Table, user_id: int) -> None:
        """Stores a wish to be called. Someone who cannot sit down joins the line, and is called to a seat instead."""
        member = table.member(user_id)
        is_seated = member is not None and member.seat in table.state.seats
        is_full = not self._seats_to_offer(table) or self.why_not_seat(table, user_id)
        self._rows.add(table.id, user_id, "seat" if is_full and not is_seated else "next")

    def cancel(self, table: Table, user_id: int) -> bool:
        with self._store.atomic():
            for waiter in self._rows.at(table.id):
                if waiter.user_id == user_id:
                    self._rows.remove(waiter)
            return self._offer_seats(table, table.state, self._seats_to_offer(table))

    def why_not_seat(self, table: Table, user_id: int | None) -> str | None:
        """Returns the reason to refuse a seat, or None if one is left after everyone who is ahead in line."""
        line, free = [waiter.user_id for waiter in self._line(table)], self._seats_to_offer(table)
        if table.state.asleep or user_id in map(table.user_at, table.state.left_behind):
            return None  # The engine lets back only those who were on the expedition, and they need not queue.
        if not line or (line.index(user_id) if user_id in line else len(line)) < free:
            return None
        return "reserved" if free else "in_line" if user_id in line else "full"

    def after_move(self, table: Table, after: State, move: Move) -> bool:
        """Updates the calls in a move's transaction. A player's move ends the offer of an abandoned seat."""
        if not table.is_group or not (waiters := self._rows.at(table.id)):
            return False
        gathers = any(_gathers(event, after) for event in move.events)
        seated, is_due = {table.user_at(seat) for seat in after.seats}, False
        # Whoever gathers the party, or has just sat down with it, needs no call.
        here = {table.user_at(it) for it in after.seats if it not in table.state.seats}
        if gathers:
            here |= {table.user_at(it.who.seat) for it in move.events if isinstance(it, ev.Travelled)}
            here.add(table.user_at(move.seat))
        for waiter in waiters:
            if waiter.user_id in (seated if waiter.kind == "seat" else here):
                self._rows.remove(waiter)
            elif waiter.kind == "next" and gathers:
                self._rows.save(waiter._replace(due=True))
                is_due = True
        return self._offer_seats(table, after, api.seats_for_newcomers(after)) or is_due

    def move_the_line(self, table: Table) -> bool:
        """Drops the reservations that have lapsed, and offers the seats that are free or abandoned by now."""
        with self._store.atomic():
            for waiter in self._line(table):
                if waiter.reserved_until and waiter.reserved_until <= self._uptime.now():
                    self._rows.remove(waiter)
            return self._offer_seats(table, table.state, self._seats_to_offer(table))

    def maybe_abandoned(self) -> list[int]:
        """Tables with a waiting list that have been silent for long enough at some pace."""
        return self._rows.silent_tables_with_a_line(self._uptime.now() - min(api.ABANDONED_SECONDS.values()))

    def told(self, waiter: Waiter) -> None:
        if waiter.kind == "next":
            self._rows.remove(waiter)
        else:
            self._rows.mark_told(waiter)

    def _line(self, table: Table) -> list[Waiter]:
        return [waiter for waiter in self._rows.at(table.id) if waiter.kind == "seat"]

    def _seats_to_offer(self, table: Table) -> int:
        silence = self._uptime.now() - table.acted_at if table.reach == "open" else 0
        return api.seats_for_newcomers(table.state, silence)

    def _offer_seats(self, table: Table, state: State, free: int) -> bool:
        """Reserves the free seats for the first in line. Someone whose seat is no longer free keeps their place."""
        line = self._line(table)
        for waiter in line[free:]:
            if waiter.reserved_until:
                self._rows.save(waiter._replace(due=False, reserved_until=None))
        offered = [waiter for waiter in line[:free] if not waiter.reserved_until]
        for waiter in offered:
            self._rows.save(waiter._replace(due=True, reserved_until=self._uptime.now() + RESERVE_SECONDS[state.pace]))
        return bool(offered)


def check_seat(services: Services, table: Table, actor: Actor, action: Action) -> None:
    """Refuses a newcomer a seat that is kept for someone in line."""
    admitted = action.seat if isinstance(action, act.AnswerKnock) and action.granted else 0
    seat = actor.seat if isinstance(action, act.Join | act.Knock) else admitted
    is_newcomer = seat and table.is_group and seat not in table.state.seats
    if is_newcomer and (reason := Waitlist(services).why_not_seat(table, table.user_at(seat))):
        raise Refused(reason)
