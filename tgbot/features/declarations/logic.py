"""This module finds what a player's words point to: an attribute, a purpose or a hidden option. It only counts known
words."""

from collections import Counter
from functools import cache, partial

from engine.actions import Discover
from engine.view import TableView
from locales import languages, locale
from scenarios import guessing
from tgbot.ui.tokens import stems, tokens

LETTERS_READ = 600
_SHORTEST_THING = 4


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


def may_be_a_move(typed: str, scene: str) -> bool:
    """Tells a reply that may say what a hero does from a laugh, a word of thanks or a bare emoji. A short one counts
    if it names something in the `scene`'s text."""
    mentions = {it for it in stems(scene) if len(it) >= _SHORTEST_THING}.intersection(stems(typed[:LETTERS_READ]))
    return bool(leanings(typed) or mentions) or sum(bool(token.word) for token in tokens(typed)) > 2


def discovery(view: TableView, typed: str) -> Discover | None:
    return view.discovery(partial(guessing.names, typed))
