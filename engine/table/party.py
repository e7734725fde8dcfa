"""The party's way: what is on offer outside fights and votes, and what each choice does."""

from collections.abc import Iterator
from typing import assert_never

from engine import actions as act
from engine.actions import Offer
from engine.events import StayedHome
from engine.expedition import rest, scenes, travel
from engine.game import Game
from engine.phases import AT_HOME, Phase
from engine.rules import wounds
from engine.state import Hero
from engine.table import hazards, heroes, presence, seats
from engine.terms import Motion


def offers(game: Game) -> Iterator[Offer]:
    state = game.state
    leader, everyone = (state.leader or 0,), tuple(state.seats)
    if state.phase in AT_HOME:
        if state.daily:
            return
        yield Offer(act.Depart(), (state.host or 0, state.master.seat or 0))
        if others := tuple(seat for seat in everyone if seat not in (state.host, state.master.seat)):
            yield Offer(act.Propose("depart"), others)
        return
    trip = game.trip
    if state.phase == Phase.RESCUE:
        yield from farewells(game)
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
        tried = False
        for attempt in scenes.attempts(game):
            tried = True
            yield Offer(attempt, (*leader, game.hero(attempt.hero).seat))
        for idea in () if tried else scenes.improvisations(game):
            yield Offer(idea, (*leader, game.hero(idea.hero).seat))
        yield Offer(act.WalkOn(), leader)
    elif trip.resting:
        yield Offer(act.BreakCamp(), leader)
    else:
        yield from (Offer(act.OpenDoor(room), leader) for room in trip.node.doors if not state.awaits_scene)
        motions = ["rest", *motions] if rest.can_rest(game) else motions
    yield from (Offer(act.Propose(motion), everyone) for motion in motions if motion not in trip.declined)


def beyond_help(game: Game) -> list[Hero]:
    """Whom the leader may stop waiting for. Under a GM's timer, only when the GM has gone and nobody stands."""
    abandoned = game.state.master.seat is None and not game.standing
    return [hero for hero in game.bleeding if hero.timer and (abandoned or not hero.timer.by_gm)]


def farewells(game: Game) -> Iterator[Offer]:
    if beyond_help(game):
        yield Offer(act.LetGo(), (game.state.leader or 0,))


def perform(game: Game, action: act.PartyAction) -> None:
    match action:
        case act.Depart():
            depart(game)
        case act.Attempt():
            scenes.attempt(game, action)
        case act.Improvise():
            scenes.improvise(game, action)
        case act.WalkOn():
            scenes.walk_on(game)
        case act.RollCalled():
            scenes.roll_called(game, action)
        case act.GiveUp():
            scenes.give_up(game, action)
        case act.OpenDoor():
            game.trip.heading = action.room
        case act.BreakCamp():
            rest.end(game)
        case act.LetGo():
            for hero in beyond_help(game):
                wounds.die(game, hero, "bled")
        case _:
            assert_never(action)


def depart(game: Game) -> None:
    """Whoever is away gives up their seat, and stays in the Hub with their hero."""
    state, hazard = game.state, hazards.chosen(game)
    stayed = [seat for seat in state.seats if seat not in presence.present(state)]
    for seat in stayed:
        seats.stand_up(state, seat)
    seats.fill_offices(game)
    heroes.roll_missing(game)
    travel.depart(game, hazard)
    game.trip.stayed = stayed
    if stayed:
        game.emit(StayedHome(tuple(stayed)))
