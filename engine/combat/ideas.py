"""A hero's own idea as a turn of a fight (C8), and a turn that waits for the GM's ruling."""

from collections import Counter
from collections.abc import Iterator
from typing import get_args

from engine import actions as act
from engine.content import effects as fx
from engine.events import Acted, Sheltered
from engine.game import Game, who
from engine.rules import damage, declaring, effects
from engine.situation import Situation
from engine.state import Foe, Hero
from engine.terms import FightPurpose, Ruling

PURPOSES = list(get_args(FightPurpose))
SHELTER = 3


def offers(game: Game, hero: Hero) -> Iterator[act.Declare]:
    targets = [foe.uid for foe in game.foes] if game.foes[1:] else [0]
    for idea in declaring.ideas(game, hero, PURPOSES):
        for target in [0] if idea.purpose == "protect" else targets:
            yield act.Declare(hero.uid, idea.attribute, idea.purpose, target)


def carry_out(game: Game, idea: act.Declare, usual: Foe) -> None:
    """`usual` is the enemy whom the hero would have struck. It stands in for a target that is gone."""
    hero, foe = game.hero(idea.hero), next((it for it in game.foes if it.uid == idea.target), usual)
    result, successes = declaring.roll_idea(game, idea)
    if result == "passed" and idea.purpose == "hurt":
        damage.harm(game, foe, successes, Situation(hero, foe), defended=False)
    elif result == "passed" and idea.purpose == "hinder":
        effects.run(game, (fx.Stun(stun=1),), Situation(hero, foe), "target")
    elif result == "passed":
        ward = _most_exposed(game, hero)
        ward.shelter = SHELTER
        game.emit(Sheltered(who(ward), SHELTER))
    declaring.aftermath(game, hero, idea.attribute, result)


def _most_exposed(game: Game, hero: Hero) -> Hero:
    blows = Counter(uid for foe in game.foes if foe.intent for uid in foe.intent.targets)
    return min(game.standing, key=lambda it: (not blows[it.uid], it.max_wounds - it.wounds, it is not hero))


def take_ruling(game: Game, hero: Hero, foe: Foe) -> None:
    """In the turn of a hero who has declared to the GM. Nobody waits for an answer that has not come."""
    if ruling := game.battle.rulings.pop(hero.uid, None):
        roll_ruling(game, hero, ruling, foe)
    else:
        game.battle.unanswered.append(hero.uid)
        game.emit(Acted(who(hero), "awaits"))


def roll_ruling(game: Game, hero: Hero, ruling: Ruling, foe: Foe) -> None:
    result, _ = declaring.roll_ruling(game, hero, ruling, foe)
    declaring.aftermath(game, hero, ruling.attribute, result)
