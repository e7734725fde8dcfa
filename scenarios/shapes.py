"""The models' types as a few plain shapes. The reader, the JSON Schema and the reference all follow them."""

from dataclasses import dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import BeforeValidator
from pydantic.fields import FieldInfo

from engine.content import Scenario
from engine.content.base import FILE_ID, Language, Model
from engine.content.effects import VERBS, BaseEffect

REFERENCES = {
    "Condition.marks": "marks", "Condition.passed": "beats", "Condition.failed": "beats",
    "Condition.has_item": "items", "Condition.has_type": "types", "Condition.status": "statuses",
    "Condition.damage": "damage_kinds", "Harm.kind": "damage_kinds", "Blast.kind": "damage_kinds",
    "AddStatus.status": "statuses", "Cure.cure": "cures", "Give.give": "items", "Take.take": "items",
    "Mark.mark": "set_marks", "Spawn.spawn": "enemies", "Spawn.statuses": "statuses", "Lead.lead": "rooms",
    "Item.damage": "damage_kinds", "Enemy.damage": "damage_kinds", "Enemy.features": "features",
    "Condition.met": "beats", "Condition.took": "scenes", "Condition.remembers": "memories",
    "Outcome.goto": "links", "Bypass.goto": "links", "Option.goto": "links", "LinkedScene.goto": "links",
    "Condition.companion": "characters", "Outcome.speaker": "characters", "Moment.speaker": "characters",
    "Bypass.speaker": "characters", "Join.join": "characters", "Leave.leave": "characters",
    "Scenario.after": "scenarios", "Condition.facts": "facts",
    "Condition.secret": "secrets", "Condition.knows": "secrets", "Entrust.secret": "secrets",
    "Scenario.meters": "marks", "Station.starting": "items", "Station.heirlooms": "items",
}  # fmt: skip
"""What the ids in a field name. Any other id defines something."""


@dataclass(frozen=True)
class Text:
    longest: int


@dataclass(frozen=True)
class Name:
    pattern: str
    refers_to: str | None


@dataclass(frozen=True)
class Picture:
    """Telegram's id of a photo. Unlike a name, it keeps its case."""


@dataclass(frozen=True)
class Number:
    whole: bool
    least: int | None
    most: int | None


@dataclass(frozen=True)
class Choice:
    values: tuple[str | int | bool, ...]


@dataclass(frozen=True)
class Series:
    item: "Shape"
    single: bool
    """One value may stand for the list."""
    least: int | None
    most: int | None


@dataclass(frozen=True)
class Table:
    key: Name | Choice
    value: "Shape"
    least: int | None
    most: int | None


@dataclass(frozen=True)
class Record:
    model: type[Model]


@dataclass(frozen=True)
class Effect:
    """A record whose model is chosen by its verb."""


Shape = Text | Name | Picture | Number | Choice | Series | Table | Record | Effect


@cache
def fields_of(model: type[Model]) -> dict[str, Shape]:
    hints = get_type_hints(model, include_extras=True)
    return {name: _shape(hints[name], REFERENCES.get(f"{model.__name__}.{name}")) for name in model.model_fields}


@cache
def required_of(model: type[Model]) -> frozenset[str]:
    return frozenset(name for name, info in model.model_fields.items() if info.is_required())


def innermost(shape: Shape) -> Shape:
    if isinstance(shape, Series | Table):
        return innermost(shape.item if isinstance(shape, Series) else shape.value)
    return shape


def models() -> list[type[Model]]:
    """Every model that a scenario can hold."""
    found: list[type[Model]] = [Scenario]
    for model in found:
        for shape in map(innermost, fields_of(model).values()):
            inner = [shape.model] if isinstance(shape, Record) else VERBS.values() if isinstance(shape, Effect) else []
            found.extend(each for each in inner if each not in found)
    return found


def _unwrap(hint: Any) -> tuple[Any, list[Any]]:
    if get_origin(hint) is not Annotated:
        return hint, []
    bare, *notes = get_args(hint)
    return bare, [each for note in notes for each in (note.metadata if isinstance(note, FieldInfo) else [note])]


def _limit(notes: list[Any], name: str) -> Any:
    return next((value for note in reversed(notes) if (value := getattr(note, name, None)) is not None), None)


def _shape(hint: Any, refers_to: str | None) -> Shape:
    hint, notes = _unwrap(hint)
    origin, arguments = get_origin(hint), get_args(hint)
    size = _limit(notes, "min_length"), _limit(notes, "max_length")
    if origin in (Union, UnionType):
        shapes = [_shape(each, refers_to) for each in arguments if each is not NoneType]
        values = tuple(value for each in shapes if isinstance(each, Choice) for value in each.values)
        return Choice(values) if values else shapes[0]
    if origin is Literal:
        return Choice(arguments)
    if origin is tuple:
        single = any(isinstance(note, BeforeValidator) for note in notes)
        size = size if arguments[-1] is Ellipsis else (len(arguments), len(arguments))
        return Series(_shape(arguments[0], refers_to), single, *size)
    if origin is dict:
        if arguments[0] == Language:
            return Text(_limit(_unwrap(arguments[1])[1], "max_length"))
        key = _shape(arguments[0], refers_to)
        assert isinstance(key, Name | Choice)
        return Table(key, _shape(arguments[1], refers_to if isinstance(key, Choice) else None), *size)
    if hint is bool:
        return Choice((True, False))
    if hint in (int, float):
        return Number(hint is int, _limit(notes, "ge"), _limit(notes, "le"))
    if hint is str:
        return Picture() if _limit(notes, "pattern") == FILE_ID else Name(_limit(notes, "pattern"), refers_to)
    return Effect() if hint is BaseEffect else Record(hint)
