"""Finds slips of the hand by undoing them.

A parser often stumbles lines after a slip, and a slip may even parse, into a wrong shape. So small repairs are tried
around the trouble, and the one after which the file reads best is reported. Reading then goes on in the repaired text,
to find the other faults. A repaired file is never accepted.
"""

import re
from dataclasses import dataclass

from engine.content import Scenario
from engine.content.base import Model
from scenarios.faults import Faults, Place, UnreadableError
from scenarios.limits import MAX_REPAIR_WORK
from scenarios.reading import words
from scenarios.reading.document import Document
from scenarios.reading.normalising import normalise
from scenarios.reading.repairs import Repair, repairs
from scenarios.reading.syntax import Mapping, Scalar, parse
from scenarios.shapes import required_of

_VAGUE_ERRORS = frozenset(
    {"indentation", "no_key", "no_space", "colon", "open_quote", "open_bracket", "special_start", "syntax"}
)
"""The parser's errors whose line or cause is only a guess."""
_LAYOUT_FAULTS = frozenset({
    "unknown_key", "misspelt_key", "duplicate_key", "duplicate_id", "expected_one", "expected_fields",
    "expected_table", "expected_scene_and_option", "expected_effect", "no_verb", "bad_id", "comma", "colon",
})  # fmt: skip
"""Faults of shape that a slip can cause."""
_FIELD = re.compile(r" *[a-z_]+:(?: |$)")
_MIN_PROGRESS = 3
"""Lines. A repair that only moves the parser's error to the next line or two has mended nothing."""
_WORK_PER_VALUE = 10
_WORK_PER_FAULT = 500
_WORK_PER_READING = 1000


@dataclass
class Reading:
    lines: list[str]
    error: UnreadableError | None = None
    root: Mapping | None = None
    document: Document | None = None
    """With its own list of faults."""

    @property
    def faulty_lines(self) -> set[int]:
        return {fault.line for fault in self.document.faults.in_order()} if self.document else set()

    @property
    def incomplete_lines(self) -> set[int]:
        """A key that slipped to another level may fit there, and only be missed where it was."""
        return {self.document.place(path).line for path in self.document.incomplete} if self.document else set()

    @property
    def troubled_lines(self) -> set[int]:
        return self.faulty_lines | self.incomplete_lines


class SlipFinder:
    def __init__(self, file: str, model: type[Model], translation: str | None) -> None:
        self.file, self.model, self.translation = file, model, translation
        self.slips = Faults()
        self._work_left = MAX_REPAIR_WORK

    def read(self, text: str) -> Reading:
        """The text with every slip undone that could be. Those are in `slips`."""
        reading = self._read(text.split("\n"))
        tried: set[int] = set()
        while (line := _next_trouble(reading, tried)) and self._work_left > 0:
            tried.add(line)
            if best := self._best_repair(reading, line):
                repair, reading = best
                self.slips.add(Place(self.file, repair.at + 1), repair.code, **repair.details)
        return reading

    def _read(self, lines: list[str]) -> Reading:
        text = "\n".join(lines)
        self._work_left -= _WORK_PER_READING + len(text)
        try:
            root = parse(text, self.file, self._charge)
        except UnreadableError as error:
            return Reading(lines, error)
        if self.model is Scenario and not self.translation and (key := _undivided_chapter(root)):
            return Reading(lines, UnreadableError(key.place.line, "no_divider", key=words.fold(key.text)), root)
        document = normalise(root, self.model, Faults(), self.translation)
        self._work_left -= _WORK_PER_FAULT * len(document.faults.in_order())
        return Reading(lines, None, root, document)

    def _charge(self, values: int, characters: int) -> None:
        self._work_left -= _WORK_PER_VALUE * values + characters

    def _best_repair(self, before: Reading, line: int) -> tuple[Repair, Reading] | None:
        best, best_score = None, (0, 0)
        self._work_left -= _WORK_PER_VALUE * len(before.lines)
        for repair in repairs(before.lines, line - 1, is_parsed=before.error is None):
            if self._work_left <= 0:
                break
            after = self._read(repair.applied(before.lines))
            if after.error and (not before.error or after.error.line < max(line, repair.at + 1) + _MIN_PROGRESS):
                continue
            # With another slip further down, the part above it is all there is to judge by.
            judged = self._read(after.lines[: after.error.line - 1]) if after.error else after
            if not _mends(before, judged, {line, repair.at + 1}):
                continue
            if not after.error and not after.troubled_lines:
                return repair, after
            if (score := (len(judged.lines), -len(judged.troubled_lines))) > best_score:
                best, best_score = (repair, after), score
        return best


def _undivided_chapter(root: Mapping) -> Scalar | None:
    """The `format` or `id` of a chapter with no `---` above it. One repeated key alone is only a duplicate."""
    seen: set[str] = set()
    repeated: dict[str, Scalar] = {}
    for key, _ in root.pairs:
        word = words.fold(key.text)
        if word in seen and word in required_of(Scenario):
            repeated.setdefault(word, key)
        seen.add(word)
    openers = (key for word, key in repeated.items() if word in ("format", "id"))
    return next(openers, None) if len(repeated) > 1 else None


def _next_trouble(reading: Reading, tried: set[int]) -> int | None:
    if reading.error:
        lines = [reading.error.line] if reading.error.code in _VAGUE_ERRORS else []
    else:
        faults = reading.document.faults.in_order() if reading.document else []
        lines = [fault.line for fault in faults if fault.code in _LAYOUT_FAULTS] + sorted(reading.incomplete_lines)
    return next((line for line in lines if line not in tried), None)


def _mends(before: Reading, after: Reading, lines: set[int]) -> bool:
    """Whether these lines now read well, and at no cost to the others."""
    if after.document is None or lines & after.faulty_lines:
        return False
    if before.document and not after.troubled_lines < before.troubled_lines:
        return False
    # A key that became part of a text has no fault either.
    keys = {line for line in lines if line <= len(after.lines) and _FIELD.match(after.lines[line - 1])}
    return keys <= {place.line for place in after.document.places.values()}
