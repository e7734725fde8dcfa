"""An invention of any kind is made or changed here, by a typed line or one field at a time by buttons."""

from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace

from engine.content.base import ATTRIBUTES, ITEM_KINDS, Safety
from tgbot.features.adventures.public import Fields
from tgbot.features.inventions.logic import enemies, items, scenes
from tgbot.features.inventions.logic.invention import Invention, Kind
from tgbot.features.inventions.logic.line import Field, Line
from tgbot.features.inventions.logic.sources import Sources
from tgbot.features.inventions.logic.spans import whole
from tgbot.ui.unreadable import Unreadable

SAFETIES: tuple[Safety, ...] = get_args(Safety)
OUTCOMES: dict[str, list[list[Fields]]] = {
    "success": [[{"salvage": 1}], [{"salvage": 3}], [{"find": "any"}], [{"heal": 2}], []],
    "failure": [[], [{"harm": 2}], [{"harm": 4}], [{"ambush": "open"}]],
}
_READERS = {"enemies": enemies.read, "items": items.read, "rooms": scenes.read}
_BLANKS = {"enemies": enemies.blank, "items": items.blank, "rooms": scenes.blank}


def blank(kind: Kind, sources: Sources) -> Invention:
    return _BLANKS[kind](sources)


def read(
    kind: Kind, typed: str, sources: Sources, earlier: Invention | None = None, kept: Sequence[str] = ()
) -> Invention:
    """Returns a new invention, or `earlier` with what the line changes. Raises `Question` or `Unreadable`."""
    made = _READERS[kind](whole(typed, kept), sources, earlier)
    made.piece()
    return made


def adjusted(invention: Invention, field: str, value: int, place: int, sources: Sources) -> Invention:
    """Returns the invention with one field set. Raises `Unreadable`.

    `value` is the field's new number, or a place in its list of choices, so a repeated tap changes nothing more.
    `place` tells which of a scene's checks is meant."""
    if field == "picture":
        return replace(invention, picture="")
    try:
        if invention.kind == "rooms":
            made = _adjusted_scene(invention, field, value, place, sources)
        elif invention.kind == "enemies":
            made = enemies.changed(invention, _enemy_line(field, value, sources), sources)
        else:
            made = items.changed(invention, _item_line(field, value), sources)
    except LookupError:
        raise Unreadable("outdated") from None
    made.piece()
    return made


def _enemy_line(field: str, value: int, sources: Sources) -> Line:
    if field in enemies.NUMBERS:
        return Line([Field(field, value)])
    features = list(sources.station.features)
    choices = {"type": enemies.TYPES, "boss": ("off", "on"), "features": features, "without": features}
    return Line([Field(field, choices[field][value])])


def _item_line(field: str, value: int) -> Line:
    if field == "kind":
        return Line([Field(field, ITEM_KINDS[value])])
    if field not in ("bonus", "price", "heal", "blast", *items.CHECKS):
        raise KeyError(field)
    return Line([Field(field, value)])


def _adjusted_scene(scene: Invention, field: str, value: int, place: int, sources: Sources) -> Invention:
    if field == "safety":
        return replace(scene, fields=scene.fields | {field: SAFETIES[value]})
    options = list(scene.fields.get("options", {}).values())
    if field == "add":
        options[place : place + 1] = [scenes.new_check(ATTRIBUTES[value], sources)]
    elif field == "keep":
        del options[value:]
    elif field == "needs":
        options[place] = options[place] | {"check": options[place]["check"] | {"needs": value}}
    else:
        options[place] = options[place] | {field: options[place].get(field, {}) | {"effects": OUTCOMES[field][value]}}
    return scenes.with_options(scene, options)
