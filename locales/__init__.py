"""Interface texts: Jinja2 templates in YAML catalogues, one folder a language."""

from locales.catalogue import BASE_LANGUAGE, Locale, languages, locale, missing_keys, page

__all__ = ["BASE_LANGUAGE", "Locale", "languages", "locale", "missing_keys", "page"]
