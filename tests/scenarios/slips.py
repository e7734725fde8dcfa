"""Slips of the hand, made one at a time on every line of a file."""

import re
from typing import NamedTuple

_LINE = re.compile(r"( *(?:\w+:(?: |$))?)(.*?)((?:  # .*)?)")


class Slip(NamedTuple):
    kind: str
    line: int
    text: str


def slips(text, half=None):
    """An indent is off by one space or two, and a quote is lost at either end. With `half` 0 or 1, a line gets only
    one slip of each such pair, and the other half gives it the other."""
    lines = text.split("\n")
    for at, line in enumerate(lines):
        for kind, slipped in _of_line(line, (0, 1) if half is None else [(at + half) % 2]):
            yield Slip(kind, at + 1, "\n".join([*lines[:at], slipped, *lines[at + 1 :]]))


def _of_line(line, variants):
    if not line:
        return
    for shift in (variant + 1 for variant in variants):
        yield "deep", " " * shift + line
        if line.startswith(" " * shift):
            yield "short", line[shift:]
    head, value, comment = _LINE.fullmatch(line).groups()
    # The colons and quotes of a comment or of a long text are prose, not syntax.
    if ":" not in head:
        return
    for found in re.finditer(r"[:{}\[\]]", head + value):
        yield "colon" if found[0] == ":" else "bracket", line[: found.start()] + line[found.end() :]
    # The template quotes nothing, so each value stands for a quoted one that has lost either quote.
    if value and value[0] not in "{[>":
        for variant in variants:
            yield "quote", head + (f'"{value}', f'{value}"')[variant] + comment
