"""The authors' reference page, in Markdown."""

from typing import get_args

from engine.content import Station
from engine.content.abilities import Rule, TriggerPoint
from engine.content.base import BASE_LANGUAGE, Attribute, EnemyType, ItemKind, Model, MoveKind, RollKind
from engine.content.effects import VERBS, BaseEffect, Targeted, Who
from engine.content.scenes import EXCUSED_BY
from scenarios.reading.words import spell
from scenarios.shapes import (
    Choice,
    Effect,
    Name,
    Number,
    Picture,
    Record,
    Series,
    Shape,
    Table,
    Text,
    fields_of,
    models,
)
from scenarios.wording import describe, glossary

WORD_LISTS = {
    "Attribute": get_args(Attribute), "EnemyType": get_args(EnemyType), "ItemKind": get_args(ItemKind),
    "RollKind": get_args(RollKind), "Who": get_args(Who), "TriggerPoint": get_args(TriggerPoint),
    "Rule": get_args(Rule), "MoveKind": get_args(MoveKind),
}  # fmt: skip
"""The closed lists whose words each need explaining."""


def reference_page() -> str:
    page = glossary()["page"]
    records = {model.__name__: model for model in models() if not issubclass(model, BaseEffect)}
    order = list(glossary()["models"])
    parts = [page["intro"].strip(), " · ".join(_link(name) for name in order)]
    for name in sorted([*records, "Effect", *WORD_LISTS], key=order.index):
        entry = glossary()["models"][name]
        parts += [f"## {entry['title']}", entry["about"]]
        if name in WORD_LISTS:
            parts.append(
                _table(page["word_columns"], [[f"`{w}`", glossary()["words"][name][w]] for w in WORD_LISTS[name]])
            )
        elif name == "Effect":
            parts += _effects()
        else:
            parts.append(_fields(records[name]))
    return "\n\n".join(parts) + "\n"


def catalogue_page(station: Station) -> str:
    """The ids that a scenario may name without defining them."""
    page = glossary()["catalogue"]
    parts = [page["intro"].strip()]
    for kind, title in page["sections"].items():
        rows = [
            [f"`{name}`", (piece if isinstance(piece, dict) else piece.name)[BASE_LANGUAGE]]
            for name, piece in getattr(station, kind).items()
        ]
        parts += [f"## {title}", _table(page["columns"], rows)]
    return "\n\n".join(parts) + "\n"


def _effects() -> list[str]:
    page = glossary()["page"]
    rows = []
    for verb, model in VERBS.items():
        extra = [name for name in model.model_fields if name != verb and name not in Targeted.model_fields]
        notes = [describe(model, verb)]
        notes += [f"`{name}` ({_kind(fields_of(model)[name])}): {describe(model, name)}" for name in extra]
        aimed = page["yes"] if issubclass(model, Targeted) else ""
        rows.append([f"`{verb}`", _kind(fields_of(model)[verb]), aimed, "<br>".join(notes)])
    return [_fields(Targeted), _table(page["verb_columns"], rows)]


def _fields(model: type[Model]) -> str:
    # What must be written comes first.
    ordered = sorted(model.model_fields, key=lambda name: not model.model_fields[name].is_required())
    rows = [
        [f"`{name}`", _kind(fields_of(model)[name]), _default(model, name), describe(model, name)] for name in ordered
    ]
    return _table(glossary()["page"]["field_columns"], rows)


def _default(model: type[Model], name: str) -> str:
    field = model.model_fields[name]
    if field.is_required() and name in EXCUSED_BY:
        return str(glossary()["page"]["required_unless"].format(key=EXCUSED_BY[name]))
    if field.is_required():
        return str(glossary()["page"]["required"])
    return f"`{spell(field.default)}`" if isinstance(field.default, str | int) else ""


def _kind(shape: Shape) -> str:
    words: dict[str, str] = glossary()["kinds"]
    match shape:
        case Text():
            return words["text"].format(most=shape.longest)
        case Name():
            return words["id"]
        case Picture():
            return words["picture"]
        case Number():
            return words["number"].format(least=shape.least, most=shape.most)
        case Choice():
            listed = next((name for name, values in WORD_LISTS.items() if values == shape.values), None)
            return _link(listed) if listed else ", ".join(f"`{spell(value)}`" for value in shape.values)
        case Series():
            return words["list"].format(item=_kind(shape.item))
        case Table():
            return words["limited_table" if shape.most else "table"].format(item=_kind(shape.value), most=shape.most)
        case Record():
            return _link(shape.model.__name__)
        case Effect():
            return _link("Effect")


def _link(name: str) -> str:
    title = glossary()["models"][name]["title"]
    return f"[{title}](#{title.lower().replace(' ', '-')})"


def _table(columns: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [columns, ["---"] * len(columns), *rows])
