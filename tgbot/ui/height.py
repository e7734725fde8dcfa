"""This module measures how tall a message stands on a phone."""

import re

from tgbot.telegram import text

PHONE_LINES = 36
LINE_CHARACTERS = 36
BUTTON_ROW_LINES = 2
FOLD_LINES = 3

_FOLD = re.compile(r"<blockquote expandable>.*?</blockquote>", re.DOTALL)
_FOLDED = "\n" * (FOLD_LINES - 1) + "."


def _wrapped(line: str) -> int:
    if len(line) <= LINE_CHARACTERS:
        return 1
    count, used = 1, -1
    for length in map(len, line.split(" ")):
        if used >= 0 and used + 1 + length > LINE_CHARACTERS:
            count, used = count + 1, -1
        extra, used = divmod(used + length, LINE_CHARACTERS)
        count, used = count + extra, used + 1
    return count


def lines(html: str, button_rows: int = 0) -> int:
    """Counts lines wrapped at spaces. An emoji counts for all of its code points, which errs towards taller."""
    shown = text.plain(_FOLD.sub(_FOLDED, html))
    return (sum(map(_wrapped, shown.split("\n"))) if shown else 0) + BUTTON_ROW_LINES * button_rows
