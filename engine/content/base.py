"""What every content model is built from: ids, translated texts and the closed lists of words."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, Self, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints

FORMAT_VERSION = 1
BASE_LANGUAGE = "ru"
MAX_DICE = 20
MAX_ENEMIES = 8
MAX_HEROES = 6
MAX_LABEL = 40
MAX_LISTED = 24
WEAPONS = ("melee", "ranged", "psi")

T = TypeVar("T")


class Model(BaseModel):
    # The default engine compiles `Id` anew for each field, at about a megabyte apiece.
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, regex_engine="python-re")

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """Without the cached properties, which the update could leave stale."""
        copy = super().model_copy(update=update, deep=deep)
        for name in vars(copy).keys() - type(self).model_fields.keys():
            del vars(copy)[name]
        return copy


def models_in(value: object) -> Iterator[Model]:
    """The value itself if it is a model, and every model inside it."""
    if isinstance(value, Model):
        yield value
        value = tuple(getattr(value, name) for name in value.model_fields_set)
    if isinstance(value, dict | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from models_in(each)


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _as_translations(value: Any) -> Any:
    return {BASE_LANGUAGE: value} if isinstance(value, str) else value


def _with_base_language(text: dict[str, str]) -> dict[str, str]:
    if BASE_LANGUAGE not in text:
        raise ValueError(f"a text needs its '{BASE_LANGUAGE}' version")
    return text


Many = Annotated[tuple[T, ...], BeforeValidator(_as_list), Field(max_length=MAX_LISTED)]
"""A list; a single value stands for a list of one."""

Id = Annotated[str, StringConstraints(pattern=r"^[\w-]{1,40}$")]
FILE_ID = r"^[A-Za-z0-9_-]{16,200}$"
FileId = Annotated[str, StringConstraints(pattern=FILE_ID)]
"""Names a photo that Telegram keeps for this bot. No address fits it."""
Language = Annotated[str, StringConstraints(pattern=r"^[a-z]{2,3}$")]

Text = dict[str, str]
"""One text in every language it has. A plain string is the Russian."""

_Translated = Annotated[dict[Language, T], BeforeValidator(_as_translations), AfterValidator(_with_base_language)]
Label = _Translated[Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_LABEL)]]
Line = _Translated[Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)]]
Prose = _Translated[Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=900)]]

Dice = Annotated[int, Field(ge=0, le=MAX_DICE)]
Amount = Annotated[int, Field(ge=1, le=MAX_DICE)]
Shift = Annotated[int, Field(ge=-MAX_DICE, le=MAX_DICE)]
Count = Annotated[int, Field(ge=0, le=1000)]
Percent = Annotated[int, Field(ge=0, le=100)]
Threshold = Annotated[int, Field(ge=4, le=6)]
Tier = Annotated[int, Field(ge=0, le=3)]
"""1, 2, 3: drawn at random near the airlock, midway, deep. 0: never drawn, only named by an effect or a table."""

Attribute = Literal["might", "control", "mind", "psi", "defence"]
SheetStat = Literal[Attribute, "wounds"]
"""A number on a hero's sheet; `wounds` is the maximum."""
EnemyType = Literal["flesh", "machine", "other"]
Stat = Literal["wounds", "type", "attack", "features"]
ItemKind = Literal["melee", "ranged", "psi", "armour", "gear", "consumable"]
RollKind = Literal["check", "melee", "ranged", "defence", "initiative", "study", "escape"]
Safety = Literal["safe", "uneasy", "dangerous"]
MoveKind = Literal["swing", "volley", "rush", "gather", "guard", "trick"]

ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
STATS: tuple[Stat, ...] = get_args(Stat)
ITEM_KINDS: tuple[ItemKind, ...] = get_args(ItemKind)
