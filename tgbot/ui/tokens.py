"""This module reads a typed line as words and numbers, and finds known phrases among them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Generic, NamedTuple, TypeVar

from locales import languages, locale
from scenarios.guessing import fold, stem

T = TypeVar("T")
_TOKEN = re.compile(r"(?P<number>(?:(?<!\w)[-−]|\+)?[0-9]{1,9})(?:\s?[dдк]6(?![0-9]))?|[^\W\d_]+", re.IGNORECASE)


class Token(NamedTuple):
    start: int
    end: int
    word: str
    """The word is folded, and is empty for a number."""
    number: int | None = None
    is_signed: bool = False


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


def stems(text: str) -> list[str]:
    return [stem(it) for it in _spelling(text)]


class Phrases(Generic[T]):
    """Each phrase has a meaning. A word that ends in `*` takes any ending, and one that ends in `~` is a stem."""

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

    def within(self, line: Sequence[Token]) -> list[T]:
        """Returns the meanings of all the phrases that the line has anywhere."""
        return [found[0] for index in range(len(line)) if (found := self.at(line, index))]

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
    return stem(typed) == word[:-1] if word[-1] == "~" else typed == word


@cache
def _spellings(name: str) -> list[list[str]]:
    listed = (locale(code).plain(f"vocabulary.{name}") for code in languages())
    return [fold(phrase).split() for each in listed for phrase in each.split(",")]


def vocabulary(meanings: Mapping[str, T]) -> Phrases[T]:
    """Returns the phrases that all languages' catalogues list under these keys of `vocabulary`."""
    return _vocabulary(tuple(meanings.items()))


@cache
def _vocabulary(meanings: tuple[tuple[str, T], ...]) -> Phrases[T]:
    return Phrases((words, meaning) for name, meaning in meanings for words in _spellings(name))


def keywords(*names: str) -> Phrases[str]:
    return vocabulary({name: name for name in names})


def names_of(named: Iterable[tuple[str, T]]) -> Phrases[T]:
    """Returns phrases in which each name has its meaning in any grammatical form."""
    # A typed line is cut at commas, so each side of one is a name.
    return Phrases(([f"{it}~" for it in stems(part)], meaning) for name, meaning in named for part in name.split(","))


def is_named(typed: str, name: str) -> bool:
    return _spelling(typed) == _spelling(name)
