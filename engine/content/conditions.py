"""Conditions: the `when` of an effect, a modifier, a trigger or an option."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from engine.content.base import Attribute, Count, EnemyType, Id, Many, Model, RollKind


class Condition(Model):
    """Holds when every field that is set holds."""

    marks: dict[Id, Count] = {}
    """Each named counter of this expedition (see the `mark` effect) has reached its number."""
    passed: Many[Id] = ()
    """These scenario checks were passed."""
    failed: Many[Id] = ()
    """These scenario checks were failed. One not yet reached is neither passed nor failed."""
    met: Many[Id] = ()
    """These beats are behind, however they went."""
    took: dict[Id, Many[Id]] = {}
    """One of these options was the last tried at each named beat or stage of the finale, well or badly. In a
    linked scene, it has been tried at any visit."""
    remembers: Many[Id] = ()
    """The table has kept these from an earlier expedition, in this scenario or a chapter before it."""
    facts: dict[Id, Many[Id]] = {}
    """Each named fact of the scenario has one of these values in this expedition."""
    companion: Id | None = None
    """This character is with the party."""
    secret: Id | None = None
    """A living hero of the party keeps this secret."""
    passed_at_least: Count = 0
    failed_at_least: Count = 0
    depth_at_least: Count = 0
    """Rooms explored so far."""
    party_at_least: Count = 0
    loot_at_least: Count = 0
    """Common loot of this expedition."""
    round_at_least: Count = 0
    has_item: Id | None = None
    """A standing hero carries it."""
    has_type: Id | None = None
    """A standing hero is of this Type."""
    in_fight: bool | None = None

    status: Id | None = None
    """The owner has this status."""
    knows: Id | None = None
    """The owner keeps this secret."""
    wounded: bool | None = None
    """The owner has taken half of their wounds or more."""
    engaged: bool | None = None
    """The owner is in melee with someone."""

    roll: Many[RollKind] = ()
    """The roll at hand is one of these. `escape` is both breaking away and fleeing."""
    attribute: Many[Attribute] = ()
    """The roll at hand uses one of these."""
    damage: Many[Id] = ()
    """The attack or harm at hand, dealt or taken, is of one of these kinds."""
    enemy_type: Many[EnemyType] = ()
    """The enemy on the other side of the roll or trigger is of one of these types."""
    aimed: bool | None = None
    """The shot at hand is aimed."""
    studied: bool | None = None
    """The party knows at least one stat of the enemy on the other side."""

    unless: Condition | None = None
    any_of: Many[Condition] = ()

    @cached_property
    def asked(self) -> tuple[tuple[str, Any], ...]:
        """The fields that are set, with their values."""
        values = ((name, getattr(self, name)) for name in type(self).model_fields)
        return tuple((name, value) for name, value in values if value or value is False)

    @cached_property
    def mentioned(self) -> frozenset[str]:
        """The fields that it asks about, at any depth."""
        return frozenset(field for part in parts_of(self) for field, _ in part.asked)


def parts_of(*conditions: Condition | None) -> Iterator[Condition]:
    """Each of these, and every condition inside it."""
    for condition in filter(None, conditions):
        yield condition
        yield from parts_of(condition.unless, *condition.any_of)
