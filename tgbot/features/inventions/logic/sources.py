"""An invention can be made from the game's pieces, or from those in the GM's notebook."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.content import Station
from engine.content.invented import INVENTED
from engine.content.station import in_language
from locales import Locale, languages, locale
from tgbot.features.adventures.public import map_texts
from tgbot.features.inventions.logic.invention import Invention, Kind, Noted, Piece, fields_of
from tgbot.features.inventions.logic.questions import ask, instead
from tgbot.features.inventions.logic.spans import Span, capitalised
from tgbot.ui.tokens import Phrases, is_named, keywords, names_of, stems, vocabulary
from tgbot.ui.unreadable import Unreadable

_REFERENCES = {
    "give": "items", "take": "items", "has_item": "items", "spawn": "enemies", "lead": "rooms", "has_type": "types",
    "status": "statuses", "statuses": "statuses", "cure": "statuses",
}  # fmt: skip
_OF_A_STORY = frozenset({
    "mark", "marks", "passed", "failed", "passed_at_least", "failed_at_least", "met", "took", "remembers",
    "speaker", "join", "leave", "companion",
})  # fmt: skip
_COUNT = re.compile(r"([1-9][0-9]?) (?=[^\W\d_])|.*?( ?×|\s[xх*]) ?([1-9][0-9]?)$|.*?( )([1-9][0-9]?) шт\w*$")


class Known(NamedTuple):
    """A piece goes by this name in one of the languages."""

    kind: str
    key: str
    name: str
    own: Noted | None = None


class _Names(NamedTuple):
    stemmed: list[tuple[list[str], Known]]
    phrases: Phrases[Known]


def counted(span: Span) -> tuple[Span, int]:
    """Parts a name from its count: «2 аптечки», «Звонарь ×2», «бинты 2 шт»."""
    if (found := _COUNT.match(span.line, span.start, span.end)) is None:
        return span, 1
    if found[1]:
        return span.cut(found.end()), int(found[1])
    return span.cut(end=found.start(2 if found[2] else 4)), int(found[3] or found[5])


@dataclass(frozen=True)
class Sources:
    words: Locale
    station: Station
    in_play: Callable[[str], Mapping[str, Any]]
    """This returns the pieces of one kind, including the present scenario's."""
    notebook: Sequence[Noted] = ()
    tier: int = 1
    party: int = 1
    _names: dict[str, "_Names"] = field(default_factory=dict, init=False)
    """Each kind's names are stemmed once, however many clauses a line has."""

    def spelled(self, key: str) -> str:
        return self.words.plain(f"vocabulary.{key}").partition(",")[0]

    def traits(self, trait: str, pieces: Mapping[str, Any]) -> Phrases[tuple[str, str]]:
        """Returns phrases in which a piece's name, and its words in the vocabulary, mean `trait` and its id."""
        names = ((name, (trait, key)) for key, it in pieces.items() for name in getattr(it, "name", it).values())
        others = {f"also.{key}": (trait, key) for key in pieces if self.words.has(f"vocabulary.also.{key}")}
        return names_of(names) | vocabulary(others)

    def _named(self, kind: str) -> _Names:
        if kind not in self._names:
            known = self._known(kind)
            self._names[kind] = _Names([(stems(it.name), it) for it in known], names_of((it.name, it) for it in known))
        return self._names[kind]

    def _known(self, kind: str) -> list[Known]:
        """Returns the notebook's pieces, and then the game's."""
        own = [Known(kind, it.key, it.invention.name, it) for it in self.notebook if it.invention.kind == kind]
        pieces = [(key, it) for key, it in self.in_play(kind).items() if not key.startswith(INVENTED)]
        # «Фонарик «жучок»» is called «фонарик» too.
        own += [it._replace(name=it.name.partition(" «")[0]) for it in own if " «" in it.name]
        named = [Known(kind, key, name) for key, it in pieces for name in it.name.values()]
        others = [key for key, _ in pieces if kind == "items" and self.words.has(f"vocabulary.also.{key}")]
        spelled = ((key, locale(code).plain(f"vocabulary.also.{key}")) for key in others for code in languages())
        return own + named + [Known(kind, key, capitalised(name)) for key, name in spelled]

    def exact(self, name: str, kind: str) -> Known | None:
        """Returns the piece with this whole name, in any grammatical form."""
        wanted = stems(name)
        alike = [it for words, it in self._named(kind).stemmed if words == wanted]
        return next((it for it in alike if is_named(name, it.name)), alike[0] if alike else None)

    def near(self, name: str, kind: str) -> list[Known]:
        """Returns the pieces whose names have all these words."""
        words = set(stems(name))
        found: dict[str, Known] = {}
        for known, it in self._named(kind).stemmed:
            if words and words.issubset(known):
                found.setdefault(it.key, it)
        return list(found.values())

    def near_kit(self, name: str) -> list[Known]:
        """Returns those of the near items that are the GM's own, or starting kit."""
        starting = {key for keys in self.station.starting.values() for key in keys}
        return [it for it in self.near(name, "items") if it.own or it.key in starting]

    def sure(self, name: str, kind: str) -> Known | None:
        """A part of a name will do if it fits one piece. An item must be starting kit: «нож» is no artefact."""
        if exact := self.exact(name, kind):
            return exact
        near = self.near_kit(name) if kind == "items" else self.near(name, kind)
        return near[0] if len(near) == 1 and not (kind == "items" and near[0].own) else None

    def mentioned(self, text: Span, kind: str, *, is_loose: bool = False) -> list[Known]:
        """Returns the pieces that a text names. Many of the game's names are common words, such as «Очередь», so
        unless `is_loose` they count only with a capital, or after «как»."""
        line, names, found = text.tokens, self._named(kind).phrases, []
        for index, token in enumerate(line):
            is_model = index == 1 and keywords("like").at(line, 0)
            if (named := names.at(line, index)) and (is_loose or is_model or text.line[token.start].isupper()):
                found.append(named[0])
        return found

    def like(self, kind: Kind, name: Span, earlier: Invention | None) -> Invention:
        """Returns the named piece to start from. It takes the name of `earlier`, which it replaces."""
        near = self.near(name.words, kind)
        if (known := self.exact(name.words, kind) or (near[0] if len(near) == 1 else None)) is None:
            if near:
                ask("which", name, instead(it.name for it in near), keep="")
            raise Unreadable("no_such_piece", words=name.words)
        if (model := known.own.invention if known.own else self.copy(kind, self.in_play(kind)[known.key])) is None:
            raise Unreadable("of_a_story", words=name.words)
        return replace(model, fields=model.fields | {"name": earlier.name}) if earlier else model

    def copy(self, kind: Kind, piece: Piece) -> Invention | None:
        """Returns the piece as an invention, or None if it works only within its own scenario."""
        fields = map_texts(fields_of(piece), lambda _, text: in_language(text, self.words.code))
        fields.pop("image", None)
        if kind == "enemies":
            moves = {key: it for key, it in fields.get("moves", {}).items() if self._works_anywhere(it)}
            # The line about its death would give the old name away.
            return self.fitted(Invention(kind, fields | {"moves": moves, "slain": None}))
        return Invention(kind, fields) if self._works_anywhere(fields) else None

    def fitted(self, invention: Invention) -> Invention:
        """An enemy loses the features that the station does not have, or no longer has."""
        if invention.kind != "enemies":
            return replace(invention, needs={key: self.fitted(it) for key, it in invention.needs.items()})
        features = [key for key in invention.fields.get("features", ()) if key in self.station.features]
        remedy = invention.fields.get("remedy") if self.shields(features) else None
        return replace(invention, fields=invention.fields | {"features": features, "remedy": remedy})

    def shields(self, features: Sequence[str]) -> bool:
        return any(it.rule == "invulnerable" for key in features for it in self.station.features[key].passive)

    def _works_anywhere(self, node: Any) -> bool:
        if isinstance(node, list):
            return all(map(self._works_anywhere, node))
        for key, child in node.items() if isinstance(node, dict) else ():
            ids = [child] if isinstance(child, str) else child if isinstance(child, list) else []
            known = getattr(self.station, _REFERENCES[key]) if key in _REFERENCES else None
            if key in _OF_A_STORY or (known is not None and any(it not in known and it != "harmful" for it in ids)):
                return False
            if not self._works_anywhere(child):
                return False
        return True
