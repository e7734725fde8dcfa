"""Standing modifiers and triggers: the part that items, Types, features, statuses and scenes share."""

from functools import cached_property
from typing import Literal

from msgspec import Struct

from engine.content.base import Attribute, Count, Id, Label, Line, Many, Model, Percent, RollKind, Shift, Threshold
from engine.content.conditions import Condition
from engine.content.effects import Effects

HeroRule = Literal[
    "sees_invisible",  # full damage against invisible enemies
    "free_aim",  # aiming takes no turn
    "deft_melee",  # melee attacks roll Контроль when it is the higher
    "second_wind",  # acts again after being revived
    "extra_consumable",  # two consumables a turn
    "taunts",  # enemies choose this hero first
    "lookout",  # no surprise attacks on the party
]
EnemyRule = Literal[
    "weak_spot",  # once studied, an aimed shot allows no defence
    "invulnerable",  # takes no wounds until its remedy works; the enemy needs a `remedy`
    "invisible",  # halves potential damage, except for a round after its own melee attack
    "fast",  # attacks after every hero's turn instead of at its own place
    "finisher",  # goes for downed heroes first
    "hunts_wounded",  # goes for the most wounded hero
    "stationary",  # never changes distance itself
]
SharedRule = Literal[
    "free_break",  # leaves melee with no roll
    "entangled",  # leaving melee needs 2 successes
    "mired",  # leaving melee needs 3 successes
]
Rule = Literal[HeroRule, EnemyRule, SharedRule]

TriggerPoint = Literal[
    "room_enter",
    "rest",
    "check_passed",
    "check_botched",  # a critical failure
    "fight_start",
    "round_start",
    "turn_start",  # the owner's own
    "hit",  # the owner's attack dealt wounds; `target` is the victim
    "miss",  # the owner's attack dealt none
    "attacked",  # the owner was attacked, hurt or not; `target` is the attacker, `roll` tells melee from ranged
    "hurt",  # an attack wounded the owner, who still stands; `target` is the attacker
    "kill",  # the owner's attack felled `target`
    "fall",  # the owner falls: an enemy dies, a hero starts to bleed
    "fight_won",
]


class Modifier(Model):
    """Changes its owner's own rolls while `when` holds. `dice` and `threshold` with no `when.roll` or
    `when.attribute` touch every roll, defence included."""

    when: Condition | None = None
    dice: Shift = 0
    threshold: Threshold | None = None
    """4 or 6. An easing and a hardening cancel out."""
    damage: Shift = 0
    """Added to the potential wounds of an attack that has a success."""
    pierce: Shift = 0
    """Dice taken from the victim's defence."""
    soak: Shift = 0
    """Taken from the potential wounds that the owner receives; below 0 it is a vulnerability."""
    ambush: Shift = 0
    """Points added to the chance of a threat after a rest."""
    rest: Shift = 0
    """Extra wounds that the owner heals at a rest."""
    rule: Rule | None = None
    side: Literal["heroes", "enemies"] = "heroes"
    """Only in a scene or a scenario: whom it touches."""


class Candidate(Struct, frozen=True):
    """A modifier, with the parts of its condition that rule it out of most rolls set apart for a quick test."""

    modifier: Modifier
    rule: Rule | None
    is_conditional: bool = False
    rolls: frozenset[RollKind] = frozenset()
    attributes: tuple[Attribute, ...] = ()
    damage_kinds: tuple[str, ...] = ()
    asks_more: bool = False
    """The condition is about something else as well."""

    @classmethod
    def of(cls, modifier: Modifier) -> "Candidate":
        if (when := modifier.when) is None:
            return cls(modifier, modifier.rule)
        asks_more = not when.mentioned <= {"roll", "attribute", "damage"}
        return cls(modifier, modifier.rule, True, frozenset(when.roll), when.attribute, when.damage, asks_more)


class Trigger(Model):
    at: TriggerPoint
    when: Condition | None = None
    chance: Percent = 100
    once: Literal["fight", "expedition"] | None = None
    text: Line | None = None
    """Shown when it fires."""
    effects: Effects = ()


class Ability(Model):
    """A scene's or a scenario's trigger fires once for the party, with the hero concerned (else the one in front) as
    `self`; anything else's fires for its owner."""

    passive: Many[Modifier] = ()
    triggers: dict[Id, Trigger] = {}

    @cached_property
    def candidates(self) -> tuple[Candidate, ...]:
        return tuple(map(Candidate.of, self.passive))

    @cached_property
    def mentioned(self) -> frozenset[str]:
        """The fields that any of its conditions asks about."""
        conditions = [modifier.when for modifier in self.passive]
        for trigger in self.triggers.values():
            conditions += [trigger.when, *(effect.when for effect in trigger.effects)]
        return frozenset(field for condition in conditions if condition for field in condition.mentioned)


class Feature(Ability):
    """An enemy's trait, hidden until its features are studied."""

    name: Label
    text: Line


class Status(Ability):
    """A visible, passing state of a hero or an enemy. It does not stack."""

    name: Label
    text: Line
    lasts: Literal["turn", "fight", "room", "rest", "expedition"] = "fight"
    """Until the end of: the owner's next `turns` turns (or the fight), the next fight, the next `turns` rooms
    after this one, the next rest, the expedition."""
    turns: Count = 1
    harmful: bool = False
