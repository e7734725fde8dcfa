"""What a condition is judged against, and a trigger that waits to run."""

from msgspec import Struct

from engine.content.abilities import Trigger
from engine.content.base import Attribute, RollKind
from engine.state import Foe, Hero


class Situation(Struct):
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


class Firing(Struct, frozen=True):
    path: str
    trigger: Trigger
    at: Situation
    key: str
    """What `once` counts."""
