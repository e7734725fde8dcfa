"""A file's lines and their indentation, read without a parser, so that it works on a file that does not parse."""

import re
from collections import Counter
from itertools import pairwise

USUAL_STEP = 2

_OPENS = re.compile(r"(?:[^#]*:|\s*-)(?: +&\S+)?(?: +[>|][+-]?)?(?: +#.*)?")


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


class Layout:
    """Lines are named by their index. Blank lines and comments are left out."""

    def __init__(self, lines: list[str]) -> None:
        self.lines = lines
        self.indents = {at: indent_of(line) for at, line in enumerate(lines) if line.lstrip()[:1] not in ("", "#")}
        self.following = dict(pairwise(self.indents))
        self.preceding = {second: first for first, second in self.following.items()}
        steps = Counter(deep - flat for flat, deep in pairwise(self.indents.values()) if deep > flat)
        self.step = max(steps, key=lambda step: (steps[step], step == USUAL_STEP), default=USUAL_STEP)

    def at_or_before(self, at: int) -> int | None:
        return next((index for index in range(at, -1, -1) if index in self.indents), None)

    def ancestors(self, at: int) -> list[int]:
        """The line, and those that it is nested in, from the inside out."""
        found = [at]
        while self.indents[found[-1]] and at in self.preceding:
            at = self.preceding[at]
            if self.indents[at] < self.indents[found[-1]]:
                found.append(at)
        return found

    def block(self, at: int) -> range:
        """The line and all that is nested in it."""
        last = at
        while last in self.following and self.indents[self.following[last]] > self.indents[at]:
            last = self.following[last]
        return range(at, last + 1)

    def other_indents(self, at: int) -> list[int]:
        """Where else the line could stand, given its neighbours."""
        above = self.ancestors(self.preceding[at]) if at in self.preceding else []
        found = {0, *(self.indents[each] for each in above), *(self.indents[each] + self.step for each in above[:1])}
        if at in self.following:
            below = self.indents[self.following[at]]
            found |= {below, max(0, below - self.step)}
        return sorted(found - {self.indents[at]})

    def oddness(self, at: int, indent: int) -> int:
        """How many habits of the file the line would break with this indentation."""
        count = int(indent % self.step != 0)
        if at in self.preceding:
            count += self._breaks(self.preceding[at], indent - self.indents[self.preceding[at]])
        if at in self.following:
            count += self._breaks(at, self.indents[self.following[at]] - indent)
        return count

    def _breaks(self, at: int, shift: int) -> bool:
        """Whether it is odd for the next line to be this much deeper."""
        return shift != self.step if _OPENS.fullmatch(self.lines[at]) else shift > 0
