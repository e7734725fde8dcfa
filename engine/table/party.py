"""The party's way: what is on offer outside fights and the Hub's votes, and what is done at once."""

from collections.abc import Iterator
from typing import assert_never

from msgspec.structs import replace

from engine import actions as act
from engine.actions import Offer
from engine.events import StayedHome
from engine.expedition import asking, ideas, rest, scenes, secrets, teams, travel
from engine.game import Game
from engine.phases import AT_HOME, Phase
from engine.state import Hero
from engine.table import admission, hazards, heroes, presence, seats


def is_in_scene(game: Game) -> bool:
    """Whether the open scene's options are what the party is asked about."""
    return bool(game.trip.scene and not game.fight and not game.trip.called and game.state.phase != Phase.RESCUE)


def offers(game: Game, seats: tuple[int, ...]) -> Iterator[Offer]:
    """Those that are a hero's own are listed only for these `seats`."""
    state = game.state
    everyone = tuple(state.seats)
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
    if trip.scene:
        yield from _in_scene(game, [hero for hero in game.heroes if hero.seat in seats and hero.seat in everyone])
        if scenes.may_walk_on(game):
            yield Offer(act.WalkOn(), everyone)
    else:
        yield from (Offer(act.OpenDoor(room), everyone) for room in trip.node.doors if not state.awaits_scene)
        if rest.can_rest(game):
            yield Offer(act.Propose("rest"), everyone)
    if not trip.returning:
        yield Offer(act.Propose("return"), everyone)
    for hero in (hero for hero in game.standing if hero.seat in seats and hero.seat in everyone):
        yield from (Offer(ask, (hero.seat,)) for ask in asking.offers(game, hero))
    if secrets.untold(game):
        yield from (Offer(act.PassOn(hero.uid), (hero.seat,)) for hero in secrets.sensitive(game))


def _in_scene(game: Game, heroes: list[Hero]) -> Iterator[Offer]:
    """Anyone may back an approach, even a player whose hero can do nothing for it."""
    for approach in scenes.approaches(game):
        yield from (Offer(replace(approach, hero=hero.uid), (hero.seat,)) for hero in heroes)
    for hero in heroes if secrets.has_pickings(game) else ():
        if hero.health == "standing" and hero.uid not in teams.opened(game).pocketed:
            yield Offer(act.Pocket(hero.uid), (hero.seat,))
    for hero in heroes:
        yield from (Offer(idea, (hero.seat,)) for idea in ideas.offers(game, hero))


def beyond_help(game: Game) -> list[Hero]:
    """Whom the party may stop waiting for. Under a GM's timer, only when the GM has gone and nobody stands."""
    abandoned = game.state.master.seat is None and not game.standing
    return [hero for hero in game.bleeding if hero.timer and (abandoned or not hero.timer.by_gm)]


def farewells(game: Game) -> Iterator[Offer]:
    if beyond_help(game):
        yield Offer(act.LetGo(), tuple(game.state.seats))


def perform(game: Game, action: act.PartyAction) -> None:
    match action:
        case act.Depart():
            depart(game)
        case act.PassOn():
            secrets.pass_on(game, game.hero(action.hero))
        case act.Ask():
            asking.answer(game, action)
        case act.RollCalled():
            scenes.roll_called(game, action)
        case act.GiveUp():
            scenes.give_up(game, action)
        case _:
            assert_never(action)


def depart(game: Game) -> None:
    """Whoever is away gives up their seat, and stays in the Hub with their hero."""
    state, hazard = game.state, hazards.chosen(game)
    stayed = [seat for seat in state.seats if seat not in presence.present(state)]
    for seat in stayed:
        seats.stand_up(state, seat)
    seats.find_host(game)
    admission.forget_requests(state)
    heroes.roll_missing(game)
    travel.depart(game, hazard)
    game.trip.stayed = stayed
    if stayed:
        game.emit(StayedHome(tuple(stayed)))
