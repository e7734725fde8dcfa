"""Loads a language's templates. Whatever a language lacks is said in Russian."""

import string
from collections.abc import Iterator
from copy import copy
from datetime import datetime
from functools import cache
from importlib.resources import files
from typing import Any

import yaml
from babel import Locale as Cldr
from babel.dates import format_skeleton
from babel.units import format_unit
from jinja2 import Environment, StrictUndefined, Template
from markupsafe import Markup

from engine.content.base import BASE_LANGUAGE
from locales.signs import SIGNS

__all__ = ["BASE_LANGUAGE", "Locale", "languages", "locale", "missing_keys", "page"]

_PLURAL_ORDER = ("zero", "one", "two", "few", "many", "other")
_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))


@cache
def languages() -> tuple[str, ...]:
    found = [entry.name for entry in files("locales").iterdir() if entry.joinpath("messages.yaml").is_file()]
    return tuple(sorted(found, key=lambda code: (code != BASE_LANGUAGE, code)))


def _flatten(node: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in node.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


@cache
def _sources(code: str) -> dict[str, str]:
    # The base loader keeps every scalar a string, so `no` and `on` are keys like any other.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    catalogues = [entry for entry in files("locales").joinpath(code).iterdir() if entry.name.endswith(".yaml")]
    texts = (pair for entry in catalogues for pair in _flatten(yaml.load(entry.read_bytes(), loader)))
    return {key: string.Template(text).substitute(SIGNS) for key, text in texts}


def missing_keys(code: str) -> list[str]:
    return [key for key in _sources(BASE_LANGUAGE) if key not in _sources(code)]


class Locale:
    def __init__(self, code: str) -> None:
        self.code = code
        self._cldr = Cldr.parse(code)
        tags = {*self._cldr.plural_form.tags, "other"}
        self._plural_tags = [tag for tag in _PLURAL_ORDER if tag in tags]
        self._environments = {escaping: self._environment(escaping) for escaping in (False, True)}
        self._templates: dict[tuple[str, bool], Template | str] = {}
        self._bot_names = {"bot_here": "", "bot_in_group": ""}

    def in_chat(self, username: str, *, group: bool) -> "Locale":
        """The same language, for a chat of the bot with this username. In a group with other bots a bare command may
        never arrive, so a template writes `/play{{ bot_here }}`, or `/play{{ bot_in_group }}` for a command that is
        to be typed in a group wherever it is read."""
        return _in_chat(self, f"@{username}" if username else "", group)

    def _environment(self, escaping: bool) -> Environment:
        environment = Environment(autoescape=escaping, undefined=StrictUndefined)
        environment.globals.clear()
        environment.filters |= {
            "plural": self.plural,
            "duration": self.duration,
            "signed": lambda number: f"{number:+}".replace("-", "−"),
            "percent": percent,
            "day": self.day,
            "word": lambda key, group: self.plain(f"{group}.{key}"),
        }
        return environment

    def plural(self, number: int, *forms: str) -> str:
        """The number with its noun. Forms follow CLDR's order for the language; the last serves for the rest."""
        index = self._plural_tags.index(self._cldr.plural_form(abs(number)))
        return f"{number} {forms[min(index, len(forms) - 1)]}"

    def duration(self, seconds: float) -> str:
        """The two largest units, such as "1 мин 30 с"."""
        left, parts = max(1, round(seconds)), list[str]()
        for unit, size in _UNITS:
            count, left = divmod(left, size)
            if count or parts:
                parts.append(format_unit(count, f"duration-{unit}", "short", locale=self._cldr) if count else "")
        return " ".join(filter(None, parts[:2])).replace(".", "")

    def day(self, ordinal: int) -> str:
        """Such as "26 декабря"."""
        return format_skeleton("MMMMd", datetime.fromordinal(ordinal), locale=self._cldr)

    def keys(self, group: str) -> list[str]:
        """The names directly under a group, in the catalogue's order."""
        below = (key.removeprefix(f"{group}.") for key in _sources(BASE_LANGUAGE) if key.startswith(f"{group}."))
        return list(dict.fromkeys(key.partition(".")[0] for key in below))

    def has(self, key: str) -> bool:
        return key in _sources(BASE_LANGUAGE)

    def html(self, key: str, /, **values: Any) -> Markup:
        """For a message: every value is escaped."""
        return Markup(self._render(key, True, values))

    def plain(self, key: str, /, **values: Any) -> str:
        """For a button or a toast."""
        return self._render(key, False, values)

    def _compile(self, source: str, escaping: bool) -> Template:
        template = self._environments[escaping].from_string(source)
        # There are no globals, and Jinja would walk its empty `ChainMap` of them twice in every render.
        template.globals = {}
        return template

    def _render(self, key: str, escaping: bool, values: dict[str, Any]) -> str:
        template = self._templates.get((key, escaping))
        if template is None:
            source = _sources(self.code).get(key)
            if source is None and self.code != BASE_LANGUAGE:
                return locale(BASE_LANGUAGE)._render(key, escaping, self._bot_names | values)
            if source is None:
                raise KeyError(key)
            template = self._compile(source, escaping) if "{" in source else source.strip()
            self._templates[key, escaping] = template
        return template if isinstance(template, str) else template.render(self._bot_names, **values).strip()


def percent(share: float) -> str:
    """Rounded, but never to a certainty that it is not."""
    rounded = round(share * 100)
    return f"{min(99, max(1, rounded)) if 0 < share < 1 else rounded}%"


@cache
def _locale(code: str) -> Locale:
    return Locale(code)


@cache
def _in_chat(language: Locale, suffix: str, group: bool) -> Locale:
    """A shallow copy, which shares the compiled templates."""
    made = copy(language)
    made._bot_names = {"bot_here": suffix if group else "", "bot_in_group": suffix}
    return made


def locale(code: str | None) -> Locale:
    return _locale(code if code in languages() else BASE_LANGUAGE)


@cache
def page(name: str) -> Template:
    """A whole HTML document, shared by the languages; its words come in as values."""
    source = files("locales").joinpath(f"{name}.html.j2").read_text("utf-8")
    return Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True).from_string(source)
