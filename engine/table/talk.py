"""What people say and roll at the table, beside the game. None of it is on a list of legal actions."""

from typing import assert_never

from engine import actions as act
from engine.content.base import MAX_DICE
from engine.dice import Dice, Roll
from engine.events import GM, Confided, RolledOpenly, Said
from engine.expedition import hidden
from engine.game import Game, who
from engine.state import Hero
from engine.table import rulings
from engine.table.waiting import is_halted

MAX_WISHES = 3
"""Unanswered requests of one player."""


def _hero_at(game: Game, seat: int) -> Hero | None:
    return game.state.players[seat].hero if seat in game.state.seats else None


def _dice(hero: Hero | None, roll: act.RollOpenly) -> int:
    return roll.dice + (hero.attributes[roll.attribute] if hero and roll.attribute else 0)


def _rolled(dice: Dice, count: int, roll: act.RollOpenly) -> Roll:
    if roll.sides == 66:
        return Roll(0, tuple(10 * dice.d6() + dice.d6() for _ in range(count)))
    if roll.sides in (0, 6):
        return dice.roll(count, roll.threshold)
    return Roll(0, tuple(sorted((dice.below(roll.sides) + 1 for _ in range(count)), reverse=True)))


def check(game: Game, seat: int, action: act.TalkAction) -> None:
    state, hero = game.state, _hero_at(game, seat)
    if isinstance(action, act.Request | act.Confide):
        if state.master.seat is None or seat not in state.seats:
            raise act.Refused("no_gm" if state.master.seat is None else "not_seated")
        if isinstance(action, act.Request) and list(state.master.wishes.values()).count(seat) >= MAX_WISHES:
            raise act.Refused("too_many_wishes")
    elif isinstance(action, act.Discover) and (is_halted(state) or action.option not in hidden.findable(game, hero)):
        raise act.Refused("stale")
    elif isinstance(action, act.RollOpenly) and seat not in (*state.seats, state.master.seat):
        raise act.Refused("not_seated")
    elif hero is None and (not isinstance(action, act.RollOpenly) or action.attribute):
        raise act.Refused("no_hero")
    elif isinstance(action, act.RollOpenly) and not 0 < _dice(hero, action) <= MAX_DICE:
        raise act.Refused("no_dice" if action.attribute and _dice(hero, action) <= 0 else "bad_pool")


def perform(game: Game, seat: int, action: act.TalkAction) -> None:
    state, hero = game.state, _hero_at(game, seat)
    match action:
        case act.Request():
            hidden.spend_guess(game, hero, action.text)
            rulings.request(game, seat, action.text)
        case act.Describe():
            hidden.spend_guess(game, hero, action.text)
            state.players[seat].words = action.text
        case act.Discover():
            assert hero is not None
            hidden.discover(game, hero, action.text, action.option)
        case act.Confide():
            game.emit(Confided(seat, action.text, audience=GM))
        case act.Say():
            assert hero is not None
            game.emit(Said(who(hero), action.text))
        case act.RollOpenly():
            # Dice of its own, by the count of actions: the game's dice are neither drawn nor moved on.
            roll = _rolled(Dice(state.seed, state.serial, "in the open"), _dice(hero, action), action)
            roller = who(hero) if hero else None
            game.emit(RolledOpenly(seat, roll, roller, action.attribute, action.sides, action.bonus, action.label))
        case _:
            assert_never(action)
