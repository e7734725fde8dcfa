"""`apply` takes a state and an action, and gives a new state and what happened."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from engine import actions as act
from engine import defaults, flow, keepsakes, legal, performing
from engine import orders as gm
from engine.actions import Action, Actor, Refused
from engine.combat import rounds
from engine.content import Content
from engine.events import GM, Called, CheckCalled, Died, Event, GmNeeded, Picked, PicksDropped, Queued, TimerWarning
from engine.game import Game
from engine.phases import Phase, check_transition
from engine.rules import ranking, wounds
from engine.state import Pushed, Standing, State, copy_state
from engine.table import contracts, master, outside, pace, picking, presence, seats, talk
from engine.table.waiting import waits_for_gm

AUTOPILOT_STEPS = 12
"""Defaults taken in a row for absent players and standing orders. The turn clock takes over after that."""


class Applied(NamedTuple):
    state: State
    events: list[Event]


class _Before(Struct):
    """What is needed of the earlier state once the action has run."""

    phase: Phase
    gm_seat: int | None
    in_fight: bool
    personal: bool
    standing: Standing
    trips: int


def _in_fight(state: State) -> bool:
    return state.expedition is not None and state.expedition.fight is not None


def is_personal(state: State, action: Action) -> bool:
    """Whether it is a player's own business now, which the others need not wait for."""
    return action.personal == "always" or (action.personal == "outside_fights" and not _in_fight(state))


def _only_picks(events: Sequence[Event]) -> bool:
    return any(type(event) is Picked for event in events)


def is_undoable(action: Action, events: Sequence[Event] = ()) -> bool:
    """Whether the GM's undo stops at it. It steps over a pick that closed no wait, and over a timer's warning, which
    would only come again."""
    if _only_picks(events):
        return False
    return action.undoable and not (events and all(isinstance(event, TimerWarning) for event in events))


def stamp(state: State, action: Action) -> int:
    """The number that a button for this action carries. The button is dead once this number has changed."""
    match "player" if is_personal(state, action) else action.stamp:
        case "player":
            assert isinstance(action, act.HeroAction)
            return next((p.stamp for p in state.players.values() if p.hero and p.hero.uid == action.hero), -1)
        case "gm":
            return state.master.stamp
        case "serial":
            return state.serial
        case "none":
            return 0
    return state.decision


def apply(content: Content, state: State, actor: Actor, action: Action, elapsed: float = 0) -> Applied:
    """`elapsed` is the seconds since the last action. Raises `Refused`; the given state is never changed."""
    return _apply(content, state, actor, action, elapsed, None)


def advance(seen: Game, actor: Actor, action: Action) -> Applied:
    """`apply` for a caller that chose the action from this read-only game, and has no more use for it or its state.
    The state is not copied, and offers that were listed are not listed again."""
    assert actor != act.SYSTEM, "what a clock did may have to be taken back, which needs the earlier state"
    applied = _apply(seen.content, seen.state, actor, action, 0, seen)
    seen.answers = None
    return applied


def _apply(content: Content, state: State, actor: Actor, action: Action, elapsed: float, seen: Game | None) -> Applied:
    standing = Standing(state.standing.heroes.copy(), state.standing.trip)
    personal = is_personal(state, action)
    before = _Before(state.phase, state.master.seat, _in_fight(state), personal, standing, state.totals.started)
    work_to_allow = legal.work_to_allow(seen, actor, action) if seen else None
    game = _begin(content, state if seen else copy_state(state), elapsed, elapsed)
    if isinstance(action, act.Join | act.Knock):
        seats.make_room(game, actor.seat)
    _check(game, actor, action, work_to_allow)
    question = _question(game)
    _note_presence(game, actor.seat, action)
    unattended = pace.is_unattended(game, action) or bool(presence.missed(game.state))
    present = presence.present(game.state)
    _perform(game, actor, action)
    # A table also sleeps when a death leaves only the heroes of those who have left, and that death was watched.
    unattended |= game.state.asleep and presence.present(game.state) != present
    was_out = game.state.expedition is not None
    _run_on(game, action)
    if (unattended or action.changes_seats) and not seen:
        has_ended = action.changes_seats and was_out and game.state.expedition is None
        if has_ended or _costs_a_life(state, game):
            game = _stop_short(content, state, actor, action, elapsed)
    if not isinstance(action, act.ReceiveHero):
        ranking.review(game, action, before.standing, before.trips)
    other_scenario = isinstance(action, act.AdoptContent) and action.choice_changed
    _restamp(game, before, actor, action, moved_on=other_scenario or question != _question(game))
    if not isinstance(action, gm.Undo):
        check_transition(before.phase, game.state.phase)
    return Applied(game.state, game.events)


