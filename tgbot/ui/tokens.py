"""This module reads a typed line as words and numbers, and finds known phrases among them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar

from locales import languages, locale
from tgbot.ui.unreadable import Unreadable

T = TypeVar("T")
_TOKEN = re.compile(r"(?P<number>(?:(?<!\w)[-−]|\+)?[0-9]{1,9})(?:\s?[dдк]6(?![0-9]))?|[^\W\d_]+", re.IGNORECASE)
_SHORTEST_STEM = 4
_ENDING = 2
"""Two forms of a word may differ in this many last letters, as «невидимый» and «невидимость» do."""


class Token(NamedTuple):
    start: int
    end: int
    word: str
    """The word is folded, and is empty for a number."""
    number: int | None = None
    is_signed: bool = False


def fold(text: str) -> str:
    return text.casefold().replace("ё", "е")


def tokens(text: str) -> list[Token]:
    """Returns the text's words and numbers. Whatever is neither a letter nor a digit lies between them."""
    return [
        Token(*it.span(), "", int(number.replace("−", "-")), not number[0].isdigit())
        if (number := it["number"])
        else Token(*it.span(), fold(it[0]))
        for it in _TOKEN.finditer(text)
    ]


def _spelling(text: str) -> list[str]:
    return [it.word or str(it.number) for it in tokens(text)]


def _is_alike(typed: str, known: str) -> bool:
    stem = max(_SHORTEST_STEM, min(len(typed), len(known)) - _ENDING)
    return typed[:stem] == known[:stem]


class Phrases(Generic[T]):
    """Each phrase has a meaning. A word that ends in `*` takes any ending, and one that ends in `~` any like form."""

    def __init__(self, entries: Iterable[tuple[Sequence[str], T]]) -> None:
        self._entries = [(words, meaning) for words, meaning in entries if words]
        self._by_initial: dict[str, list[tuple[Sequence[str], T]]] = {}
        for entry in self._entries:
            self._by_initial.setdefault(entry[0][0][0], []).append(entry)

    def __or__(self, other: "Phrases[T]") -> "Phrases[T]":
        return Phrases([*self._entries, *other._entries])

    def at(self, line: Sequence[Token], index: int) -> tuple[T, int] | None:
        """Returns the meaning of the longest phrase that begins at `index`, and the index after it."""
        best: tuple[T, int] | None = None
        for words, meaning in self._by_initial.get(line[index].word[:1], ()) if index < len(line) else ():
            end = index + len(words)
            fits = end <= len(line) and (best is None or end > best[1])
            if fits and all(_matches(it.word, word) for it, word in zip(line[index:end], words, strict=True)):
                best = meaning, end
        return best

    def whole(self, line: Sequence[Token]) -> list[T] | None:
        """Returns the meanings of the line's phrases, or None if the line has anything else in it."""
        meanings, index = [], 0
        while index < len(line):
            if (found := self.at(line, index)) is None:
                return None
            meanings.append(found[0])
            index = found[1]
        return meanings


def _matches(typed: str, word: str) -> bool:
    if word[-1] == "*":
        return typed.startswith(word[:-1])
    return _is_alike(typed, word[:-1]) if word[-1] == "~" else typed == word


@cache
def _spellings(name: str) -> list[list[str]]:
    listed = (locale(code).plain(f"vocabulary.{name}") for code in languages())
    return [fold(phrase).split() for each in listed for phrase in each.split(",")]


def vocabulary(meanings: Mapping[str, T]) -> Phrases[T]:
    """Returns the phrases that all languages' catalogues list under these keys of `vocabulary`."""
    return Phrases((words, meaning) for name, meaning in meanings.items() for words in _spellings(name))


def keywords(*names: str) -> Phrases[str]:
    return vocabulary({name: name for name in names})


def names_of(kind: str, pieces: Mapping[str, Any]) -> Phrases[tuple[str, str]]:
    """Returns phrases in which each piece's name, in any language and any like form, means its kind and id."""
    return Phrases(
        ([f"{word}~" for word in _spelling(part)], (kind, key))
        for key, piece in pieces.items()
        for name in getattr(piece, "name", piece).values()
        for part in name.split(",")  # A typed line is split at commas too.
    )


def is_named(typed: str, name: str) -> bool:
    return _spelling(typed) == _spelling(name)


def closest(typed: str, named: Iterable[tuple[str, T]]) -> T | None:
    """Returns the meaning of the first name that is just as typed, or else of the only one with all the typed words."""
    words, near = _spelling(typed), list[tuple[str, T]]()
    for name, meaning in named if words else ():
        if (known := _spelling(name)) == words:
            return meaning
        has_all = all(
            any(_is_alike(word, it) and abs(len(word) - len(it)) <= _ENDING for it in known) for word in words
        )
        if has_all and all(name != other and meaning != its for other, its in near):
            near.append((name, meaning))
    if len(near) > 1:
        raise Unreadable("ambiguous", words=", ".join(name for name, _ in near))
    return near[0][1] if near else None
