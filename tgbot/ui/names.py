"""This module cleans the names of people and chats, and tells equal ones apart."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache

from tgbot.telegram import text

NAME_LIMIT = 24
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufff8"
    "\U0001d159\U000e0000-\U000e0fff]"
)
"""These characters are drawn as nothing, though their categories do not say so."""
_PIECE = re.compile(
    "\U0001f3f4[\U000e0030-\U000e007a]{3,6}\U000e007f"  # The flag of a region.
    "|.[\ufe0e\ufe0f]?(?:[\u200c\u200d](?=\\S))?",  # Emoji and some scripts need the selector and the joiners.
    re.DOTALL,
)


def _is_blank(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Cs") or bool(_BLANK.match(character))


@lru_cache(4096)
def _look(name: str) -> str:
    """Returns a key that is equal for names that read the same, and empty for one that shows nothing."""
    seen = unicodedata.normalize("NFKC", "".join(it for it in name if not _is_blank(it))).casefold()
    return " ".join(seen.split()) if any(unicodedata.category(it)[0] not in "MZ" for it in seen) else ""


def look_alike(one: str, other: str) -> bool:
    return _look(one) == _look(other)


def tidy(name: str) -> str:
    """Returns the name cleaned and cut to `NAME_LIMIT`, or an empty string if there is nothing to see in it."""
    pieces = _PIECE.findall(" ".join(name.split()))
    kept = "".join(" " if it[0] == " " else it for it in pieces if not _is_blank(it[0]))
    name = text.clip(" ".join(kept.split()), NAME_LIMIT) if _look(kept) else ""
    right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name)
    return f"\u2068{name}\u2069" if right_to_left else name


def told_apart(
    names: Mapping[int, str], nameless: Callable[[int], str], numbered: Callable[[str, int], str]
) -> dict[int, str]:
    """Returns a distinct name for each seat. A name's first bearer keeps it bare, so a newcomer changes nobody's."""
    shown, taken, bearers = dict[int, str](), set[str](), Counter[str]()
    for seat in sorted(names):
        name = shown[seat] = names[seat] if _look(names[seat]) else nameless(seat)
        while _look(shown[seat]) in taken:
            bearers[_look(name)] += 1
            shown[seat] = numbered(name, bearers[_look(name)] + 1)
        taken.add(_look(shown[seat]))
    return shown
