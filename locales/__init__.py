"""Interface texts: Jinja2 templates in YAML catalogues, one folder a language."""

from locales.catalogue import BASE_LANGUAGE, Locale, languages, locale, missing_keys, page
from locales.signs import SIGNS

__all__ = ["BASE_LANGUAGE", "SIGNS", "Locale", "languages", "locale", "missing_keys", "page"]
