"""The roll of a hero's own idea (C8), and of a GM's ruling. Scenes and fights each add what a success does there."""

from collections.abc import Iterator
from typing import Literal

from engine import actions as act
from engine.content import effects as fx
from engine.content.base import ATTRIBUTES, MAX_DICE, Attribute
from engine.dice import USUAL_THRESHOLD, Roll
from engine.events import Checked, Declared, TurnedOut
from engine.game import Game, who
from engine.rules import effects
from engine.rules.modifiers import Pool, pool, throw
from engine.rules.queries import once_per_state
from engine.rules.triggers import fire
from engine.situation import Situation
from engine.state import Foe, Hero
from engine.terms import Purpose, Ruling, Upshot

Result = Literal["passed", "short", "botched"]

HARD = 2
"""An idea needs this many successes, and one more with the attribute of the hero's last."""


def situation(hero: Hero, attribute: Attribute) -> Situation:
    return Situation(hero, rolls=("check",), attribute=attribute)


@once_per_state
def check_pool(game: Game, uid: int, attribute: Attribute, threshold: int) -> Pool:
    hero = game.hero(uid)
    level = hero.attributes[attribute]
    full = pool(game, situation(hero, attribute), level, least=min(1, level), threshold=threshold)
    # No bonus lends Пси to a hero who has none.
    return full if attribute != "psi" or level else Pool(0, full.threshold)


def idea_pool(game: Game, hero: Hero, attribute: Attribute) -> Pool:
    return check_pool(game, hero.uid, attribute, USUAL_THRESHOLD)


def needs(hero: Hero, attribute: Attribute) -> int:
    return HARD + (attribute == hero.last_declared)


def ideas(game: Game, hero: Hero, purposes: list[Purpose]) -> Iterator[act.Declare]:
    """With a GM at the table, an idea goes to the GM instead."""
    if game.state.master.seat is not None or hero.health != "standing" or not purposes:
        return
    for attribute in ATTRIBUTES:
        if hero.attributes[attribute] and idea_pool(game, hero, attribute).dice >= needs(hero, attribute):
            yield from (act.Declare(hero.uid, attribute, purpose) for purpose in purposes)


def result_of(roll: Roll, needed: int) -> Result:
    return "passed" if roll.successes >= needed else "short" if roll.successes else "botched"


def roll_idea(game: Game, idea: act.Declare) -> tuple[Result, int]:
    """Returns also the count of successes."""
    hero = game.hero(idea.hero)
    player, needed = game.state.players[hero.seat], needs(hero, idea.attribute)
    game.emit(Declared(who(hero), idea.purpose, player.words))
    roll = throw(game, hero, idea_pool(game, hero, idea.attribute))
    hero.last_declared, player.words, result = idea.attribute, 0, result_of(roll, needed)
    game.emit(Checked(who(hero), None, idea.attribute, roll, needed, improvised=True))
    # A table begins at another line in each expedition, and then goes on in order.
    table = idea.purpose if result == "passed" else f"{result}_{'fight' if game.fight else 'scene'}"
    drawn = game.trip.declarations[table] = game.trip.declarations.get(table, 0) + 1
    game.emit(TurnedOut(table, 5 * game.state.totals.started + drawn))
    return result, roll.successes


def roll_ruling(game: Game, hero: Hero, ruling: Ruling, foe: Foe | None = None) -> tuple[Result, Upshot]:
    """Carries out all of the upshot but the end of a scene."""
    usual = check_pool(game, hero.uid, ruling.attribute, ruling.threshold)
    roll = throw(game, hero, Pool(min(MAX_DICE, max(1, usual.dice + ruling.bonus)), usual.threshold))
    game.emit(Checked(who(hero), None, ruling.attribute, roll, ruling.needs))
    result = result_of(roll, ruling.needs)
    upshot = ruling.success if result == "passed" else ruling.failure
    effects.run(game, tuple(_effects(upshot)), Situation(hero, foe))
    return result, upshot


def _effects(upshot: Upshot) -> Iterator[fx.BaseEffect]:
    if upshot.damage:
        yield fx.Wound(wound=upshot.damage, to="target")
    if upshot.heal:
        yield fx.Heal(heal=upshot.heal)
    if upshot.loot:
        yield fx.Loot(loot=upshot.loot)
    if upshot.find:
        yield fx.Find(find="any")
    if upshot.harm:
        yield fx.Harm(harm=upshot.harm)
    if upshot.ambush:
        yield fx.Ambush(ambush="open")


def aftermath(game: Game, hero: Hero, attribute: Attribute, result: str) -> None:
    """What follows any check: a critical failure's complication, and the triggers."""
    if result == "botched":
        effects.complicate(game, hero)
        game.teach("complication")
    if result in ("passed", "botched"):
        fire(game, "check_passed" if result == "passed" else "check_botched", situation(hero, attribute))
    effects.drain(game)
