"""This error tells a person why their typed line gives nothing."""

from markupsafe import Markup

from locales import Locale

QUOTED_LIMIT = 60


class Unreadable(Exception):
    """`cause` is a key under `unreadable` in the catalogues, and `field` one under `field`."""

    def __init__(self, cause: str, *, words: str = "", field: str = "", limit: int | None = None) -> None:
        super().__init__(cause)
        self.cause, self._words, self._field, self._limit = cause, words, field, limit

    def explained(self, locale: Locale) -> Markup:
        field = locale.plain(f"field.{self._field}" if locale.has(f"field.{self._field}") else "field.other")
        words = self._words if len(self._words) <= QUOTED_LIMIT else f"{self._words[:QUOTED_LIMIT]}…"
        return locale.html(f"unreadable.{self.cause}", words=words, field=field, limit=self._limit)
