"""Heroes' Types, items and enemies."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from engine.content.abilities import Ability
from engine.content.base import (
    Amount,
    Attribute,
    Count,
    Dice,
    EnemyType,
    FileId,
    Id,
    ItemKind,
    Label,
    Line,
    Many,
    Model,
    MoveKind,
    Percent,
    Prose,
    Shift,
    Tier,
)
from engine.content.conditions import Condition
from engine.content.effects import Effects, Heal, Who


class Use(Model):
    """What an item or an active does when its button is pressed."""

    target: Literal["self", "ally", "enemy"] = "self"
    """`ally` is any hero, oneself and the bleeding included. With `enemy` it works only in a fight."""
    where: Literal["any", "fight", "calm"] = "any"
    when: Condition | None = None
    effects: Annotated[Effects, Field(min_length=1)]
    charges: Annotated[int, Field(ge=1, le=9)] = 1
    per: Literal["fight", "rest", "expedition"] = "expedition"
    """When the charges come back. A consumable ignores both, and is gone after one use."""
    takes_turn: bool | None = None
    """Default: gear takes the turn; a consumable or an active does not. Gear that does not is a special item, and
    counts as the turn's one consumable."""

    @cached_property
    def heals(self) -> tuple[Heal, ...]:
        return tuple(effect for effect in self.effects if isinstance(effect, Heal))

    @cached_property
    def reach(self) -> frozenset[Who | None]:
        """Whom it heals."""
        return frozenset(effect.to for effect in self.heals)

    @cached_property
    def healing(self) -> int:
        return sum(effect.heal for effect in self.heals)


class Active(Use):
    name: Label
    text: Line


class HeroType(Ability):
    name: Label
    text: Line
    """Who they are, and what their passive side does."""
    attributes: dict[Attribute, Annotated[int, Field(ge=0, le=6)]]
    wounds: Amount
    active: Active


class Item(Ability):
    """A weapon's or armour's modifiers and triggers work while it is equipped, a weapon's attack ones (`hit`,
    `miss`, `kill`, and modifiers of melee and ranged rolls) only for attacks made with it. Gear works from the
    pack, and copies do not stack. Gear with no `use` is passive."""

    name: Label
    text: Line
    """Flavour, and in plain words every rule of the item but its `bonus`, `damage` and `ranged_only`."""
    image: FileId | None = None
    kind: ItemKind
    bonus: Annotated[int, Field(ge=0, le=6)] = 0
    """Dice that a weapon or an ability adds to attacks, or armour to defence."""
    damage: Id | None = None
    ranged_only: bool = False
    """Otherwise a ranged weapon also works in melee, with Мощь. A psi ability never does."""
    use: Use | None = None
    explosive: Dice = 0
    """Dice of the blast at every enemy if a bleeding hero sets it off."""
    price: Count = 1
    """What a found copy sells for in the Hub."""
    tier: Tier = 1

    @cached_property
    def is_for_psi(self) -> bool:
        """Whether every die that it adds goes to Пси. Then a hero without Пси carries it switched off."""
        helpful = [it for it in self.passive if it.dice > 0]
        return bool(helpful) and not self.triggers and all(it.when and it.when.attribute == ("psi",) for it in helpful)


class Remedy(Model):
    """How an invulnerable enemy is made vulnerable. Studying its features shows the clue and the button."""

    clue: Line
    label: Label
    attribute: Attribute
    successes: Annotated[int, Field(ge=1, le=6)] = 1
    """They add up over turns and heroes."""
    text: Line
    """Shown when it works."""


class EnemyMove(Model):
    """An attack that is announced a turn ahead. Its kind decides how it is answered; see `combat.moves`."""

    name: Label
    text: Line
    """What the enemy is seen to do. It names no target."""
    kind: MoveKind
    dice: Shift = 2
    """Added to the enemy's better attack."""
    effects: Effects = ()
    """They run if it is not answered, whether or not it wounds. By default they go to its victim."""
    chance: Percent = 60
    """That it is announced, when it could be."""
    when: Condition | None = None


class Enemy(Model):
    name: Label
    text: Prose
    """Shown when it appears. It may hint, but gives no stat away."""
    image: FileId | None = None
    type: EnemyType
    damage: Annotated[Many[Id], Field(min_length=1)]
    """Damage kinds: the first is its melee's, the last its ranged attack's."""
    wounds: Annotated[int, Field(ge=1, le=60)]
    melee: Dice = 0
    ranged: Dice = 0
    """It seeks the distance where it has more dice; 0 means no such attack."""
    initiative: Dice = 2
    defence: Dice = 0
    features: Many[Id] = ()
    remedy: Remedy | None = None
    moves: Annotated[dict[Id, EnemyMove], Field(max_length=6)] = {}
    slain: Line | None = None
    """Told when it dies."""
    salvage: Annotated[int, Field(ge=0, le=5)] = 1
    """Depth-scaled loot for beating a group of them, however many."""
    tier: Tier = 1
    """Where a random ambush may bring it. Enemies that a scenario brings appear only in that scenario."""
    boss: bool = False
    """Comes alone, and grows with the party in wounds and in strikes a turn."""
    wounds_per_hero: Dice = 0
    """Extra wounds for each hero past the first."""
