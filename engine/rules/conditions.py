"""Whether a content condition holds."""

from dataclasses import dataclass

from engine.content.base import Attribute, RollKind
from engine.content.conditions import Condition
from engine.game import Game
from engine.state import Foe, Hero


@dataclass(slots=True)
class Situation:
    """The roll, trigger or effect at hand, as its owner meets it."""

    owner: Hero | Foe | None = None
    other: Hero | Foe | None = None
    rolls: tuple[RollKind, ...] = ()
    attribute: Attribute | None = None
    damage: str | None = None
    aimed: bool = False
    weapon: str | None = None
    """Set only in the owner's own attack: the item used, or "" for bare hands."""
    own_kit: bool = False
    """The effects come from the owner's item or active, not from a scene."""
    blind: bool = False
    """Judge by what the party knows, for buttons and odds that must give nothing away."""


def holds(game: Game, condition: Condition | None, at: Situation) -> bool:
    if condition is None:
        return True
    return (
        _of_the_roll(game, condition, at)
        and _of_the_owner(game, condition, at.owner)
        and _of_the_party(game, condition)
        and _of_the_trip(game, condition)
        and not (condition.unless and holds(game, condition.unless, at))
        and (not condition.any_of or any(holds(game, option, at) for option in condition.any_of))
    )


def _of_the_roll(game: Game, c: Condition, at: Situation) -> bool:
    if c.roll and not any(roll in c.roll for roll in at.rolls):
        return False
    if (c.attribute and at.attribute not in c.attribute) or (c.damage and at.damage not in c.damage):
        return False
    foe = at.other if isinstance(at.other, Foe) else None
    if c.enemy_type and not (
        foe and (not at.blind or game.knows(foe, "type")) and game.enemy(foe).type in c.enemy_type
    ):
        return False
    if c.studied is not None and c.studied != bool(foe and game.state.known.get(foe.enemy)):
        return False
    return c.aimed is None or c.aimed == at.aimed


def _of_the_owner(game: Game, c: Condition, owner: Hero | Foe | None) -> bool:
    if c.status and not (owner and any(held.status == c.status for held in owner.statuses)):
        return False
    if c.wounded is not None and c.wounded != bool(owner and 2 * owner.wounds >= owner.max_wounds):
        return False
    return c.engaged is None or c.engaged == bool(owner and game.engaged_with(owner))


def _of_the_party(game: Game, c: Condition) -> bool:
    if c.has_item and not any(owned.item == c.has_item for hero in game.standing for owned in hero.items):
        return False
    if c.has_type and not any(hero.type == c.has_type for hero in game.standing):
        return False
    return len(game.state.seats) >= c.party_at_least


def _of_the_trip(game: Game, c: Condition) -> bool:
    trip = game.state.expedition
    if trip is None:
        return not c.in_fight
    if c.in_fight is not None and c.in_fight != (trip.fight is not None):
        return False
    if c.marks and any(trip.marks.get(name, 0) < count for name, count in c.marks.items()):
        return False
    if c.passed and not all(trip.story.get(beat) is True for beat in c.passed):
        return False
    if c.failed and not all(trip.story.get(beat) is False for beat in c.failed):
        return False
    passed = sum(trip.story.values())
    return (
        passed >= c.passed_at_least
        and len(trip.story) - passed >= c.failed_at_least
        and trip.depth >= c.depth_at_least
        and trip.loot >= c.loot_at_least
        and (trip.fight.round if trip.fight else 0) >= c.round_at_least
    )
