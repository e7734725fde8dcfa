"""Faults and warnings: what is wrong, and where. They hold no sentences, so one report can be read in any language."""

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
from scenarios.wording import local_words, phrase

_MAX_QUOTE = 60
_MAX_CANDIDATES = 1000
_SHORTLIST = 50
_ADVICE = ("guess", "spaces", "fixed", "course")
_FIXED_WORDS = ("choices", "attribute")
"""Details that list the format's words, which are shown in the reader's language."""


class Place(NamedTuple):
    file: str
    line: int


@dataclass(frozen=True)
class Fault:
    file: str
    line: int
    code: str
    details: tuple[tuple[str, str], ...] = ()
    """Fill the message's blanks. `kind` names another phrase, and each of `_ADVICE` adds a sentence."""

    def message(self, language: str = BASE_LANGUAGE) -> str:
        """The cause and a likely fix, as plain text that may quote the author's."""
        details = dict(self.details)
        if "kind" in details:
            details["kind"] = phrase(f"kind.{details['kind']}", language)
        if "first_line" in details:
            where = "place.other_file" if "first_file" in details else "place.same_file"
            details["first"] = phrase(where, language).format_map(details)
        for key in details.keys() & _FIXED_WORDS:
            details[key] = ", ".join(local_words(details[key].split(", "), language))
        keys = [self.code, *(key for key in _ADVICE if key in details)]
        return " ".join(phrase(key, language).format_map(details) for key in keys)

    def format(self, language: str = BASE_LANGUAGE) -> str:
        return f"{self.file}:{self.line}: {self.message(language)}"


@dataclass(frozen=True)
class Report:
    faults: list[Fault]
    counts: dict[str, int] = field(default_factory=dict)
    scenario: Scenario | None = None
    """Set when one scenario was read and has no faults."""
    warnings: list[Fault] = field(default_factory=list)
    """Probable slips that do not stop the scenario from playing."""
    chapters: tuple[Scenario, ...] = ()
    """All that the file holds, `scenario` first: one, unless it is a campaign."""
    unfinished: tuple[Scenario, ...] = ()
    """The chapters of a file that has faults, if all its keys and ids are right."""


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
    """Collects faults and warnings, without repeats and up to a limit for each file."""

    def __init__(self) -> None:
        self._found: dict[Fault, None] = {}
        self._per_file: Counter[str] = Counter()
        self._warnings: dict[Fault, None] = {}

    def __bool__(self) -> bool:
        return bool(self._found)

    def is_full(self, file: str) -> bool:
        return self._per_file[file] > MAX_FAULTS

    def add(self, place: Place, code: str, /, **details: object) -> None:
        self._add(_fault(place, code, details))

    def _add(self, fault: Fault) -> None:
        if fault in self._found or self.is_full(fault.file):
            return
        self._per_file[fault.file] += 1
        if self.is_full(fault.file):
            fault = Fault(fault.file, fault.line, "too_many_faults", (("limit", str(MAX_FAULTS)),))
        self._found[fault] = None

    def add_repeat(self, place: Place, code: str, key: str, first: Place) -> None:
        """The first one's file is named only if it is another: an upload has no name that its author would know."""
        other_file = None if first.file == place.file else first.file
        self.add(place, code, key=key, first_line=first.line, first_file=other_file)

    def warn(self, place: Place, code: str, /, **details: object) -> None:
        self._warn(_fault(place, code, details))

    def _warn(self, warning: Fault) -> None:
        if warning in self._warnings or len(self._warnings) > MAX_FAULTS:
            return
        if len(self._warnings) == MAX_FAULTS:
            warning = Fault(warning.file, warning.line, "too_many_warnings", (("limit", str(MAX_FAULTS)),))
        self._warnings[warning] = None

    def extend(self, other: "Faults") -> None:
        for fault in other._found:
            self._add(fault)
        for warning in other._warnings:
            self._warn(warning)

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
        return sorted(self._found, key=_position)

    def report(self, counts: dict[str, int], *scenarios: Scenario) -> Report:
        sound, warnings = () if self else scenarios, sorted(self._warnings, key=_position)
        return Report(self.in_order(), counts, sound[0] if sound else None, warnings, sound)


def _fault(place: Place, code: str, details: dict[str, object]) -> Fault:
    return Fault(*place, code, tuple((key, str(value)) for key, value in details.items() if value is not None))


def _position(fault: Fault) -> tuple[str, bool, int]:
    return fault.file, fault.code in ("too_many_faults", "too_many_warnings"), fault.line


def quote(text: str, longest: int = _MAX_QUOTE) -> str:
    """An author's words, made short and printable enough for a one-line message."""
    shown = "".join(char if char.isprintable() else " " for char in text[:longest])
    return shown + "…" * (len(text) > longest)
