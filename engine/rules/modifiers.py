"""What bears on a fighter: Type, kit, features, statuses and surroundings, summed into a pool of dice."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.content.abilities import Ability, Modifier, Rule
from engine.content.base import MAX_DICE, ItemKind
from engine.content.cast import Item
from engine.dice import USUAL_THRESHOLD, Roll
from engine.game import Game
from engine.rules.conditions import Situation, holds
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
    return next(((owned.item, game.item(owned.item)) for owned in hero.items if owned.uid == uid), None)


def own_abilities(game: Game, fighter: Hero | Foe, weapon: str | None) -> Iterator[tuple[str, str, Ability]]:
    """Each as (kind, id, ability)."""
    if isinstance(fighter, Hero):
        yield "types", fighter.type, game.hero_type(fighter)
        worn = fighter.equipped.values()
        counted = set()
        for owned in fighter.items:
            item = game.item(owned.item)
            if not (item.passive or item.triggers) or owned.item in counted:
                continue
            in_play = item.kind in ("gear", "consumable") or owned.uid in worn
            if in_play and (item.kind not in WEAPONS or weapon in (None, owned.item)):
                counted.add(owned.item)
                yield "items", owned.item, item
    else:
        for key in game.enemy(fighter).features:
            yield "features", key, game.pieces.features[key]
    for held in fighter.statuses:
        yield "statuses", held.status, game.status(held.status)


def surroundings(game: Game) -> Iterator[tuple[str, Ability]]:
    """The scenario and the scene, each with the prefix of its paths."""
    if trip := game.state.expedition:
        yield "", game.scenario
        if trip.place:
            yield f"{trip.place}.", game.scene(trip.place)


def carried(game: Game, fighter: Hero | Foe, weapon: str | None = None) -> list[Modifier]:
    """Every modifier that could bear on the fighter, whether or not its condition holds."""
    side = "heroes" if isinstance(fighter, Hero) else "enemies"
    found = [modifier for _, _, ability in own_abilities(game, fighter, weapon) for modifier in ability.passive]
    return found + [m for _, ability in surroundings(game) for m in ability.passive if m.side == side]


def in_force(game: Game, at: Situation) -> list[Modifier]:
    assert at.owner is not None
    return [modifier for modifier in carried(game, at.owner, at.weapon) if holds(game, modifier.when, at)]


def has_rule(game: Game, fighter: Hero | Foe, rule: Rule, at: Situation | None = None) -> bool:
    weapon = at.weapon if at else None
    return any(
        modifier.rule == rule and holds(game, modifier.when, at or Situation(fighter))
        for modifier in carried(game, fighter, weapon)
    )


def threshold_of(asked: set[int | None]) -> int:
    return USUAL_THRESHOLD - (4 in asked) + (6 in asked)


def pool(game: Game, at: Situation, base: int, least: int = 0) -> Pool:
    assert at.owner is not None
    dice, damage, pierce = base, 0, 0
    thresholds = set()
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
