"""This module guesses which attribute and purpose a player's words point to. It only counts known stems."""

from collections import Counter
from functools import cache

from locales import languages, locale
from tgbot.ui.tokens import stems, tokens

LETTERS_READ = 600


@cache
def _hints() -> dict[str, list[str]]:
    """Maps each stem to the attributes and purposes that list it, in any language."""
    found: dict[str, list[str]] = {}
    for code in languages():
        for name in locale(code).keys("hints"):
            for stem in set(stems(locale(code).plain(f"hints.{name}"))):
                found.setdefault(stem, []).append(name)
    return found


def leanings(typed: str) -> Counter[str]:
    """Counts the words that speak for each attribute and each purpose."""
    return Counter(name for stem in stems(typed[:LETTERS_READ]) for name in _hints().get(stem, ()))


def likeness(typed: str, name: str) -> int:
    """Counts the words of a name that the text has, in any form."""
    # The stemmer cuts «голем» shorter than «голема».
    return sum(any(word.startswith(it) for word in stems(typed[:LETTERS_READ])) for it in stems(name))


def may_be_a_move(typed: str) -> bool:
    """Tells a reply that may say what a hero does from a laugh, a word of thanks or a bare emoji."""
    return bool(leanings(typed)) or sum(bool(token.word) for token in tokens(typed)) > 2
