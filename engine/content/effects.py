"""Effects: everything that content can do. Each is a mapping with exactly one verb."""

from typing import Annotated, Any, Literal, Union

from pydantic import Discriminator, Field, GetPydanticSchema, Tag

from engine.content.base import MAX_ENEMIES, Amount, Id, ItemKind, Many, Model, Percent, Stat
from engine.content.conditions import Condition

Who = Literal[
    "self", "target", "party", "random_hero", "other_hero", "weakest_hero", "enemies", "random_enemy", "engaged"
]
"""`self` is the owner, or in a scene the hero who acts (on entering, whoever walks in front). `target` is the
one an item or active is used on, or the other side of a trigger. `other_hero` is a random one who is not the owner, if
there is any. `party` is every standing hero; `enemies` is always the station's side, also in an enemy's own feature;
`engaged` is whoever is in melee with the owner."""


class BaseEffect(Model):
    when: Condition | None = None
    chance: Percent = 100


class Targeted(BaseEffect):
    to: Who | None = None
    """Default: the chosen target in the `use` of an item or an active, else `self`."""


class Harm(Targeted):
    """So many potential wounds; the victim's defence roll can avert them."""

    harm: Amount
    kind: Id | None = None


class Blast(Targeted):
    """An attack of so many dice, against each victim's defence roll."""

    blast: Amount
    kind: Id | None = None


class Wound(Targeted):
    """Wounds with no defence roll. Only the text of an item or a Type may override that rule."""

    wound: Amount


class Heal(Targeted):
    """Removes wounds, and revives a bleeding ally who ends up below the maximum."""

    heal: Amount


class AddStatus(Targeted):
    status: Id


class Cure(Targeted):
    """Removes this status, or with `harmful` every harmful one."""

    cure: Id


class Boost(Targeted):
    """Extra dice (or fewer) on the next check, attack, study or escape roll."""

    boost: Annotated[int, Field(ge=-5, le=10)]


class Stun(Targeted):
    """Skips so many turns of this fight. A boss loses one strike a turn instead."""

    stun: Annotated[int, Field(ge=1, le=3)]


class Move(Targeted):
    """`away` takes them out of every melee; `close` puts them in melee with the owner."""

    move: Literal["away", "close"]


class Reveal(Targeted):
    """The party learns a stat of an enemy."""

    reveal: Stat | Literal["all"]


class Expose(Targeted):
    """Lifts an enemy's invulnerability for good."""

    expose: Literal[True]


class Dismiss(Targeted):
    """An enemy leaves the fight, and leaves no loot. Items and actives cannot dismiss a boss."""

    dismiss: Literal[True]


class Recharge(Targeted):
    """A hero gets back the uses of their active and their gear."""

    recharge: Literal[True]


class Give(Targeted):
    give: Id


class Find(Targeted):
    """A random item that suits the depth."""

    find: ItemKind | Literal["any"]


class Entrust(Targeted):
    """A hero learns one of the scenario's secrets."""

    secret: Id


class Lose(Targeted):
    """A hero loses a random item of this kind, if they have one."""

    lose: Literal["gear", "consumable"]


class Take(BaseEffect):
    """The party gives up one copy of this item."""

    take: Id


class Loot(BaseEffect):
    """Adds to the common loot, or takes from it."""

    loot: Annotated[int, Field(ge=-100, le=100)]


class Salvage(BaseEffect):
    """Loot that grows with depth: this number times 4, 12 or 20, and more for a party."""

    salvage: Annotated[int, Field(ge=1, le=5)]


class Sphere(BaseEffect):
    """Moves the chance of the Sphere by so many points."""

    sphere: Annotated[int, Field(ge=-100, le=100)]


class Mark(BaseEffect):
    """Moves a named counter of this expedition, never below 0. Conditions read it through `marks`."""

    mark: Id
    by: Annotated[int, Field(ge=-100, le=100)] = 1


class Spawn(BaseEffect):
    """Starts a fight with this enemy, or adds it to the fight."""

    spawn: Id
    count: Annotated[int, Field(ge=1, le=MAX_ENEMIES)] = 1
    scale: bool = True
    """`count` is for a lone hero, and a larger party meets more. Bosses, and enemies added in mid-fight, never
    multiply."""
    surprise: bool = False
    """They attack once before initiative."""
    statuses: Many[Id] = ()
    """They arrive with these."""


class Ambush(BaseEffect):
    """A random enemy that suits the depth; `surprise` lets it attack before initiative."""

    ambush: Literal["open", "surprise"]


class Complicate(BaseEffect):
    """A roll on the complication table."""

    complication: Literal[True]


class Passage(BaseEffect):
    """`block` shuts the passage behind the party; `clear` opens every blocked one."""

    passage: Literal["block", "clear"]


class Lead(BaseEffect):
    """One of the next doors leads to this room, unless the party has been there."""

    lead: Id


class Join(BaseEffect):
    """This character goes with the party, until `leave` or the end of the expedition."""

    join: Id


class Leave(BaseEffect):
    leave: Id


VERBS: dict[str, type[BaseEffect]] = {
    "harm": Harm, "blast": Blast, "wound": Wound, "heal": Heal, "status": AddStatus, "cure": Cure, "boost": Boost,
    "stun": Stun, "move": Move, "reveal": Reveal, "expose": Expose, "dismiss": Dismiss, "recharge": Recharge,
    "give": Give, "find": Find, "lose": Lose, "take": Take, "loot": Loot, "salvage": Salvage, "sphere": Sphere,
    "mark": Mark, "spawn": Spawn, "ambush": Ambush, "complication": Complicate, "passage": Passage, "lead": Lead,
    "join": Join, "leave": Leave, "secret": Entrust,
}  # fmt: skip
_VERB_OF = {model: verb for verb, model in VERBS.items()}


def verb_of(effect: Any) -> str | None:
    if isinstance(effect, dict):
        return next((key for key in effect if key in VERBS), None)
    return _VERB_OF.get(type(effect))


_AnyVerb = Union[tuple(Annotated[model, Tag(verb)] for verb, model in VERBS.items())]  # type: ignore[valid-type]  # noqa: UP007
Effect = Annotated[
    BaseEffect, GetPydanticSchema(lambda _, handler: handler(Annotated[_AnyVerb, Discriminator(verb_of)]))
]
Effects = Many[Effect]
