"""Checks outside combat, and the retry ladder (C1–C6)."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from engine.content.base import Attribute
from engine.content.scenes import Check
from engine.events import Checked
from engine.game import Game, who
from engine.rules.modifiers import Pool, pool, throw
from engine.situation import Situation
from engine.state import CalledCheck, Hero

Result = Literal["passed", "retry", "short", "botched"]
MOST_NEEDED = 3


class Terms(Struct, frozen=True):
    """One try at a check, on its present rung of the ladder."""

    attribute: Attribute
    dice: int
    needs: int
    threshold: int
    retry: bool

    @property
    def possible(self) -> bool:
        return self.dice >= self.needs


def terms(game: Game, hero: Hero, check: Check | CalledCheck, step: int) -> Terms:
    value = hero.attributes[check.attribute]
    full = pool(game, situation(hero, check.attribute), value, threshold=check.threshold)
    # No bonus lends Пси to a hero who has none.
    dice = full.dice if value or check.attribute != "psi" else 0
    owed = check.needs + step
    dice -= max(0, owed - MOST_NEEDED)
    return Terms(check.attribute, dice, min(owed, MOST_NEEDED), full.threshold, check.retry)


def situation(hero: Hero, attribute: Attribute) -> Situation:
    return Situation(hero, rolls=("check",), attribute=attribute)


def roll(game: Game, hero: Hero, label: str | None, terms: Terms, next_rung: Callable[[], bool]) -> Result:
    """`next_rung` tells whether anyone would still have the dice for another try."""
    rolled = throw(game, hero, Pool(terms.dice, terms.threshold))
    result: Result = "passed" if rolled.successes >= terms.needs else "botched" if not rolled.successes else "short"
    if result == "short" and terms.retry and next_rung():
        result = "retry"
    game.emit(Checked(who(hero), label, terms.attribute, rolled, terms.needs, result == "retry"))
    game.teach("dice")
    if result == "retry":
        game.teach("ladder")
    return result
