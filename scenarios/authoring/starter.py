"""The scenario that a new author starts from."""

from engine.content.base import BASE_LANGUAGE
from scenarios.wording import source


def template(language: str = BASE_LANGUAGE) -> str:
    return source("template", language)
