"""An invention can be made from the game's pieces, or from those on the GM's shelf."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.content import Station
from engine.content.invented import INVENTED
from engine.content.station import in_language
from locales import Locale
from tgbot.features.inventions.logic.invention import Invention, Kind, Piece, Shelved, fields_of, map_texts
from tgbot.ui.tokens import closest
from tgbot.ui.unreadable import Unreadable

_REFERENCES = {
    "give": "items", "take": "items", "has_item": "items", "spawn": "enemies", "lead": "rooms", "has_type": "types",
    "status": "statuses", "statuses": "statuses", "cure": "statuses",
}  # fmt: skip
_OF_A_STORY = frozenset({
    "mark", "marks", "passed", "failed", "passed_at_least", "failed_at_least", "met", "took", "remembers",
    "speaker", "join", "leave", "companion",
})  # fmt: skip


class Sources(NamedTuple):
    words: Locale
    station: Station
    in_play: Callable[[str], Mapping[str, Any]]
    """This returns the pieces of one kind, including the present scenario's."""
    shelf: Sequence[Shelved] = ()
    tier: int = 1
    party: int = 1

    def own(self, kind: str, name: str) -> Shelved | None:
        return closest(name, ((it.invention.name, it) for it in self.shelf if it.invention.kind == kind))

    def named(self, name: str, pieces: Mapping[str, Any]) -> str | None:
        named = ((key, it.name) for key, it in pieces.items() if not key.startswith(INVENTED))
        return closest(name, ((each, key) for key, names in named for each in names.values()))

    def like(self, kind: Kind, name: str, earlier: Invention | None) -> Invention:
        """Returns the named piece to start from. It takes the name of `earlier`, which it replaces."""
        model = self._model(kind, name)
        return replace(model, fields=model.fields | {"name": earlier.name}) if earlier else model

    def _model(self, kind: Kind, name: str) -> Invention:
        if own := self.own(kind, name):
            return own.invention
        pieces = self.in_play(kind)
        if (key := self.named(name, pieces)) is None:
            raise Unreadable("no_such_piece", words=name)
        if (copy := self.copy(kind, pieces[key])) is None:
            raise Unreadable("of_a_story", words=name)
        return copy

    def copy(self, kind: Kind, piece: Piece) -> Invention | None:
        """Returns the piece as an invention, or None if it works only within its own scenario."""
        fields = map_texts(fields_of(piece), lambda _, text: in_language(text, self.words.code))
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
