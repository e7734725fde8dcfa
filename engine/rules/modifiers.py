"""What bears on a fighter: Type, kit, features, statuses and surroundings, summed into a pool of dice."""

from msgspec import Struct

from engine.content.abilities import Modifier, Rule
from engine.content.base import MAX_DICE, ItemKind
from engine.content.cast import Item
from engine.dice import USUAL_THRESHOLD, Roll
from engine.game import Game
from engine.rules.abilities import Abilities, own_abilities, surroundings
from engine.rules.conditions import holds
from engine.situation import Situation
from engine.state import Foe, Hero

_BOOSTED_ROLLS = ("check", "melee", "ranged", "study", "escape")


class Pool(Struct, frozen=True):
    dice: int
    threshold: int = USUAL_THRESHOLD
    damage: int = 0
    pierce: int = 0


def equipped(game: Game, hero: Hero, kind: ItemKind) -> tuple[str, Item] | None:
    uid = hero.equipped.get(kind)
    for owned in hero.items:
        if owned.uid == uid:
            return owned.item, game.item(owned.item)
    return None


def bearing_on(game: Game, fighter: Hero | Foe, weapon: str | None) -> tuple[Abilities, Abilities]:
    """The fighter's own and the surroundings: every modifier that could bear, whether or not its condition holds."""
    own = own_abilities(game, fighter, weapon)
    around = surroundings(game, "heroes" if isinstance(fighter, Hero) else "enemies")
    game.work_left -= len(own.modifiers) + len(around.modifiers)
    return own, around


def in_force(game: Game, at: Situation) -> list[Modifier]:
    """In no particular order."""
    assert at.owner is not None
    found = []
    for abilities in bearing_on(game, at.owner, at.weapon):
        if abilities.modifiers:
            for_roll = abilities.for_roll(at)
            game.work_left -= for_roll.decided
            found += for_roll.holding
            for modifier in for_roll.undecided:
                if holds(game, modifier.when, at):
                    found.append(modifier)
    return found


def has_rule(game: Game, fighter: Hero | Foe, rule: Rule, at: Situation | None = None) -> bool:
    for abilities in bearing_on(game, fighter, at.weapon if at else None):
        for modifier in abilities.by_rule.get(rule, ()):
            if holds(game, modifier.when, at or Situation(fighter)):
                return True
    return False


def threshold_of(asked: set[int | None]) -> int:
    return USUAL_THRESHOLD - (4 in asked) + (6 in asked)


def pool(game: Game, at: Situation, base: int, least: int = 0, threshold: int = USUAL_THRESHOLD) -> Pool:
    """`threshold` is what the situation asks, before the owner's modifiers."""
    assert at.owner is not None
    dice, damage, pierce = base, 0, 0
    thresholds: set[int | None] = {threshold}
    for modifier in in_force(game, at):
        dice += modifier.dice
        damage += modifier.damage
        pierce += modifier.pierce
        thresholds.add(modifier.threshold)
    if at.rolls[0] in _BOOSTED_ROLLS:
        dice += at.owner.boost
    return Pool(min(MAX_DICE, max(least, dice)), threshold_of(thresholds), damage, pierce)


def throw(game: Game, fighter: Hero | Foe, dice: Pool) -> Roll:
    """Roll for one of the fighter's own actions, which spends a single-use bonus (F15)."""
    fighter.boost = 0
    return game.dice.roll(dice.dice, dice.threshold)
