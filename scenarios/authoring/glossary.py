"""What `texts/fields.ru.yaml` says about the format's models."""

from typing import Any

from engine.content.base import BASE_LANGUAGE, Model
from scenarios.wording import table


def glossary() -> dict[str, Any]:
    return table("fields", BASE_LANGUAGE)


def describe(model: type[Model], field: str) -> str:
    """A model that says nothing of a field inherits the description along with the field."""
    entries = (glossary()["fields"].get(ancestor.__name__, {}) for ancestor in model.__mro__)
    description: str | None = next((entry[field] for entry in entries if field in entry), None)
    if description is None:
        raise KeyError(f"{model.__name__}.{field} has no description in texts/fields.ru.yaml")
    return description
