"""This module finds where each mark is earned. A mark with no meter has no name, so the picture names its origin."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.content import Scenario
from engine.content.base import Model, Text
from engine.content.effects import Mark


class Origin(NamedTuple):
    piece: Text
    """This is the name of the scene, enemy, item or character."""
    label: Text | None = None
    """This is the label of the option or the bypass."""


def mark_origins(scenario: Scenario) -> dict[str, list[Origin]]:
    found: dict[str, list[Origin]] = {}
    for mark, origin in _raised_in(scenario, Origin(scenario.name)):
        found.setdefault(mark, []).append(origin)
    return found


def _raised_in(value: object, origin: Origin) -> Iterator[tuple[str, Origin]]:
    if isinstance(value, Mark):
        if value.by > 0:
            yield value.mark, origin
    elif isinstance(value, Model):
        if name := getattr(value, "name", None):
            origin = Origin(name)
        elif label := getattr(value, "label", None):
            origin = Origin(origin.piece, label)
        for field in type(value).model_fields:
            yield from _raised_in(getattr(value, field), origin)
    elif isinstance(value, dict | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _raised_in(each, origin)
