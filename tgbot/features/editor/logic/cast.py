"""A line such as «Враг: Звонарь, раны 6» brings an enemy or an item into a scene, and makes it up if it is new."""

import re
from collections.abc import Sequence

from engine.content import Station
from engine.content.base import MAX_DICE
from engine.content.scenes import Collection
from tgbot.features.adventures.public import Fields, Place
from tgbot.features.editor.logic.chapter import CAST, Chapter
from tgbot.features.inventions.public import Invention, Kind, Noted, Question, Sources, counted, from_stored, making
from tgbot.features.inventions.public import spans as sp
from tgbot.ui.tokens import is_named, keywords, vocabulary
from tgbot.ui.unreadable import Unreadable

MARKERS: dict[str, Kind] = {"enemy": "enemies", "item": "items"}
"""Each is a word of the vocabulary, and a command."""
_STATS = (
    "wounds",
    "health",
    "melee",
    "ranged",
    "defence",
    "armour",
    "attack",
    "harm",
    "heal",
    "blast",
    "price",
    "mind",
)
_WORDS_IN_NAME = 4


def has_stats(span: sp.Span) -> bool:
    return any(it.number is not None for it in span.tokens) and bool(keywords(*_STATS).within(span.tokens))


class Cast:
    def __init__(self, chapter: Chapter, station: Station, notebook: Sequence[Noted] = ()) -> None:
        self.chapter, self._station, self._notebook = chapter, station, notebook
        self.doubts: list[str] = []
        """These words look like rules, and have been left as text."""
        self.sources = self._sources()

    def _sources(self) -> Sources:
        own = Collection.model_validate({kind: self.chapter.data.get(kind, {}) for kind in (*CAST, "statuses")})
        return Sources(self.chapter.words, self._station, lambda it: getattr(self._station, it) | getattr(own, it))

    def brought(self, span: sp.Span) -> list[Fields] | None:
        """Returns the effects of such a line, or None if it may be prose, as «Враг близко.» is."""
        marked = span.label(vocabulary(MARKERS), needs_colon=False)
        if not (marked and (clauses := marked[1].clauses())):
            return None
        kind, (name, _) = marked[0], counted(clauses[0])
        gap = re.fullmatch(r"[\w ]+?([:—–-])?[\s0-9]*", span.line[span.start : name.start])
        words = name.words.strip('«»"“”').split()
        if not (gap and words):
            return None
        is_capital, is_sentence = words[0][0].isupper(), span.line[span.end - 1 :].startswith((".", "!", "?", "…"))
        is_short = len(words) <= (_WORDS_IN_NAME if gap[1] == ":" else 2) and not is_sentence
        is_named_so = gap[1] == ":" and is_capital and len(words) <= _WORDS_IN_NAME
        is_known = not clauses[1:] and self._key(kind, name.words)
        if not (is_named_so or is_known or ((gap[1] == ":" or is_capital) and (is_short or has_stats(span)))):
            self.doubts += [span.words] if is_capital or gap[1] == ":" else []
            return None
        is_list = all(not it.opens_sentence and counted(it)[0].words.istitle() for it in clauses[1:])
        if is_list and not has_stats(span):
            return [self._effect(kind, it, it.end) for it in clauses]
        return [self._effect(kind, clauses[0], span.end)]

    def _effect(self, kind: Kind, first: sp.Span, end: int) -> Fields:
        (name, count), details = counted(first), first.line[first.end : end]
        is_bare = not (details.strip(" .!") or has_stats(name))
        key = (is_bare and self._key(kind, name.words)) or self.define(kind, name.words + details).key
        return {"spawn": key, "count": count, "scale": False} if kind == "enemies" else {"give": key}

    def item(self, name: str) -> str:
        return self._key("items", name) or self.define("items", name).key

    def _key(self, kind: Kind, name: str) -> str | None:
        """The chapter's own pieces come first, then copies from the notebook, and then the station's."""
        if own := self.chapter.find(name, kind):
            return own.key
        if noted := self._noted(kind, name):
            return self._put(noted, self.chapter.new_place(kind)).key
        known = self.sources.exact(name, kind) if kind == "enemies" else self.sources.sure(name, kind)
        return known.key if known else None

    def _noted(self, kind: Kind, name: str) -> Invention | None:
        inventions = (it.invention for it in self._notebook if it.invention.kind == kind)
        return next((it for it in inventions if is_named(it.name, name)), None)

    def define(self, kind: Kind, line: str, place: Place | None = None) -> Place:
        """Makes up a piece, or changes the one at `place` or with the line's name. Raises `Unreadable`."""
        name = "" if place else self._read(kind, line, None).name
        place = place or next((it for it in self.chapter.of_kinds(kind) if is_named(self.chapter.name(it), name)), None)
        earlier = from_stored(kind, self.chapter[place], self.chapter.words.code) if place else self._noted(kind, name)
        return self._put(self._read(kind, line, earlier), place or self.chapter.new_place(kind))

    def _read(self, kind: Kind, line: str, earlier: Invention | None) -> Invention:
        """No question is asked here. Doubtful words stay text, unless they could not even be that."""
        kept: list[str] = []
        while True:
            try:
                return making.read(kind, line, self.sources, earlier, kept)
            except Question as question:
                if question.span.words in kept:
                    raise Unreadable("unclear", words=question.span.words) from None
                kept.append(question.span.words)
                self.doubts += kept[-1:] if question.cause in ("number", "label") else []

    def _put(self, invention: Invention, place: Place) -> Place:
        stored, before = invention.stored(), self.chapter.data.get(place.kind, {}).get(place.key, {"tier": 0})
        if place.kind == "enemies" and "wounds_per_hero" not in stored and place.key.startswith("own-"):
            # It comes alone to a party of any size, so it grows with the party.
            stored["wounds_per_hero"] = min(stored["wounds"], MAX_DICE)
        self.chapter[place] = stored | ({"tier": before["tier"]} if "tier" in before else {})
        self.sources = self._sources()
        return place
