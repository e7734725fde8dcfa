"""A draft's chapter is a scenario as plain data, and its parts are the scenes, endings, enemies and items in it.

A scene that a link names before it is written is there already, with `UNWRITTEN` for its text. So a draft always has
the shape of a scenario, and can go out as a file and come back at any moment.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple
from zlib import crc32

from engine.content.base import BASE_LANGUAGE, Text

Fields = dict[str, Any]
UNWRITTEN = "[…]"
KINDS = ("scenes", "beats", "finale", "epilogues", "rooms", "enemies", "items")
_NAMING = ("goto", "spawn", "give", "take", "has_item", "speaker", "join", "leave", "companion")


class Place(NamedTuple):
    kind: str
    key: str

    def __str__(self) -> str:
        return f"{self.kind}.{self.key}"


def places(chapter: Fields) -> list[Place]:
    return [Place(kind, key) for kind in KINDS for key in chapter.get(kind, ())]


def checksum(place: Place) -> int:
    """An id may be longer than a button's data."""
    return crc32(str(place).encode()) % 10**8 or 1


def is_unwritten(part: Fields) -> bool:
    return bool(part["text"][BASE_LANGUAGE] == UNWRITTEN)


def mappings(node: Any) -> Iterator[Fields]:
    """Yields the node, if it is a mapping, and each mapping within it."""
    if isinstance(node, dict):
        yield node
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from mappings(child)


def named_in(node: Any) -> Iterator[str]:
    """Yields the id of each scene, ending, enemy, item and character that anything in it names."""
    return (it for each in mappings(node) for name, it in each.items() if name in _NAMING and isinstance(it, str))


def map_texts(node: Any, change: Callable[[tuple[str, ...], Text], Any], path: tuple[str, ...] = ()) -> Any:
    """Returns a copy of a chapter or a part, with each text changed."""
    if isinstance(node, dict):
        if isinstance(node.get(BASE_LANGUAGE), str):
            return change(path, node)
        return {key: map_texts(child, change, (*path, key)) for key, child in node.items()}
    return [map_texts(child, change, path) for child in node] if isinstance(node, list) else node
