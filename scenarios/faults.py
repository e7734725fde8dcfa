"""Faults: what is wrong, and where. They hold no sentences, so one report can be read in any language."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from heapq import nlargest
from itertools import islice, pairwise
from typing import NamedTuple

from engine.content import Scenario
from engine.content.base import BASE_LANGUAGE
from scenarios.limits import MAX_FAULTS
from scenarios.wording import phrase

_MAX_QUOTE = 60
_MAX_CANDIDATES = 1000
_SHORTLIST = 50


class Place(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True)
class Fault:
    file: str
    line: int
    code: str
    details: tuple[tuple[str, str], ...] = ()
    """Fill the message's blanks. `kind` names another phrase, and `guess` adds a "did you mean"."""

    def message(self, language: str = BASE_LANGUAGE) -> str:
        """The cause and a likely fix, as plain text that may quote the author's."""
        details = dict(self.details)
        if "kind" in details:
            details["kind"] = phrase(f"kind.{details['kind']}", language)
        keys = [self.code, "guess"] if "guess" in details else [self.code]
        return " ".join(phrase(key, language).format_map(details) for key in keys)

    def format(self, language: str = BASE_LANGUAGE) -> str:
        return f"{self.file}:{self.line}: {self.message(language)}"


@dataclass(frozen=True)
class Report:
    faults: list[Fault]
    counts: dict[str, int] = field(default_factory=dict)
    scenario: Scenario | None = None
    """Set when one scenario was read and has no faults."""


class ContentError(Exception):
    def __init__(self, faults: list[Fault]) -> None:
        super().__init__(faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(fault.format("en") for fault in self.faults)


class UnreadableError(Exception):
    """Stops the reading of one file."""

    def __init__(self, line: int, code: str, **details: object) -> None:
        super().__init__(code)
        self.line, self.code, self.details = line, code, details


class Faults:
    """Collects faults, without repeats and up to a limit for each file."""

    def __init__(self) -> None:
        self._found: dict[Fault, None] = {}
        self._per_file: Counter[str] = Counter()

    def __bool__(self) -> bool:
        return bool(self._found)

    def is_full(self, file: str) -> bool:
        return self._per_file[file] > MAX_FAULTS

    def add(self, place: Place, code: str, /, **details: object) -> None:
        filled = tuple((key, str(value)) for key, value in details.items() if value is not None)
        fault = Fault(*place, code, filled)
        if fault in self._found or self.is_full(place.file):
            return
        self._per_file[place.file] += 1
        if self.is_full(place.file):
            fault = Fault(*place, "too_many_faults", (("limit", str(MAX_FAULTS)),))
        self._found[fault] = None

    def guess(self, place: Place, word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
        """The known word that the author probably meant. It is slow, so it ends with the file's report."""
        if self.is_full(place.file):
            return None
        word = word[:_MAX_QUOTE]
        pairs = set(pairwise(word))
        likely = nlargest(_SHORTLIST, islice(known, _MAX_CANDIDATES), lambda each: len(pairs & set(pairwise(each))))
        matches = get_close_matches(word, likely, 1, cutoff)
        return matches[0] if matches else None

    def in_order(self) -> list[Fault]:
        return sorted(self._found, key=lambda fault: (fault.file, fault.code == "too_many_faults", fault.line))


def quote(text: str, longest: int = _MAX_QUOTE) -> str:
    """An author's words, made short and printable enough for a one-line message."""
    shown = "".join(char if char.isprintable() else " " for char in text[:longest])
    return shown + "…" * (len(text) > longest)
