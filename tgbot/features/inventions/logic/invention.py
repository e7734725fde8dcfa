"""An invention has two forms: its GM keeps it with its words, and a table gets it with stand-ins for them."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple
from zlib import crc32

import msgspec
from msgspec import Struct

from engine.content.base import BASE_LANGUAGE, Text
from engine.content.cast import Enemy, Item
from engine.content.invented import INVENTED, StandIn, stand_in_of
from engine.content.scenes import Room
from engine.content.station import Keepsakes, in_language
from engine.content.stored import dump_content
from tgbot.features.adventures.public import Fields, map_texts
from tgbot.ui.unreadable import validated

Kind = Literal["enemies", "items", "rooms"]
Piece = Enemy | Item | Room
BROUGHT: dict[str, Kind] = {"spawn": "enemies", "give": "items"}
_MODELS: dict[Kind, type[Piece]] = {"enemies": Enemy, "items": Item, "rooms": Room}


class Invention(Struct, frozen=True, omit_defaults=True):
    kind: Kind
    fields: Fields
    """The fields are as in a scenario file, in one language."""
    rule: str = ""
    """The rule says in words what an item does. It follows the item's description, and changes with its numbers."""
    needs: dict[str, "Invention"] = {}
    """These are the inventions that a scene names, by their ids in play."""
    picture: str = ""
    """This is Telegram's id of the picture's file."""

    @property
    def name(self) -> str:
        return str(self.fields["name"])

    def piece(self) -> Piece:
        """Returns the invention as a piece of content. Raises `Unreadable` past any limit of the scenario format."""
        fields = self.fields | {"tier": 0, "text": f"{self.fields['text']} {self.rule}"}
        return validated(_MODELS[self.kind], {"hint": self.name} | fields if self.kind == "rooms" else fields)

    def stored(self) -> Fields:
        """Returns the invention as a draft keeps it. An item's rule has a line of its own, to be found again."""
        fields = {name: it for name, it in fields_of(self.piece()).items() if name != "tier"}
        fields |= {"text": {BASE_LANGUAGE: f"{self.fields['text']}\n{self.rule}".strip()}} if self.rule else {}
        return fields | ({"image": self.picture} if self.picture else {})


def from_stored(kind: Kind, stored: Fields, language: str) -> Invention:
    fields = map_texts(stored, lambda _, text: in_language(text, language))
    picture, rule = fields.pop("image", ""), ""
    if fields.get("hint") == fields["name"]:
        del fields["hint"]
    if kind == "items" and fields.keys() & {"use", "passive", "triggers"} and "\n" in fields["text"]:
        fields["text"], _, rule = fields["text"].rpartition("\n")
    return Invention(kind, fields, rule, picture=picture)


class Noted(NamedTuple):
    """This is an invention as it stands in a GM's notebook."""

    id: int
    revision: int
    """This is a checksum of all that the invention says."""
    invention: Invention

    @property
    def key(self) -> str:
        """Each revision has an id of its own in play, so that a later edit changes nothing that is there already."""
        return f"{INVENTED}{self.id}-{self.revision}"

    def pieces(self) -> dict[str, Invention]:
        return self.invention.needs | {self.key: self.invention}


class Played(NamedTuple):
    """A table stores an invented piece in this form."""

    key: str
    piece: str
    """The piece is JSON of `Keepsakes`, with stand-ins for its texts."""
    words: str
    """The words are JSON of the texts, by their stand-ins' numbers."""


def fields_of(piece: Piece) -> Fields:
    return piece.model_dump(mode="json", exclude_defaults=True)


def _collection(pieces: list[tuple[Kind, str, Any]]) -> str:
    by_kind = {kind: {key: piece for its_kind, key, piece in pieces if its_kind == kind} for kind in _MODELS}
    return dump_content(Keepsakes.model_validate(by_kind))


def with_words(inventions: dict[str, Invention]) -> str:
    """Returns JSON of `Keepsakes` with the real texts, for a preview."""
    return _collection([(it.kind, key, it.piece()) for key, it in inventions.items()])


def without_words(inventions: dict[str, Invention]) -> tuple[str, list[Played]]:
    """Returns JSON of `Keepsakes` for the engine, and what the table must store beside its log."""
    apart = [(it.kind, key, *_take_words(key, it)) for key, it in inventions.items()]
    played = [Played(key, _collection([(kind, key, fields)]), words) for kind, key, fields, words in apart]
    return _collection([(kind, key, fields) for kind, key, fields, _ in apart]), played


def _take_words(key: str, invention: Invention) -> tuple[Fields, str]:
    words = {}

    def take(path: tuple[str, ...], text: Text) -> Text:
        role = invention.kind if path in (("name",), ("hint",)) else "text" if path[-1] == "text" else "label"
        number = crc32(".".join(path).encode())
        words[number] = text[BASE_LANGUAGE]
        return StandIn(role, key, number).as_text()

    return map_texts(fields_of(invention.piece()), take), msgspec.json.encode(words).decode()


def restore_words(played: Played) -> Fields:
    """Returns the piece as a draft keeps it."""
    words = msgspec.json.decode(played.words, type=dict[int, str])
    (fields,) = (it[played.key] for it in msgspec.json.decode(played.piece).values() if isinstance(it, dict))
    restored: Fields = map_texts(fields, lambda _, it: {BASE_LANGUAGE: words[(stand_in_of(it) or StandIn("")).number]})
    return restored


def renamed(node: Any, rename: Callable[[Kind, str], str]) -> Any:
    """Returns a copy of a dumped piece in which the enemies and items that its effects bring have other ids."""
    if isinstance(node, dict):
        return {
            verb: rename(BROUGHT[verb], it) if verb in BROUGHT and isinstance(it, str) else renamed(it, rename)
            for verb, it in node.items()
        }
    return [renamed(child, rename) for child in node] if isinstance(node, list) else node