def _costs_a_life(before: State, game: Game) -> bool:
    return pace.lives_lost(game.state) > pace.lives_lost(before) or any(isinstance(it, Died) for it in game.events)


def _stop_short(content: Content, state: State, actor: Actor, action: Action, elapsed: float) -> Game:
    """In place of a death that no player is here to answer for, or that only a change of seats has brought on. The
    table sleeps before it, so that a player's own tap takes the next step."""
    is_clock = isinstance(action, act.Timeout | act.Tick)
    if not (is_clock or action.changes_seats):
        raise Refused("unattended")
    game = _begin(content, copy_state(state), 0, elapsed)
    if not is_clock:
        _perform(game, actor, action)
        seats.find_host(game)
        game.state.held = True
    presence.fall_asleep(game)
    return game


def _begin(content: Content, state: State, elapsed: float, silence: float) -> Game:
    """`elapsed` moves the game's clocks, and `silence` counts towards the players' absence."""
    game, elapsed = Game(content, state), max(0, elapsed)
    state.serial += 1
    presence.pass_time(state, max(0, silence))
    state.waited = wounds.later(state.waited, elapsed)
    if state.master.seat is not None and waits_for_gm(game):
        state.master.silent_for = wounds.later(state.master.silent_for, elapsed)
    if pace.seconds_to_tick(state) is not None:
        state.now = wounds.later(state.now, elapsed)
    return game


def _check(game: Game, actor: Actor, action: Action, work_to_allow: int | None) -> None:
    """`work_to_allow` is given if the action has been found among the offers already."""
    state = game.state
    if isinstance(action, act.OutsideAction) and actor == act.SYSTEM:
        if reason := outside.why_not(game, action):
            raise Refused(reason)
    elif isinstance(action, act.SystemAction) or actor.seat == act.SYSTEM.seat:
        if actor != act.SYSTEM or not _is_due(game, action):
            raise Refused("stale")
    elif isinstance(action, gm.Order):
        if actor.seat != state.master.seat:
            raise Refused("not_gm")
    elif isinstance(action, act.TalkAction):
        talk.check(game, actor.seat, action)
    elif work_to_allow is not None and work_to_allow <= game.work_left:
        game.work_left -= work_to_allow
    elif not legal.allows(game, actor, action):
        raise Refused(legal.why_not(game, actor, action))


def _is_due(game: Game, action: Action) -> bool:
    match action:
        case act.Timeout() | act.Remind():
            return action.decision == game.state.decision and pace.turn_seconds(game) is not None
        case act.Tick():
            left = pace.seconds_to_tick(game.state)
            return left is not None and left <= 0
        case act.Doze():
            return not game.state.asleep and bool(presence.missed(game.state))
    return isinstance(action, act.AdoptContent) and game.state.expedition is None


def _note_presence(game: Game, seat: int, action: Action) -> None:
    state = game.state
    if isinstance(action, act.Skip) and not state.vote and seat != state.master.seat:
        presence.note_away(state, legal.waiting_for(game))
    if (
        seat in state.seats
        and action.ends_decision
        and not (isinstance(action, gm.Order) or is_personal(state, action))
    ):
        state.players[seat].called_for = ""
    if action.shows_presence and seat in state.seats:
        presence.note_here(game, seat)
    if seat in state.seats or seat == state.master.seat or isinstance(action, act.Join | act.TakeSeat):
        state.idle_timeouts, state.quiet_for = 0, 0.0


def _perform(game: Game, actor: Actor, action: Action) -> None:
    game.roll_for(action)
    match action:
        case act.Timeout():
            absent = legal.waiting_for(game)
            pace.note_misses(game, absent)
            if not presence.missed(game.state):
                performing.decide_by_default(game, absent)
        case act.Remind():
            game.emit(Called(legal.waiting_for(game), reminder=True))
        case act.Tick():
            pace.tick(game)
        case act.Doze():
            pass  # The review below is all that it asks for.
        case act.AdoptContent():
            keepsakes.adopt(game, action)
        case act.SystemAction():
            assert isinstance(action, act.OutsideAction)
            outside.perform(game, action)
        case gm.Order():
            assert isinstance(action, gm.AnyOrder)
            master.obey(game, action)
        case _:
            assert isinstance(action, act.PlayerAction)
            performing.perform(game, actor.seat, action)
    # What arrives from elsewhere says nothing of who is here, and must not put a solo game to sleep.
    if game.state.asleep or not isinstance(action, act.OutsideAction):
        presence.review(game)


