"""The one list of legal actions. Keyboards, validation, timeout defaults and the simulator all read it."""

from collections.abc import Iterator
from typing import get_args

from engine import actions as act
from engine.actions import Action, Actor, Offer
from engine.combat import rounds, turns
from engine.expedition import rest, scenes
from engine.game import Game
from engine.phases import AT_HOME, Phase
from engine.rules import kit, using
from engine.state import Motion, Pace, State, Vote
from engine.table import seats, sheet, split, votes

SHEET_ACTIONS = (
    act.Equip, act.SetInitiative, act.StepUp, act.Transfer, act.RollKit, act.Invest, act.Sell, act.Gift, act.Retire,
)  # fmt: skip


def is_halted(state: State) -> bool:
    """The GM has stopped play."""
    return state.master.paused or state.held


def shared(game: Game) -> list[Offer]:
    """The table's decision at hand: the buttons of the shared card."""
    return list(_shared(game))


def allows(game: Game, actor: Actor, action: Action) -> bool:
    """Whether it is among `legal_actions`, listing no more of them than it takes to find it."""
    if isinstance(action, SHEET_ACTIONS):
        return action in personal(game, actor.seat)
    if any(offer.action == action and actor.seat in offer.seats for offer in _shared(game)):
        return True
    return action in (personal(game, actor.seat) if isinstance(action, act.Use) else administrative(game, actor))


def _shared(game: Game) -> Iterator[Offer]:
    state = game.state
    if is_halted(state) or not state.seats:
        return
    if doomed := [hero for hero in game.heroes if hero.doom]:
        yield from _sacrifices(game)
        yield Offer(act.Succumb(doomed[0].uid), (doomed[0].seat,))
        return
    if state.phase == Phase.COMBAT:
        if hero := rounds.current_hero(game):
            seat = (hero.seat,)
            yield from (Offer(action, seat) for action in turns.choices(game, hero))
    else:
        # A timer does not wait for a vote, so neither does a rescue.
        yield from _rescues(game)
        yield from _ballots(game, state.vote) if state.vote else _way_forward(game)
    yield from _sacrifices(game)


def _sacrifices(game: Game) -> Iterator[Offer]:
    for hero in game.bleeding if game.state.expedition else ():
        yield from (Offer(act.Sacrifice(hero.uid, owned.uid), (hero.seat,)) for owned in kit.explosives(game, hero))


def _ballots(game: Game, vote: Vote) -> Iterator[Offer]:
    state = game.state
    for choice in range(len(vote.splits)) if vote.splits else (votes.YES, votes.NO):
        yield Offer(act.Ballot(choice), tuple(seat for seat in state.seats if vote.ballots.get(seat) != choice))
    if 0 < len(vote.splits) < votes.MAX_SPLITS:
        fresh = (shares for shares in split.proposals(game) if shares not in vote.splits)
        yield from (Offer(act.ProposeSplit(shares), tuple(state.seats)) for shares in fresh)
    yield Offer(act.CloseVote(), (state.host or 0,))


def _rescues(game: Game) -> Iterator[Offer]:
    if game.bleeding:
        for hero in game.standing:
            yield from (Offer(use, (hero.seat,)) for use in using.uses(game, hero) if using.rescues(game, use))


def _way_forward(game: Game) -> Iterator[Offer]:
    state = game.state
    leader, everyone = (state.leader or 0,), tuple(state.seats)
    if state.phase in AT_HOME:
        yield Offer(act.Depart(), (state.host or 0, state.master.seat or 0))
        if others := tuple(seat for seat in everyone if seat not in (state.host, state.master.seat)):
            yield Offer(act.Propose("depart"), others)
        return
    trip = game.trip
    if state.phase == Phase.RESCUE:
        if any(hero.timer and not hero.timer.by_gm for hero in game.bleeding):
            yield Offer(act.LetGo(), leader)
        return
    if trip.called:
        hero = game.hero(trip.called.hero)
        if scenes.called_terms(game).possible:
            yield Offer(act.RollCalled(hero.uid), (hero.seat,))
        yield Offer(act.GiveUp(hero.uid), (hero.seat,))
        return
    motions: list[Motion] = [] if trip.returning or trip.resting else ["return"]
    if trip.scene:
        # The leader may send anyone, and anyone may volunteer.
        yield from (Offer(attempt, (*leader, game.hero(attempt.hero).seat)) for attempt in scenes.attempts(game))
        yield Offer(act.WalkOn(), leader)
    elif trip.resting:
        yield Offer(act.BreakCamp(), leader)
    else:
        yield from (Offer(act.OpenDoor(room), leader) for room in trip.node.doors)
        motions = ["rest", *motions] if rest.can_rest(game) else motions
    yield from (Offer(act.Propose(motion), everyone) for motion in motions if motion not in trip.declined)


def personal(game: Game, seat: int) -> list[Action]:
    """A player's own sheet. These do not void anyone else's buttons."""
    state = game.state
    hero = state.players[seat].hero if seat in state.seats and not is_halted(state) else None
    return list(sheet.choices(game, hero)) if hero else []


def administrative(game: Game, actor: Actor) -> list[Action]:
    """Seats and settings."""
    state, seat = game.state, actor.seat
    master, seated = state.master, seat in state.seats
    is_gm = seat == master.seat
    in_charge = seat == state.host or is_gm
    found: list[Action] = []
    if seats.can_join(state, seat):
        found.append(act.Join())
    if seated:
        found.append(act.Leave())
    if (seated and state.players[seat].away) or (state.asleep and (seated or is_gm)):
        found.append(act.Wake())
    if seated and actor.admin and seat != state.host:
        found.append(act.TakeHost())
    if in_charge or actor.admin:
        found += [act.SetPace(pace) for pace in get_args(Pace) if pace != state.pace]
        found.append(act.SetMercy(not state.mercy))
        if state.expedition and (len(state.seats) > 1 or is_gm):
            found.append(act.Abandon())
        if set(waiting_for(game)) - (set() if is_gm else {seat}):
            found.append(act.Skip())
    if is_gm or (seat == state.host and master.seat is None):
        found += [act.ChooseScenario(key) for key in (None, *game.content.scenarios) if key != state.next_scenario]
    if not is_gm and (actor.admin or (master.seat is None and state.host in (seat, None))):
        found.append(act.TakeSeat())
    elif master.seat is None and master.asked_by != seat:
        found.append(act.AskSeat())
    if master.asked_by is not None and (seat == state.host or actor.admin):
        found += [act.AnswerSeat(master.asked_by, granted) for granted in (True, False)]
    return found


def legal_actions(game: Game, actor: Actor) -> list[Action]:
    """All that this person can do now, the GM's orders and free text aside."""
    return (
        [offer.action for offer in shared(game) if actor.seat in offer.seats]
        + personal(game, actor.seat)
        + administrative(game, actor)
    )


def waiting_for(game: Game) -> tuple[int, ...]:
    """The players without whom the game cannot go on. Nobody is waited for in the Hub."""
    state = game.state
    if is_halted(state) or not state.seats:
        return ()
    if doomed := [hero for hero in game.heroes if hero.doom]:
        return (doomed[0].seat,)
    if state.vote:
        return tuple(seat for seat in seats.awake(state) if seat not in state.vote.ballots)
    if state.expedition is None:
        return ()
    if state.phase == Phase.COMBAT:
        return (hero.seat,) if (hero := rounds.current_hero(game)) else ()
    if state.phase == Phase.RESCUE:
        return tuple(dict.fromkeys(offer.seats[0] for offer in _rescues(game)))
    return (game.hero(game.trip.called.hero).seat,) if game.trip.called else (state.leader or 0,)
