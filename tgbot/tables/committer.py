"""The committer puts an action through the engine and commits all that follows from it in one transaction."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from engine import actions as act
from engine import api
from engine import events as ev
from engine import orders as gm
from engine.actions import SYSTEM, Action, Actor
from engine.api import State, TableView
from engine.content import Content
from tgbot.runtime.clock import Uptime
from tgbot.storage import Store
from tgbot.storage.posts import Source
from tgbot.storage.rows import LogRow
from tgbot.tables.keys import digests, parts
from tgbot.tables.library import Library
from tgbot.tables.moves import Move
from tgbot.tables.table import Table, TurnClock, deadline_columns

_MILLISECOND = 0.001
_SETTING_OUT = (act.Depart(), act.Propose("depart"))


class Typed(NamedTuple):
    """A person wrote or sent this with an action. It is stored beside the log, so that it can be erased."""

    text: str = ""
    picture: str = ""
    inventions: Sequence[tuple[str, str, str]] = ()
    """Each is the id, the numbers and the words of a piece."""
    source: Source | None = None


@dataclass(slots=True)
class Step:
    """The engine has taken this action, and it is being stored. Its `table` is as it was until the commit."""

    table: Table
    actor: Actor
    action: Action
    content: Content
    before: State
    after: State
    move: Move
    elapsed: float
    clock: TurnClock
    now: float
    typed: Typed | None
    afterwards: list[Callable[[], object]] = field(default_factory=list)
    """These are called once the move is committed, for what must not happen if it fails."""

    @property
    def is_only_a_pick(self) -> bool:
        """Tells whether nothing has happened but a pick, which has not closed its wait."""
        return all(isinstance(event, ev.Picked) for event in self.move.events) and bool(self.move.events)

    @property
    def is_urgent(self) -> bool:
        """Tells whether the table waits for this card. A player's own business may show with the next one."""
        is_gm = self.actor.seat == self.after.master.seat
        return is_gm or self.actor == SYSTEM or self.after.decision != self.before.decision


class Hooks(Protocol):
    """The committer tells the rest of the bot of each move through these. `services.Feature` describes them."""

    def before_person(self, table: Table) -> None: ...

    def before_move(self, table: Table, actor: Actor, action: Action) -> None: ...

    def on_move(self, step: Step) -> None: ...

    def after_move(self, step: Step) -> None: ...


Also = Callable[[list[Move]], None]
"""Such a function writes something more in the moves' transaction."""


def is_setting_out(table: Table, actor: Actor, action: Action) -> bool:
    return action in _SETTING_OUT and table.view(actor.seat).allows(action)