def _run_on(game: Game, action: Action) -> None:
    order = action.then if isinstance(action, gm.Invent) else action
    is_queued = isinstance(order, gm.Push | gm.CallCheck) and not any(type(it) is CheckCalled for it in game.events)
    pushed, picked = game.state.queue[-1] if is_queued else None, list(game.state.picks)
    # A pick alone changes nothing that the game could run on from.
    if len(game.events) > 1 or not _only_picks(game.events):
        flow.settle(game)
    if not _only_picks(game.events):
        legal.drop_outdated_picks(game)
        if isinstance(order, gm.Push) and (dropped := tuple(it for it in picked if it not in game.state.picks)):
            game.emit(PicksDropped(dropped))
        if action.runs_autopilot:
            _run_autopilot(game)
        contracts.count_deeds(game)
    if game.state.asleep or game.state.left_behind:
        presence.review(game)
    game.state.position += game.dice.drawn > 0
    if pushed and any(entry is pushed for entry in game.state.queue):
        if isinstance(pushed, Pushed):
            pushed.waited = True
        # A check is no secret, and a player who asked for it must know that it is coming.
        game.emit(Queued(order.kind, audience=GM) if isinstance(order, gm.Push) else Queued("check"))


def _run_autopilot(game: Game) -> None:
    """Goes on for as long as nobody who is here has anything to answer."""
    state = game.state
    has_orders = game.fight is not None and game.fight.orders
    if not (state.picks or has_orders or any(state.players[seat].on_autopilot for seat in state.in_scene)):
        return
    for _ in range(AUTOPILOT_STEPS):
        if presence.missed(state) or state.vote:
            return
        absent = tuple(seat for seat in legal.waiting_for(game) if state.players[seat].on_autopilot)
        if picking.is_complete(game):
            picking.close(game)
        elif absent and (action := defaults.cautious_action(game, absent)):
            performing.perform(game, absent[0], action)
        else:
            return
        flow.settle(game)
        legal.drop_outdated_picks(game)


def _question(game: Game) -> tuple[object, ...]:
    """What the table is being asked. While it stays the same, so do the buttons and the turn clock."""
    state, trip, fight = game.state, game.state.expedition, game.fight
    return (
        state.phase,
        state.vote.motion if state.vote else picking.is_open(game) or legal.waiting_for(game),
        state.waits,
        state.totals.started,
        trip and (trip.at, trip.scene and trip.scene.path, trip.called is None),
        fight and (fight.round, fight.turn and fight.turn.uid, bool(fight.rescuers)),
        legal.is_halted(state),
        state.awaits_scene,
    )


def _restamp(game: Game, before: _Before, actor: Actor, action: Action, *, moved_on: bool) -> None:
    state, personal = game.state, before.personal
    if personal and actor.seat in state.players:
        state.players[actor.seat].stamp = state.serial
    if before.in_fight and not game.fight:
        # From now on `Use` answers to the player's stamp, which must match no button drawn in the fight.
        for player in state.players.values():
            player.stamp = state.serial
    if actor.seat == state.master.seat:
        state.master.silent_for = 0.0
    if isinstance(action, gm.Order) or state.master.seat != before.gm_seat:
        state.master.stamp = state.serial
    if not moved_on and (personal or not action.ends_decision or state.asleep or _only_picks(game.events)):
        return
    state.decision, state.witnessed, state.waited = state.serial, False, 0.0

    if rounds.awaiting_target(game):
        game.emit(GmNeeded("target", audience=GM))
    if state.pace != "live" and len(state.seats) > 1 and (not state.asleep or actor.seat == state.master.seat):
        _call(game, actor, action)


def _call(game: Game, actor: Actor, action: Action) -> None:
    """Nobody is called twice to one question, though a pause or another hero's check may come between."""
    state, trip, fight = game.state, game.state.expedition, game.fight
    place = trip and (trip.at, trip.scene and trip.scene.path, fight and fight.round)
    question = "vote" if state.vote else f"{state.phase} {state.totals.started} {place}"
    awaited, called = legal.waiting_for(game), []
    for seat in state.seats:
        player = state.players[seat]
        if isinstance(action, act.Timeout | act.Skip | gm.Undo) or (player.called_for == "vote" and not state.vote):
            player.called_for = ""
        if seat in awaited:
            called += [seat] * (player.called_for != question and seat != actor.seat)
            player.called_for = question
    if called:
        game.emit(Called(tuple(seat for seat in awaited if seat in called)))
