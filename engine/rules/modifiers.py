"""What bears on a fighter: Type, kit, features, statuses and surroundings, summed into a pool of dice."""

from msgspec import Struct

from engine.content.abilities import Candidate, Modifier, Rule
from engine.content.base import MAX_DICE, ItemKind
from engine.content.cast import Item
from engine.dice import USUAL_THRESHOLD, Roll
from engine.game import Game
from engine.rules.abilities import own_abilities, surroundings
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


def carried(game: Game, fighter: Hero | Foe, weapon: str | None = None) -> tuple[Candidate, ...]:
    """Every modifier that could bear on the fighter, whether or not its condition holds."""
    side = "heroes" if type(fighter) is Hero else "enemies"
    found = own_abilities(game, fighter, weapon).modifiers + surroundings(game, side).modifiers
    game.work_left -= len(found)
    return found


def in_force(game: Game, at: Situation) -> list[Modifier]:
    """Those of `carried` whose condition `holds`, which is asked only where the roll itself does not decide."""
    assert at.owner is not None
    found = []
    for it in carried(game, at.owner, at.weapon):
        if (
            (it.rolls and it.rolls.isdisjoint(at.rolls))
            or (it.attributes and at.attribute not in it.attributes)
            or (it.damage_kinds and at.damage not in it.damage_kinds)
        ):
            game.work_left -= 1
        elif not it.asks_more:
            game.work_left -= it.is_conditional
            found.append(it.modifier)
        elif holds(game, it.modifier.when, at):
            found.append(it.modifier)
    return found


def has_rule(game: Game, fighter: Hero | Foe, rule: Rule, at: Situation | None = None) -> bool:
    for it in carried(game, fighter, at.weapon if at else None):
        if it.rule == rule and holds(game, it.modifier.when, at or Situation(fighter)):
            return True
    return False


def pool(game: Game, at: Situation, base: int, least: int = 0, threshold: int = USUAL_THRESHOLD) -> Pool:
    """`threshold` is what the situation asks, before the owner's modifiers."""
    assert at.owner is not None
    dice, damage, pierce = base, 0, 0
    thresholds = [threshold]
    for modifier in in_force(game, at):
        dice += modifier.dice
        damage += modifier.damage
        pierce += modifier.pierce
        if modifier.threshold:
            thresholds.append(modifier.threshold)
    if at.rolls[0] in _BOOSTED_ROLLS:
        dice += at.owner.boost
        if type(at.owner) is Hero and game.state.expedition:
            dice += game.state.expedition.lent_dice
    if not least <= dice <= MAX_DICE:
        dice = least if dice < least else MAX_DICE
    return Pool(dice, USUAL_THRESHOLD - (4 in thresholds) + (6 in thresholds), damage, pierce)


def throw(game: Game, fighter: Hero | Foe, dice: Pool) -> Roll:
    """Roll for one of the fighter's own actions, which spends a single-use bonus (F15)."""
    fighter.boost = 0
    if type(fighter) is Hero:
        game.trip.lent_dice = 0
    return game.dice.roll(dice.dice, dice.threshold)