class Committer:
    def __init__(self, store: Store, library: Library, uptime: Uptime, hooks: Hooks) -> None:
        self._store, self._library, self._uptime, self._hooks = store, library, uptime, hooks

    def commit(
        self, table: Table, actor: Actor, action: Action, *, update_id: int | None = None, typed: Typed | None = None
    ) -> Move:
        """Raises `Refused`, or a database error, with nothing changed. An action that comes with a text or a picture
        refers to it by the view's `next_text_id`."""
        if is_setting_out(table, actor, action):
            self._adopt(table, [table.state.next_scenario])
        self._hooks.before_move(table, actor, action)
        key = table.content_key
        if isinstance(action, act.ChooseScenario) and action.scenario not in (None, *table.content.scenarios):
            key = self._library.extended(table, action.scenario)
        (move,) = self._store_all([self._apply(table, actor, action, content_key=key, typed=typed)], update_id)
        if isinstance(action, act.ChooseScenario):
            with suppress(sqlite3.Error):  # The choice stands, and the card names it.
                self._announce_upload(table)
        return move

    def bring_in(
        self, steps: Sequence[tuple[Table, act.OutsideAction]], also: Also | None = None, update_id: int | None = None
    ) -> list[Move]:
        """Commits one action at each of these tables. They are all stored, or none is."""
        return self._store_all([self._apply(table, SYSTEM, action) for table, action in steps], update_id, also)

    def last_undo(self, table: Table) -> gm.Undo | None:
        """Returns the order that would take back the last undoable action."""
        last = self._store.history.last_undo(table.id)
        return gm.Undo(api.load_state(last[1])) if last else None

    def catch_up(self, table: Table) -> None:
        """Runs before a person acts: an expired timer comes first, and a table at home learns what is new."""
        self.tick(table, grace=_MILLISECOND)
        self.adopt_content(table)
        self._hooks.before_person(table)

    def adopt_content(self, table: Table) -> None:
        """A table at home follows the uploads that it is offered. It keeps what it has last played, so that the GM can
        still undo the ending. An expedition ends on the content that it began with."""
        self._adopt(table, [table.state.next_scenario, *table.content.uploaded])
        if not table.is_attempt and not (table.shown_content and table.state.expedition):
            table.shown_content = self._library.with_other_uploads(table)

    def _adopt(self, table: Table, scenario_ids: list[str | None]) -> None:
        if table.state.expedition is None and not table.is_attempt:
            key = self._library.key_to_play(table, scenario_ids)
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

    def _elapsed(self, table: Table) -> float:
        now = self._uptime.now()
        table.give_time_back(now)
        return round(max(0.0, now - table.acted_at), 3) if table.reach == "open" else 0

    def _apply(
        self,
        table: Table,
        actor: Actor,
        action: Action,
        *,
        elapsed: float | None = None,
        content_key: str = "",
        typed: Typed | None = None,
    ) -> Step:
        elapsed, content_key = self._elapsed(table) if elapsed is None else elapsed, content_key or table.content_key
        content, before = self._library.get(content_key), table.state
        state, events = api.apply(content, before, actor, action, elapsed)
        trip = state.expedition or before.expedition
        scenario = trip.scenario if trip else _scenario_told(events)
        move = Move(state.serial, actor.seat, type(action), events, content_key, scenario)
        now = self._uptime.now()
        clock = _clock_after(table.clock, content, before, state, action, now)
        return Step(table, actor, action, content, before, state, move, elapsed, clock, now, typed)

    def _store_all(self, steps: list[Step], update_id: int | None = None, also: Also | None = None) -> list[Move]:
        moves = [step.move for step in steps]
        try:
            with self._store.atomic():
                for step in steps:
                    self._write(step)
                if update_id is not None:
                    self._store.seen_updates.add(update_id, self._uptime.now())
                if also:
                    also(moves)
        except sqlite3.Error:
            # People cannot act, so no clock runs until the heartbeat finds that they can.
            self._uptime.begin_outage("database")
            raise
        for step in steps:
            table = step.table
            table.state, table.clock, table.acted_at, table.rules = step.after, step.clock, step.now, api.RULES_VERSION
            if step.move.content != table.content_key:
                table.content_key, table.content = step.move.content, step.content
                table.shown_content = self._library.with_other_uploads(table)
        for step in steps:
            self._hooks.after_move(step)
        return moves

    def _write(self, step: Step) -> None:
        store, table, actor, action, typed = self._store, step.table, step.actor, step.action, step.typed
        before, state, move = step.before, step.after, step.move
        if typed and (typed.text or typed.picture):
            store.history.save_text(table.id, move.seq, actor.seat, typed.text, typed.picture or None)
            if typed.source:
                store.posts.put_source(table.id, move.seq, typed.source)
        # Features go before the log, since one may add an event to the move.
        self._hooks.on_move(step)
        row = LogRow(
            move.seq, actor.seat, actor.admin, api.dump(action).decode(), step.elapsed, api.RULES_VERSION,
            move.content, move.scenario, state.totals.started, api.dump(move.events).decode(),
        )  # fmt: skip
        # This goes before the new snapshot, since it copies the old one.
        if not (isinstance(action, act.AdoptContent) and move.content == table.content_key):
            self._update_undo(table, state, action, move.events)
        deadlines = deadline_columns(state, step.clock, step.now, table.reach)
        store.tables.save_state(table.id, api.dump_state(state).decode(), move.content, step.now, deadlines)
        store.history.append(table.id, row)
        if table.rules != row.rules:
            store.history.add_checkpoint(table.id, row.seq, api.dump_state(before).decode())
        for played in typed.inventions if typed else ():
            store.inventions.put(table.id, actor.seat, *played)
        if move.content != table.content_key:
            store.contents.note_use(table.id, digests(move.content))
            self._library.let_go(set(digests(table.content_key)[1:]) - set(digests(move.content)))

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
            history.push_undo(table.id, state.serial)


def _scenario_told(events: list[ev.Event]) -> str | None:
    """Returns the scenario of an expedition that began and ended within one action."""
    return next((event.scenario for event in events if isinstance(event, ev.ExpeditionEnded)), None)


def _clock_after(
    clock: TurnClock, content: Content, before: State, state: State, action: Action, now: float
) -> TurnClock:
    """A clock that is unset here starts again when the next card has arrived."""
    if clock.due is None or state.decision != before.decision or isinstance(action, act.Timeout):
        return TurnClock()
    earlier, view = TableView(content, before), TableView(content, state)
    if state.pace != before.pace:
        return TurnClock()
    if view.turn_seconds != earlier.turn_seconds:
        # A last call only ever brings the deadline nearer, so nobody can put it off by changing their pick.
        is_last_call = view.wait.is_last_call or (earlier.wait.is_last_call and isinstance(action, act.Pick))
        return TurnClock(min(clock.due, now + view.turn_seconds)) if is_last_call and view.turn_seconds else TurnClock()
    return TurnClock(clock.due) if isinstance(action, act.Remind) else clock
