"""This module guesses which attribute and purpose a player's words point to. It only counts known stems."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

import snowballstemmer

from locales import languages, locale
from tgbot.ui.tokens import tokens

WORDS_READ = 60


def _stems(typed: str) -> Iterable[str]:
    for token in tokens(typed[: 20 * WORDS_READ])[:WORDS_READ]:
        if token.word:
            yield from {_stemmer(code).stemWord(token.word) for code in languages()} - {token.word} or {token.word}


@cache
def _stemmer(code: str) -> "snowballstemmer.basestemmer.BaseStemmer":
    return snowballstemmer.stemmer(locale(code).plain("words.stemmer"))


@cache
def _hints() -> dict[str, list[str]]:
    """Maps each stem to the attributes and purposes that list it, in any language."""
    found: dict[str, list[str]] = {}
    for code in languages():
        for name in locale(code).keys("hints"):
            for stem in {it for word in locale(code).plain(f"hints.{name}").split() for it in _stems(word)}:
                found.setdefault(stem, []).append(name)
    return found


def leanings(typed: str) -> Counter[str]:
    """Counts the words that speak for each attribute and each purpose."""
    return Counter(name for stem in _stems(typed) for name in _hints().get(stem, ()))


def may_be_a_move(typed: str) -> bool:
    """Tells a reply that may say what a hero does from a laugh, a word of thanks or a bare emoji."""
    return bool(leanings(typed)) or sum(bool(token.word) for token in tokens(typed)) > 2
