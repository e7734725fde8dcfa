"""The authors' reference page, in Markdown."""

from typing import get_args

from engine.content import Station
from engine.content.abilities import Rule, TriggerPoint
from engine.content.base import Attribute, EnemyType, ItemKind, Model, MoveKind, RollKind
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


def reference_page(language: str) -> str:
    page = glossary(language)["page"]
    records = {model.__name__: model for model in models() if not issubclass(model, BaseEffect)}
    order = list(glossary(language)["models"])
    parts = [page["intro"].strip(), " · ".join(_link(name, language) for name in order)]
    for name in sorted([*records, "Effect", *WORD_LISTS], key=order.index):
        entry = glossary(language)["models"][name]
        parts += [f"## {entry['title']}", entry["about"]]
        if name in WORD_LISTS:
            parts.append(
                _table(
                    page["word_columns"], [[f"`{w}`", glossary(language)["words"][name][w]] for w in WORD_LISTS[name]]
                )
            )
        elif name == "Effect":
            parts += _effects(language)
        else:
            parts.append(_fields(records[name], language))
    return "\n\n".join(parts) + "\n"


def catalogue_page(station: Station, language: str) -> str:
    """The ids that a scenario may name without defining them."""
    page = glossary(language)["catalogue"]
    parts = [page["intro"].strip()]
    for kind, title in page["sections"].items():
        rows = [
            [f"`{name}`", (piece if isinstance(piece, dict) else piece.name)[language]]
            for name, piece in getattr(station, kind).items()
        ]
        parts += [f"## {title}", _table(page["columns"], rows)]
    return "\n\n".join(parts) + "\n"


def _effects(language: str) -> list[str]:
    page = glossary(language)["page"]
    rows = []
    for verb, model in VERBS.items():
        extra = [name for name in model.model_fields if name != verb and name not in Targeted.model_fields]
        notes = [describe(model, verb, language)]
        notes += [f"`{it}` ({_kind(fields_of(model)[it], language)}): {describe(model, it, language)}" for it in extra]
        aimed = page["yes"] if issubclass(model, Targeted) else ""
        rows.append([f"`{verb}`", _kind(fields_of(model)[verb], language), aimed, "<br>".join(notes)])
    return [_fields(Targeted, language), _table(page["verb_columns"], rows)]


def _fields(model: type[Model], language: str) -> str:
    # What must be written comes first.
    ordered = sorted(model.model_fields, key=lambda name: not model.model_fields[name].is_required())
    rows = [
        [
            f"`{name}`",
            _kind(fields_of(model)[name], language),
            _default(model, name, language),
            describe(model, name, language),
        ]
        for name in ordered
    ]
    return _table(glossary(language)["page"]["field_columns"], rows)


def _default(model: type[Model], name: str, language: str) -> str:
    field = model.model_fields[name]
    if field.is_required() and name in EXCUSED_BY:
        return str(glossary(language)["page"]["required_unless"].format(key=EXCUSED_BY[name]))
    if field.is_required():
        return str(glossary(language)["page"]["required"])
    return f"`{spell(field.default)}`" if isinstance(field.default, str | int) else ""


def _kind(shape: Shape, language: str) -> str:
    words: dict[str, str] = glossary(language)["kinds"]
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
            return _link(listed, language) if listed else ", ".join(f"`{spell(value)}`" for value in shape.values)
        case Series():
            return words["list"].format(item=_kind(shape.item, language))
        case Table():
            return words["limited_table" if shape.most else "table"].format(
                item=_kind(shape.value, language), most=shape.most
            )
        case Record():
            return _link(shape.model.__name__, language)
        case Effect():
            return _link("Effect", language)


def _link(name: str, language: str) -> str:
    title = glossary(language)["models"][name]["title"]
    return f"[{title}](#{title.lower().replace(' ', '-')})"


def _table(columns: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [columns, ["---"] * len(columns), *rows])
