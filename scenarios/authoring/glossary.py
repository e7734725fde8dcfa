"""The format's models, and what `texts/fields.ru.yaml` says about them."""

from typing import Any

from engine.content import Scenario
from engine.content.base import BASE_LANGUAGE, Model
from engine.content.effects import VERBS
from scenarios.shapes import Effect, Record, Series, Shape, Table, fields_of
from scenarios.wording import table


def glossary() -> dict[str, Any]:
    return table("fields", BASE_LANGUAGE)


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


def describe(model: type[Model], field: str) -> str:
    """A model that says nothing of a field inherits the description along with the field."""
    entries = (glossary()["fields"].get(ancestor.__name__, {}) for ancestor in model.__mro__)
    description: str | None = next((entry[field] for entry in entries if field in entry), None)
    if description is None:
        raise KeyError(f"{model.__name__}.{field} has no description in texts/fields.ru.yaml")
    return description
