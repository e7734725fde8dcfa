"""Keys, ids, numbers and fixed words as people type them. Prose never comes here."""

import re
from functools import cache

from scenarios.shapes import Choice
from scenarios.wording import languages, table

_NUMBER = re.compile(r"([+-]?[0-9]{1,9})(?:[.,]([0-9]{1,9}))? ?[%+]?")
_DASHES = str.maketrans("−–—", "---")
_LOOK_ALIKES = str.maketrans("аеёкмнорстухвіѕ", "aeekmhopctyxbis")


def fold(word: str) -> str:
    return word.strip().lower()


def in_latin(folded: str) -> str:
    """With each Cyrillic letter replaced by the Latin one that it looks like, in either case."""
    return folded.translate(_LOOK_ALIKES)


def number(word: str) -> float | None:
    """Also takes `+1`, `−1`, `1,5`, a chance as `50%` and a threshold as `4+`."""
    found = _NUMBER.fullmatch(word.strip().translate(_DASHES))
    # `1,000` is one to some authors and a thousand to others.
    if not found or found[2] == "000":
        return None
    return float(f"{found[1]}.{found[2] or 0}")


def spell(value: str | int | bool) -> str:
    return str(value).lower()


@cache
def _spellings(words: tuple[str, ...]) -> dict[str, str]:
    found = {word: word for word in words}
    for language in languages("synonyms"):
        synonyms = table("synonyms", language)
        found |= {fold(synonym): word for word in words for synonym in synonyms.get(word, ())}
    return found


def spellings(choice: Choice) -> dict[str, str | int | bool]:
    """Every accepted way to write each value, folded."""
    values = {spell(value): value for value in choice.values}
    return {written: values[word] for written, word in _spellings(tuple(values)).items()}
