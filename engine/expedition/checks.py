"""Checks outside combat, and the retry ladder (C1–C6)."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from engine.content.base import MAX_DICE, Attribute
from engine.content.scenes import Check
from engine.dice import USUAL_THRESHOLD
from engine.events import Checked
from engine.game import Game, who
from engine.rules.declaring import check_pool, result_of
from engine.rules.modifiers import Pool, throw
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


def terms(game: Game, hero: Hero, check: Check | CalledCheck, step: int, helpers: int = 0) -> Terms:
    attribute, needs = check.attribute, check.needs + step
    full = check_pool(game, hero.uid, attribute, check.threshold)
    dice = min(MAX_DICE, full.dice + helpers) if full.dice else 0
    if needs > MOST_NEEDED:
        dice, needs = dice - (needs - MOST_NEEDED), MOST_NEEDED
    return Terms(attribute, dice, needs, full.threshold, check.retry)


def roll(
    game: Game,
    hero: Hero,
    label: str | None,
    terms: Terms,
    next_rung: Callable[[], bool],
    *,
    helpers: tuple[Hero, ...] = (),
) -> Result:
    """`next_rung` tells whether anyone would still have the dice for another try."""
    rolled = throw(game, hero, Pool(terms.dice, terms.threshold))
    result: Result = result_of(rolled, terms.needs)
    if result == "short" and terms.retry and next_rung():
        result = "retry"
    helping = tuple(map(who, helpers))
    game.emit(Checked(who(hero), label, terms.attribute, rolled, terms.needs, result == "retry", helpers=helping))
    if terms.threshold == USUAL_THRESHOLD:
        game.teach("dice")
    if result == "retry":
        game.teach("ladder")
    return result
