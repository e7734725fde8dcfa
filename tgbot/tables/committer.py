"""Puts an action through the engine and commits all that follows from it in one transaction."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from engine import actions as act
from engine import api
from engine import events as ev
from engine import orders as gm
from engine.actions import SYSTEM, Action, Actor
from engine.api import State, TableView
from engine.content import Content
from tgbot.clock import Uptime
from tgbot.days import Calendar
from tgbot.inventions.invention import Played
from tgbot.moves import Move
from tgbot.storage import Store
from tgbot.storage.rows import CONSOLE, LogRow
from tgbot.tables.calls import Calls
from tgbot.tables.library import Library, parts
from tgbot.tables.profiles import Profiles
from tgbot.tables.table import Table, TurnClock, deadline_columns

_MILLISECOND = 0.001
_SETTING_OUT = (act.Depart(), act.Propose("depart"))


class Typed(NamedTuple):
    """What a person wrote or sent with an action. It is stored beside the log, so that it can be erased."""

    text: str = ""
    picture: str = ""
    inventions: Sequence[Played] = ()


class Change(NamedTuple):
    table: Table
    move: Move
    urgent: bool
    """The table waits for this card. A player's own business is not urgent, and may show with the next one."""
    notified: list[int]
    """Users who are now owed a private note."""
    calls_due: bool
    """Someone who asked to be called to the table now must be."""


class _Applied(NamedTuple):
    """An action that the engine has taken, and that is not stored yet."""

    table: Table
    actor: Actor
    action: Action
    content: Content
    state: State
    move: Move
    row: LogRow
    clock: TurnClock
    now: float
    typed: Typed | None


Also = Callable[[list[Move]], None]
"""Writes something more in the moves' transaction."""


