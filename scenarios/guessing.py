"""Whether a typed line has one of the ideas that a hidden option lists in `words`, in any form of its words."""

import re
from functools import cache, lru_cache

import snowballstemmer
from pymorphy3 import MorphAnalyzer

from engine.content.base import Text

WORDS_COUNTED = 12
"""Of a typed line, so that nobody wins by listing everything."""
_WORD = re.compile(r"[^\W\d_]{1,40}|[0-9]{1,9}")
_SHORTEST_STEM = 3
_RUSSIAN, _ENGLISH = snowballstemmer.stemmer("russian"), snowballstemmer.stemmer("english")


def fold(text: str) -> str:
    return text.casefold().replace("ё", "е")


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """A very short stem would make «за» a form of «заём», so such a word stays whole."""
    found = str((_ENGLISH if word.isascii() else _RUSSIAN).stemWord(word))
    return found if len(found) >= _SHORTEST_STEM else word


_dictionary = cache(MorphAnalyzer)


@lru_cache(maxsize=4096)
def _roots(word: str) -> frozenset[str]:
    """A stemmer cannot get from «пою» to «петь», so a Russian word is also looked up."""
    entries = () if word.isascii() else _dictionary().normal_forms(word)
    return frozenset({f"{stem(word)}-", *map(fold, entries)})


def _spelling(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def ideas(listed: str) -> list[list[str]]:
    """The words of each idea in the list that a line could hold."""
    return [words for idea in re.split("[,;\n]", listed) if 0 < len(words := _spelling(idea)) <= WORDS_COUNTED]


def names(typed: str, words: Text) -> bool:
    """An idea of several words needs them all, in any order. The lists of all languages count."""
    said = frozenset().union(*map(_roots, _spelling(typed)[:WORDS_COUNTED]))
    return any(all(said & _roots(word) for word in idea) for listed in words.values() for idea in ideas(listed))
