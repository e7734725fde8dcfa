"""This module measures a message and its buttons as a phone shows them."""

import re
import unicodedata

from tgbot.telegram import text

PHONE_LINES = 36
LINE_CHARACTERS = 36
BUTTON_ROW_LINES = 2
FOLD_LINES = 3
ROW_LETTERS = 38
"""A row of buttons is this many average letters wide, and each button's margins take two."""

_FOLD = re.compile(r"<blockquote expandable>.*?</blockquote>", re.DOTALL)
_NARROW = frozenset(" .,:/·*'ijlrtf")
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


def _letters(character: str) -> float:
    if character in _NARROW:
        return 0.55
    return 0 if character == "\ufe0f" else 2.4 if unicodedata.category(character) == "So" else 1


def fits_row(label: str, buttons: int = 1) -> bool:
    """Tells whether a label is shown whole in a row of so many buttons."""
    return (sum(map(_letters, label)) + 2) * buttons <= ROW_LETTERS
