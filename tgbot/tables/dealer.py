"""Puts an action through the engine and commits all that follows from it in one transaction."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from engine import actions as act
from engine import codec, machine
from engine import events as ev
from engine import orders as gm
from engine.actions import SYSTEM, Action, Actor
from engine.game import Game
from engine.keepsakes import keepsakes_for
from engine.state import RULES_VERSION, State, dump_state
from engine.table import pace
from tgbot.clock import Uptime
from tgbot.storage import Store
from tgbot.storage.rows import CONSOLE, LogRow
from tgbot.tables.library import Library, parts
from tgbot.tables.table import Entry, Feed, Table, due_at, dump_feed, entries_of

_A_MOMENT = 0.001
_SPOKEN = (gm.Narrate, gm.Answer, gm.CallCheck, gm.Push, gm.StartTimer, act.Request)
"""Nobody is watching the card for these, and an edit notifies nobody."""


class Change(NamedTuple):
    table: Table
    urgent: bool
    """The table waits for this card, as against a player's own business that may show in passing."""
    notified: list[int]
    """Users who are now owed a private note."""


class Dealer:
    def __init__(self, store: Store, library: Library, uptime: Uptime, on_change: Callable[[Change], None]) -> None:
        self._store, self._library, self._uptime, self._on_change = store, library, uptime, on_change

    def act(
        self, table: Table, actor: Actor, action: Action, *, update_id: int | None = None, text: str | None = None
    ) -> list[Entry]:
        """Returns what the actor may know of the result. Raises `Refused`, or a database error, with nothing changed.
        An action that comes with `text` refers to it by `next_text_id`."""
        return self._commit(table, actor, action, self._elapsed(table), table.content_key, update_id, text)

    @staticmethod
    def next_text_id(table: Table) -> int:
        return table.state.serial + 1

    def catch_up(self, table: Table) -> None:
        """Before a person acts: a timer that has already run out comes first, and a table at home gets new content."""
        self.tick(table, grace=_A_MOMENT)
        state = table.state
        if state.expedition is None:
            key = self._library.key_for(table.user_at(state.master.seat) if table.is_group else table.chat_id)
            if key != table.content_key:
                kept = keepsakes_for(state, table.content, self._library.get(key))
                self._commit(table, SYSTEM, act.AdoptContent(kept), self._elapsed(table), key)

    def tick(self, table: Table, grace: float = 0) -> None:
        left, elapsed = pace.seconds_to_tick(table.state), self._elapsed(table)
        if left is not None and left + grace <= elapsed + _A_MOMENT / 2:
            self._commit(table, SYSTEM, act.Tick(), max(left, elapsed) + _A_MOMENT, table.content_key)

    def _elapsed(self, table: Table) -> float:
        return round(max(0.0, self._uptime.now() - table.acted_at), 3) if table.reach == "open" else 0

    def _commit(
        self,
        table: Table,
        actor: Actor,
        action: Action,
        elapsed: float,
        content_key: str,
        update_id: int | None = None,
        text: str | None = None,
    ) -> list[Entry]:
        content, before, now = self._library.get(content_key), table.state, self._uptime.now()
        state, events = machine.apply(content, before, actor, action, elapsed)
        trip = state.expedition or before.expedition
        row = LogRow(
            state.serial, actor.seat, actor.admin, codec.dump(action).decode(), elapsed, RULES_VERSION, content_key,
            trip.scenario if trip else _scenario_told(events), state.totals.started, codec.dump(events).decode(),
        )  # fmt: skip
        feed = _feed_after(table.feed, before, Game(content, state), action, events)
        due = due_at(state, feed, now) if table.reach == "open" else None
        store = self._store
        with store.atomic():
            store.tables.save_state(table.id, dump_state(state).decode(), content_key, now, due, dump_feed(feed))
            store.history.append(table.id, row)
            if update_id is not None:
                store.mail.mark_seen(update_id, now)
            if text is not None:
                store.history.save_text(table.id, row.seq, actor.seat, text)
            if content_key != table.content_key:
                store.contents.note_use(table.id, parts(content_key))
            self._keep_undo(table, state, action)
            notified = self._file(table, state, actor, events)
        table.state, table.feed, table.acted_at, table.owed = state, feed, now, True
        table.content_key, table.content = content_key, content
        table.untold += entries_of(row, events)
        is_gm = actor.seat == state.master.seat
        self._on_change(Change(table, is_gm or actor == SYSTEM or state.decision != before.decision, notified))
        told = {entry.place: entry for who in (actor.seat, ev.GM * is_gm) for entry in entries_of(row, events, who)}
        return [told[place] for place in sorted(told)]

    def _keep_undo(self, table: Table, state: State, action: Action) -> None:
        """Undo reaches back only as far as the present GM, players and content."""
        before, history = table.state, self._store.history
        if before.master.seat is None:
            return
        changed_hands = state.master.seat != before.master.seat or set(state.seats) != set(before.seats)
        if isinstance(action, gm.Undo):
            history.pop_undo(table.id)
        elif changed_hands or isinstance(action, act.AdoptContent | act.Join):
            history.clear_undo(table.id)
        elif machine.is_undoable(action):
            history.push_undo(table.id, state.serial, dump_state(before).decode())

    def _file(self, table: Table, state: State, actor: Actor, events: list[ev.Event]) -> list[int]:
        """Hall entries and private notes. Returns the users who are owed one."""
        notified = []
        for event in events:
            seat, text_seq = None, CONSOLE
            if isinstance(event, ev.Retired | ev.Died):
                kind = "retired" if isinstance(event, ev.Retired) else "died"
                self._store.history.honour(table.id, state.serial, event.who.seat, kind, codec.dump([event]).decode())
            elif isinstance(event, ev.Whispered):
                seat, text_seq = event.audience, event.text
            elif isinstance(event, ev.GmNeeded) and (event.need == "seat" or actor.seat != state.master.seat):
                seat = state.master.seat
            if user_id := table.user_at(seat):
                self._store.mail.owe(table.id, user_id, text_seq)
                notified.append(user_id)
        return notified


def _scenario_told(events: list[ev.Event]) -> str | None:
    """For an expedition that began and ended within one action."""
    return next((event.scenario for event in events if isinstance(event, ev.ExpeditionEnded)), None)


def _feed_after(feed: Feed, before: State, game: Game, action: Action, events: list[ev.Event]) -> Feed:
    state = game.state
    calls = isinstance(action, _SPOKEN) or any(isinstance(e, ev.Called | ev.TimerWarning) for e in events)
    feed = replace(feed, repost=feed.repost + calls)
    if state.decision != before.decision or any(isinstance(event, ev.TimerWarning) for event in events):
        feed.menu = ""
    if isinstance(action, act.Remind):
        feed.remind_at = None
    restarts = state.decision != before.decision or state.pace != before.pace or isinstance(action, act.Timeout)
    if state.master.requests != before.master.requests:
        restarts = restarts or pace.turn_seconds(game) != pace.turn_seconds(Game(game.content, before))
    if restarts or (feed.turn_due is not None and pace.turn_seconds(game) is None):
        # Delivery starts the clock again, once the card has arrived.
        feed.turn_due = feed.remind_at = None
    return feed
