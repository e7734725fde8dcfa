"""The package's own sentences. They live in `texts/NAME.LANGUAGE.yaml`, so a new language takes no code."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

import yaml

from engine.content.base import BASE_LANGUAGE, Model

Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
"""Leaves every scalar a string."""


@cache
def _versions(name: str) -> dict[str, Traversable]:
    entries = (files("scenarios") / "texts").iterdir()
    return {entry.name.split(".")[1]: entry for entry in entries if entry.name.startswith(f"{name}.")}


def languages(name: str) -> list[str]:
    return sorted(_versions(name))


def source(name: str, language: str) -> str:
    versions = _versions(name)
    return versions.get(language, versions[BASE_LANGUAGE]).read_text(encoding="utf-8")


@cache
def table(name: str, language: str) -> dict[str, Any]:
    entries: dict[str, Any] = yaml.load(source(name, language), Loader)
    return entries


def phrase(key: str, language: str, name: str = "faults") -> str:
    found: str = table(name, language).get(key) or table(name, BASE_LANGUAGE)[key]
    return found


def local_words(words: list[str], language: str) -> list[str]:
    """The format's fixed words as an author may write them in this language, unless some have no such spelling."""
    synonyms = table("synonyms", language)
    return [synonyms[word][0] for word in words] if all(word in synonyms for word in words) else words


def template(language: str = BASE_LANGUAGE) -> str:
    """Returns the scenario that a new author starts from."""
    return source("template", language)


def glossary(language: str = BASE_LANGUAGE) -> dict[str, Any]:
    """Returns what `texts/fields.LANGUAGE.yaml` says about the format's models."""
    return table("fields", language)


def describe(model: type[Model], field: str, language: str = BASE_LANGUAGE) -> str:
    """A model that says nothing of a field inherits the description along with the field."""
    entries = (glossary(language)["fields"].get(ancestor.__name__, {}) for ancestor in model.__mro__)
    description: str | None = next((entry[field] for entry in entries if field in entry), None)
    if description is None:
        raise KeyError(f"{model.__name__}.{field} has no description in texts/fields.{language}.yaml")
    return description
