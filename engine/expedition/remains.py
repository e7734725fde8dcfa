"""The remains of a dead hero, which a later expedition can come upon (R3)."""

from engine.events import RemainsFound
from engine.game import Game, who
from engine.rules import kit

DEPTHS = range(2, 8)


def place(game: Game) -> None:
    """As an expedition begins. Remains that it does not reach wait for the next."""
    if game.state.remains and game.dice.percent(game.tuning.remains_chance):
        game.trip.remains_at = game.dice.pick(DEPTHS)


def come_upon(game: Game) -> None:
    """On the way to a room's doors."""
    state, trip, hero = game.state, game.trip, game.lead_hero
    if not (state.remains and hero and trip.remains_at and trip.remains_at <= trip.depth):
        return
    remains, state.remains = state.remains, None
    # A player finds their own.
    hero = next((it for it in game.standing if it.seat == remains.seat), hero)
    game.emit(RemainsFound(who(hero), remains))
    if remains.item in game.content.station.items:
        kit.gain(game, hero, remains.item)
