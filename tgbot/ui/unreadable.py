"""This error tells a person why their typed line gives nothing."""

from typing import TypeVar

from markupsafe import Markup
from pydantic import BaseModel, ValidationError

from locales import BASE_LANGUAGE, Locale

M = TypeVar("M", bound=BaseModel)
QUOTED_LIMIT = 60
_LIMITS = {
    "string_too_long": ("too_long", "max_length"), "too_long": ("too_many", "max_length"),
    "less_than_equal": ("too_high", "le"), "greater_than_equal": ("too_low", "ge"),
}  # fmt: skip


class Unreadable(Exception):
    """`cause` is a key under `unreadable` in the catalogues, and `field` one under `field`."""

    def __init__(self, cause: str, *, words: str = "", field: str = "", limit: int | None = None) -> None:
        super().__init__(cause)
        self.cause, self._words, self._field, self._limit = cause, words, field, limit

    def explained(self, locale: Locale) -> Markup:
        field = locale.plain(f"field.{self._field}" if locale.has(f"field.{self._field}") else "field.other")
        words = self._words if len(self._words) <= QUOTED_LIMIT else f"{self._words[:QUOTED_LIMIT]}…"
        return locale.html(f"unreadable.{self.cause}", words=words, field=field, limit=self._limit)


def validated(model: type[M], fields: object) -> M:
    """Raises `Unreadable` past any limit of the scenario format."""
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        fault = error.errors()[0]
        cause, bound = _LIMITS.get(fault["type"], ("invalid", ""))
        field = next(it for it in reversed(fault["loc"]) if isinstance(it, str) and it != BASE_LANGUAGE)
        raise Unreadable(cause, field=field, limit=fault.get("ctx", {}).get(bound)) from None
