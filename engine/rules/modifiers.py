"""What bears on a fighter: Type, kit, features, statuses and surroundings, summed into a pool of dice."""

from typing import NamedTuple

from engine.content.abilities import Ability, Modifier, Rule
from engine.content.base import MAX_DICE, ItemKind
from engine.content.cast import Item
from engine.dice import USUAL_THRESHOLD, Roll
from engine.game import Game
from engine.rules.conditions import holds
from engine.situation import Situation
from engine.state import Foe, Hero

WEAPONS = ("melee", "ranged", "psi")
_BOOSTED_ROLLS = ("check", "melee", "ranged", "study", "escape")


class Pool(NamedTuple):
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


def own_abilities(game: Game, fighter: Hero | Foe, weapon: str | None) -> list[tuple[str, str, Ability]]:
    """Each as (kind, id, ability)."""
    found: list[tuple[str, str, Ability]]
    if game.work_left < 0:
        return []
    if isinstance(fighter, Hero):
        found = [("types", fighter.type, game.hero_type(fighter))]
        counted = set()
        game.work_left -= len(fighter.items)
        for owned in fighter.items:
            item = game.item(owned.item)
            if not (item.passive or item.triggers) or owned.item in counted:
                continue
            in_play = item.kind in ("gear", "consumable") or owned.uid in fighter.equipped.values()
            if in_play and (item.kind not in WEAPONS or weapon in (None, owned.item)):
                counted.add(owned.item)
                found.append(("items", owned.item, item))
    else:
        found = [("features", key, game.pieces.features[key]) for key in game.enemy(fighter).features]
    for held in fighter.statuses:
        found.append(("statuses", held.status, game.status(held.status)))
    game.work_left -= len(found)
    return found


def surroundings(game: Game) -> list[tuple[str, Ability]]:
    """The scenario and the scene, each with the prefix of its paths."""
    trip = game.state.expedition
    if trip is None or game.work_left < 0:
        return []
    scenario = "", game.content.scenarios[trip.scenario]
    return [scenario, (f"{trip.place}.", game.scene(trip.place))] if trip.place else [scenario]


def carried(game: Game, fighter: Hero | Foe, weapon: str | None = None) -> list[Modifier]:
    """Every modifier that could bear on the fighter, whether or not its condition holds."""
    found: list[Modifier] = []
    for _, _, ability in own_abilities(game, fighter, weapon):
        found += ability.passive
    for _, ability in surroundings(game):
        if ability.passive:
            side = "heroes" if isinstance(fighter, Hero) else "enemies"
            found += [modifier for modifier in ability.passive if modifier.side == side]
    game.work_left -= len(found)
    return found


def in_force(game: Game, at: Situation) -> list[Modifier]:
    assert at.owner is not None
    return [modifier for modifier in carried(game, at.owner, at.weapon) if holds(game, modifier.when, at)]


def has_rule(game: Game, fighter: Hero | Foe, rule: Rule, at: Situation | None = None) -> bool:
    for modifier in carried(game, fighter, at.weapon if at else None):
        if modifier.rule == rule and holds(game, modifier.when, at or Situation(fighter)):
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
