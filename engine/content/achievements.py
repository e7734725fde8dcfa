"""Achievements: each names a kind of deed, and what must be true of it. `engine.deeds` finds the deeds."""

from typing import Annotated, Literal

from pydantic import Field

from engine.content.base import Attribute, EnemyType, Label, Line, Many, Model, MoveKind

DeedKind = Literal[
    "check",
    "attack",
    "defence",  # against an enemy's attack
    "foil",  # an announced move
    "study",
    "remedy",  # it has lifted an enemy's invulnerability
    "victory",  # for each hero who stands at the end of a fight
    "flight",
    "rescue",
    "radio",
    "speech",
    "death",
    "rest",  # as it ends
    "remains",
    "ending",  # for each player at the table
    "retirement",
    "training",  # an attribute has risen
    "gift",  # of points
    "sale",
    "arrival",  # as a guest
    "inheritance",
]

Trait = Literal[
    Attribute,  # of a check, or of training
    EnemyType,  # of an attack's target
    MoveKind,
    "melee", "pointblank", "ranged", "blast",  # an attack's mode; the fourth of a hero's own is `psi`
    "bled", "finished", "left", "sacrifice",  # a death's cause
    "sphere", "returned", "wiped",  # an ending
    "passed", "retry", "improvised", "story",  # a check
    "all_hit", "all_ones",  # a roll's dice
    "aimed", "boss",  # an attack
    "spared",  # a defence
    "onward",  # a flight
    "disturbed", "safe",  # a rest, and its room
    "own",  # the remains are of this player's earlier hero
    "survivor", "daily", "ranked", "blocked",  # an ending; `blocked` is a way home that had to be forced
    "fight", "finale", "guest",  # of any deed
]  # fmt: skip

Measure = Literal[
    "dice", "successes", "needs",  # of a roll; in a defence, `successes` are the attack's
    "wounds", "kills",  # dealt, or in a defence taken; in a victory, `kills` are the whole party's
    "rounds", "standing",  # of a victory
    "survivors",  # of an ending
    "points", "level", "fortune",  # in the Hub
    "health", "party", "depth", "loot", "hazard", "rests", "fights", "deaths", "spheres", "passed", "failed",  # any
]  # fmt: skip
"""`spheres` are the times that this expedition has found it; `passed` and `failed` count scenario checks."""

_Bound = Annotated[int, Field(ge=0, le=1000)]


class Achievement(Model):
    name: Label
    goal: Line
    """What to do. A secret one's is hidden until it is earned."""
    text: Line
    """Told when it is earned."""
    secret: bool = False
    deed: DeedKind
    all_of: Many[Trait] = ()
    none_of: Many[Trait] = ()
    at_least: dict[Measure, _Bound] = {}
    at_most: dict[Measure, _Bound] = {}
