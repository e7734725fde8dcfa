"""A player whose hero is dead: a die by radio, and a new hero at a rest (H10)."""

from collections.abc import Iterator

from engine import actions as act
from engine.actions import Offer
from engine.combat import order
from engine.events import Radioed
from engine.expedition import rest
from engine.game import Game
from engine.rules import tallies
from engine.state import Hero
from engine.table import heroes


def dead(game: Game) -> list[Hero]:
    return [hero for hero in game.heroes if hero.health == "dead"]


def recruit_price(game: Game) -> int | None:
    """None unless someone waits for a hero that a rest could bring."""
    if game.state.replacement != "rest" or not dead(game):
        return None
    return tallies.salvage_worth(game, game.tuning.recruit_salvage)


def recruitable(game: Game) -> list[int]:
    """The seats for which the common loot would buy a hero."""
    price = recruit_price(game)
    return [hero.seat for hero in dead(game)] if price is not None and price <= game.trip.loot else []


def offers(game: Game) -> Iterator[Offer]:
    trip = game.state.expedition
    if trip is None or not (fallen := dead(game)):
        return
    roll_is_near = order.current_hero(game) if trip.fight else trip.scene or trip.called
    if roll_is_near and (seats := tuple(hero.seat for hero in fallen if not hero.radioed)):
        yield Offer(act.Radio(), seats)
    if rest.is_in_camp(game) and not game.bleeding:
        for seat in recruitable(game):
            # The next hero may be a veteran off the bench, whom nobody sends out for an absent player.
            if not game.state.players[seat].away:
                yield Offer(act.Recruit(seat), tuple(game.state.seats))


def radio(game: Game, seat: int) -> None:
    next(hero for hero in dead(game) if hero.seat == seat).radioed = True
    game.trip.lent_dice += 1
    game.emit(Radioed(seat))


def recruit(game: Game, seat: int) -> None:
    tallies.shift_loot(game, -(recruit_price(game) or 0))
    heroes.roll(game, seat)
