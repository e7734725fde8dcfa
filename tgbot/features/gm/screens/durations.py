"""A duration is read here as people type it: 90, 90s, 2m, 1:30, 2 мин, 1ч 30м."""

import re
from functools import cache

from locales import languages, locale

_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400}
_PART = re.compile(r"([0-9]{1,7}(?:[.,][0-9]{1,3})?)\s*([^\W\d_]*)\.?\s*")
_CLOCK = re.compile(r"(?:([0-9]{1,3}):)?([0-9]{1,4}):([0-5][0-9])")
_LONGEST = 60
_ENDING = 2
"""This many letters may follow a unit's stem, as in «минуты» or "hours"."""


@cache
def _units() -> dict[str, int]:
    spellings = (
        (locale(code).plain(f"duration_units.{unit}"), size) for code in languages() for unit, size in _SECONDS.items()
    )
    return {word: size for words, size in spellings for word in words.split()}


def _size(word: str) -> int | None:
    stems = (word[: len(word) - cut] for cut in range(_ENDING + 1))
    return next((_units()[stem] for stem in stems if stem in _units() and (stem == word or len(stem) > 1)), None)


def parse_duration(typed: str) -> int | None:
    """Returns the number of seconds, or None if the text is not a duration."""
    typed = typed.strip().lower()
    if not 0 < len(typed) <= _LONGEST:
        return None
    if clock := _CLOCK.fullmatch(typed):
        return int(clock[1] or 0) * 3600 + int(clock[2]) * 60 + int(clock[3])
    total, position = 0.0, 0
    while position < len(typed):
        part = _PART.match(typed, position)
        # A bare number is seconds only when it stands alone: "1ч 30" could mean either.
        size = part and (_size(part[2]) if part[2] else 1 if part[0] == typed else None)
        if not (part and size):
            return None
        total, position = total + float(part[1].replace(",", ".")) * size, part.end()
    return round(total)
