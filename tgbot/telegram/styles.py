"""Telegram's HTML is read here as characters that each carry their tags, so that any slice keeps its formatting."""

import html
import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

_PIECE = re.compile(r"(<[^>]*>)|([^<]+)")
_NAME = re.compile(r"[^ >]*")


class Letter(NamedTuple):
    character: str
    tags: tuple[str, ...] = ()
    """These are the opening tags around it, from the outermost."""


def read(markup: str) -> Iterator[Letter]:
    tags: tuple[str, ...] = ()
    for tag, words in _PIECE.findall(markup):
        if tag:
            tags = tags[:-1] if tag.startswith("</") else (*tags, tag)
        yield from (Letter(character, tags) for character in html.unescape(words))


def write(letters: Iterable[Letter]) -> Markup:
    def nested(run: Iterable[Letter], depth: int) -> Iterator[str]:
        for tag, inner in groupby(run, lambda it: it.tags[depth : depth + 1]):
            if tag:
                yield from (tag[0], *nested(inner, depth + 1), f"</{_NAME.findall(tag[0][1:])[0]}>")
            else:
                yield Markup.escape(visible(inner))

    return Markup("".join(nested(letters, 0)))


def visible(letters: Iterable[Letter]) -> str:
    return "".join(it.character for it in letters)


def stripped(letters: list[Letter]) -> list[Letter]:
    words = visible(letters)
    return letters[len(words) - len(words.lstrip()) : len(words.rstrip())]