class Committer:
    def __init__(
        self, store: Store, library: Library, uptime: Uptime, calendar: Calendar, on_change: Callable[[Change], None]
    ) -> None:
        self._store, self._library, self._uptime, self._on_change = store, library, uptime, on_change
        self._profiles, self._calls = Profiles(store, calendar), Calls(store, uptime)

    def commit(
        self, table: Table, actor: Actor, action: Action, *, update_id: int | None = None, typed: Typed | None = None
    ) -> Move:
        """Raises `Refused`, or a database error, with nothing changed. An action that comes with a text or a picture
        refers to it by the view's `next_text_id`."""
        host = table.state.host
        if isinstance(action, act.Join):
            self.check_seat(table, actor.seat)
        elif action in _SETTING_OUT and table.view(actor.seat).allows(action):
            self._adopt(table, [table.state.next_scenario])
            self._place_remains(table)
        key = table.content_key
        if isinstance(action, act.ChooseScenario) and action.scenario not in (None, *table.content.scenarios):
            key = self._library.extended(key, _author(table), action.scenario)
        (move,) = self._store_all([self._apply(table, actor, action, content_key=key, typed=typed)], update_id)
        if isinstance(action, act.ChooseScenario):
            with suppress(sqlite3.Error):  # The choice stands, and the card names it.
                self._announce_upload(table)
        if table.state.host != host:
            with suppress(sqlite3.Error):  # The move stands, and the next tap tries again.
                self._open_hazards(table)
        return move

    def bring_in(
        self, steps: Sequence[tuple[Table, act.OutsideAction]], also: Also, update_id: int | None = None
    ) -> list[Move]:
        """One action at each of these tables. They are all stored, or none is."""
        return self._store_all([self._apply(table, SYSTEM, action) for table, action in steps], update_id, also)

    def check_seat(self, table: Table, seat: int) -> None:
        is_newcomer = table.is_group and seat not in table.state.seats
        if is_newcomer and (reason := self._calls.why_not_seat(table, table.user_at(seat))):
            raise act.Refused(reason)

    def last_undo(self, table: Table) -> gm.Undo | None:
        """The order that would take back the last undoable action."""
        last = self._store.history.last_undo(table.id)
        return gm.Undo(api.load_state(last[1])) if last else None

    def catch_up(self, table: Table) -> None:
        """Before a person acts: a timer that has run out comes first, and a table at home learns what is new."""
        self.tick(table, grace=_MILLISECOND)
        self.adopt_content(table)
        self._open_hazards(table)

    def adopt_content(self, table: Table) -> None:
        """A table at home follows its author's shelf. It keeps what it has last played, so that the GM can still undo
        the ending. An expedition ends on the content that it began with."""
        self._adopt(table, [table.state.next_scenario, *table.content.uploaded])
        if not table.is_daily and not (table.offer and table.state.expedition):
            table.offer = self._library.offer(table.content_key, _author(table))

    def _adopt(self, table: Table, scenario_ids: list[str | None]) -> None:
        if table.state.expedition is None and not table.is_daily:
            key = self._library.key_to_play(_author(table), scenario_ids)
            if set(parts(key)) != set(parts(table.content_key)):
                action = api.adoption(table.state, table.content, self._library.get(key))
                self._store_all([self._apply(table, SYSTEM, action, content_key=key)])

    def _announce_upload(self, table: Table) -> None:
        """An upload can unrank a hero for good, so nobody sets out on one by a button or a ballot from before the GM
        chose it."""
        state = table.state
        if table.is_group and state.expedition is None and state.next_scenario in table.content.uploaded:
            self._store_all([self._apply(table, SYSTEM, act.AdoptContent(state.keepsakes, choice_changed=True))])

    def tick(self, table: Table, grace: float = 0) -> None:
        left, elapsed = api.seconds_to_tick(table.state), self._elapsed(table)
        if left is not None and left + grace <= elapsed + _MILLISECOND / 2:
            self._store_all([self._apply(table, SYSTEM, act.Tick(), elapsed=max(left, elapsed) + _MILLISECOND)])

    def _open_hazards(self, table: Table) -> None:
        """Those that the host has opened at other tables."""
        state, user_id = table.state, table.user_at(table.state.host)
        if state.host and user_id and not (state.expedition or state.daily):
            opened = min(self._store.profiles.hazard_opened(user_id), len(table.content.station.hazards))
            if opened > state.players[state.host].opened:
                self._store_all([self._apply(table, SYSTEM, act.OpenHazards(state.host, opened))])

    def _place_remains(self, table: Table) -> None:
        """Just before setting out, and not at the death, which the GM may still undo."""
        history, solo_user = self._store.history, None if table.is_group else table.chat_id
        if table.state.remains or (grave := history.unplaced_death(table.id, solo_user)) is None:
            return
        (died,) = api.load_events(grave.event)
        assert isinstance(died, ev.Died)
        seat = grave.seat if grave.table_id == table.id else table.state.host or 0
        remains = api.Remains(grave.id, died.who.key, died.type, died.item, seat)
        self.bring_in([(table, act.PlaceRemains(remains))], lambda _: history.mark_placed(grave.id, table.id))

    def _elapsed(self, table: Table) -> float:
        now = self._uptime.now()
        table.give_time_back(now)
        return round(max(0.0, now - table.acted_at), 3) if table.reach == "open" else 0

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        try:
            with self._store.atomic():
                yield
        except sqlite3.Error:
            # People cannot act, so no clock runs until the heartbeat finds that they can.
            self._uptime.begin_outage("database")
            raise

    def _apply(
        self,
        table: Table,
        actor: Actor,
        action: Action,
        *,
        elapsed: float | None = None,
        content_key: str = "",
        typed: Typed | None = None,
    ) -> _Applied:
        elapsed, content_key = self._elapsed(table) if elapsed is None else elapsed, content_key or table.content_key
        content, before = self._library.get(content_key), table.state
        state, events = api.apply(content, before, actor, action, elapsed)
        events += self._profiles.new_achievements(table, content, state, events)
        trip = state.expedition or before.expedition
        scenario = trip.scenario if trip else _scenario_told(events)
        move = Move(state.serial, actor.seat, type(action), events, content_key, scenario)
        row = LogRow(
            move.seq, actor.seat, actor.admin, api.dump(action).decode(), elapsed, api.RULES_VERSION, content_key,
            scenario, state.totals.started, api.dump(events).decode(),
        )  # fmt: skip
        clock = _clock_after(table.clock, content, before, state, action)
        return _Applied(table, actor, action, content, state, move, row, clock, self._uptime.now(), typed)

    def _store_all(self, steps: list[_Applied], update_id: int | None = None, also: Also | None = None) -> list[Move]:
        moves = [step.move for step in steps]
        with self._transaction():
            changes = [self._write(step) for step in steps]
            if update_id is not None:
                self._store.seen_updates.add(update_id, self._uptime.now())
            if also:
                also(moves)
        for step in steps:
            table = step.table
            table.state, table.clock, table.acted_at, table.rules = step.state, step.clock, step.now, step.row.rules
            if step.move.content != table.content_key:
                table.content_key, table.content = step.move.content, step.content
                table.offer = self._library.offer(table.content_key, _author(table))
        for change in changes:
            self._on_change(change)
        return moves

    def _write(self, step: _Applied) -> Change:
        """`step.table` is still as it was before."""
        table, actor, action, content, state, move, row, clock, now, typed = step
        store, before, deadlines = self._store, table.state, deadline_columns(state, clock, now, table.reach)
        store.tables.save_state(table.id, api.dump_state(state).decode(), move.content, now, deadlines)
        store.history.append(table.id, row)
        if table.rules != row.rules:
            store.history.add_checkpoint(table.id, row.seq, api.dump_state(before).decode())
        if typed and (typed.text or typed.picture):
            store.history.save_text(table.id, row.seq, actor.seat, typed.text, typed.picture or None)
        for played in typed.inventions if typed else ():
            store.inventions.put(table.id, actor.seat, *played)
        if (guests := _guests(state)) != _guests(before):
            store.guests.put(table.id, guests)
        if move.content != table.content_key:
            store.contents.note_use(table.id, parts(move.content))
            self._library.let_go(set(parts(table.content_key)[1:]) - set(parts(move.content)))
        if not (isinstance(action, act.AdoptContent) and move.content == table.content_key):
            self._update_undo(table, state, action, move.events)
        self._add_to_hall(table, move)
        self._profiles.record(table, content, state, move)
        urgent = actor.seat == state.master.seat or actor == SYSTEM or state.decision != before.decision
        notified = self._add_notes(table, state, move) + self._tell_of_guests(table, state, move)
        return Change(table, move, urgent, notified, self._calls.after_move(table, state, move))

    def _update_undo(self, table: Table, state: State, action: Action, events: list[ev.Event]) -> None:
        """Undo reaches back only as far as the present GM and content, and a hero's arrival or departure."""
        before, history = table.state, self._store.history
        if before.master.seat is None:
            return
        if isinstance(action, gm.Undo):
            history.pop_undo(table.id)
        elif state.master.seat != before.master.seat or action.clears_undo:
            history.clear_undo(table.id)
        elif api.is_undoable(action, events):
            history.push_undo(table.id, state.serial, api.dump_state(before).decode())

    def _add_to_hall(self, table: Table, move: Move) -> None:
        for event in () if table.is_daily else move.events:
            if isinstance(event, ev.Retired | ev.Died):
                kind = "retired" if isinstance(event, ev.Retired) else "died"
                self._store.history.add_to_hall(table.id, move.seq, event.who.seat, kind, api.dump([event]).decode())

    def _add_notes(self, table: Table, state: State, move: Move) -> list[int]:
        """Returns the users who are now owed a private note."""
        notified = []
        for event in move.events:
            seat, text_seq = None, CONSOLE
            if isinstance(event, ev.Whispered):
                seat, text_seq = event.audience, event.text
            elif isinstance(event, ev.Confided):
                seat, text_seq = state.master.seat, event.text
            elif isinstance(event, ev.GmNeeded) and (event.need == "seat" or move.seat != state.master.seat):
                seat = state.master.seat
            if user_id := table.user_at(seat):
                self._store.notes.add(table.id, user_id, text_seq)
                notified.append(user_id)
        return notified

    def _tell_of_guests(self, table: Table, state: State, move: Move) -> list[int]:
        """Returns the users who are now owed a note of their guest's death, or of its undoing. An undo takes back a
        note that has not been sent."""
        notes, notified = self._store.notes, []
        for seat, seq in self._deaths_and_undone_deaths(table, move):
            was_guest = seat in _guests(table.state if seq == move.seq else state)
            if was_guest and (user_id := table.user_at(seat)) and not notes.cancel(table.id, user_id, seq):
                notes.add(table.id, user_id, seq)
                notified.append(user_id)
        return notified

    def _deaths_and_undone_deaths(self, table: Table, move: Move) -> list[tuple[int, int]]:
        """Each as the hero's seat, and the action in which they died."""
        seq, events = move.seq, move.events
        for event in move.events:
            if isinstance(event, ev.Undone) and (row := self._store.history.row(table.id, event.action)):
                seq, events = row.seq, api.load_events(row.events)
        return [(event.who.seat, seq) for event in events if isinstance(event, ev.Died)]


def _author(table: Table) -> int | None:
    """The user whose uploads this table may play."""
    return table.gm_user if table.is_group else table.chat_id


def _guests(state: State) -> list[int]:
    return [seat for seat, it in state.players.items() if it.hero and it.hero.guest and it.hero.health != "dead"]


def _scenario_told(events: list[ev.Event]) -> str | None:
    """For an expedition that began and ended within one action."""
    return next((event.scenario for event in events if isinstance(event, ev.ExpeditionEnded)), None)


def _clock_after(clock: TurnClock, content: Content, before: State, state: State, action: Action) -> TurnClock:
    """A clock that is unset here starts again when the next card has arrived."""
    if clock.due is None or state.decision != before.decision or isinstance(action, act.Timeout):
        return TurnClock()
    if state.pace != before.pace or TableView(content, state).turn_seconds != TableView(content, before).turn_seconds:
        return TurnClock()
    return TurnClock(clock.due) if isinstance(action, act.Remind) else clock
