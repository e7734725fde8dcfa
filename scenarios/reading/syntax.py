"""Text to a tree of strings that know their lines.

The tree is built from the parser's events: YAML's own composer recurses, and would meet a deep file before any limit.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

import yaml

from scenarios.faults import Place, UnreadableError, quote
from scenarios.limits import MAX_BYTES, MAX_DEPTH, MAX_VALUES
from scenarios.reading.diagnosis import diagnose
from scenarios.reading.prose import Doubt, doubts
from scenarios.wording import Loader


@dataclass(slots=True)
class Scalar:
    place: Place
    text: str
    plain: bool = True
    doubts: tuple[Doubt, ...] = ()


@dataclass(slots=True)
class Sequence:
    place: Place
    items: list["Node"]


@dataclass(slots=True)
class Mapping:
    place: Place
    pairs: list[tuple[Scalar, "Node"]]
    flow: bool = False


Node = Scalar | Sequence | Mapping


@dataclass(slots=True)
class _Open:
    """A collection being read, with the running totals as they stood at its start."""

    start: yaml.CollectionStartEvent
    place: Place
    values: int
    characters: int
    height: int = 1
    children: list[Node] = field(default_factory=list)


class _Composer:
    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.lines = text.split("\n")
        self.open: list[_Open] = []
        self.roots: list[Node] = []
        self.anchors: dict[str, tuple[Node, int, int, int]] = {}
        self.values = self.characters = 0

    def take(self, event: yaml.Event) -> None:
        if isinstance(event, yaml.CollectionEndEvent):
            done = self.open.pop()
            size = self.values - done.values, self.characters - done.characters
            self._attach(_collection(done), done.start.anchor, *size, done.height)
        elif isinstance(event, yaml.NodeEvent) and event.start_mark:
            self._begin(event, Place(self.file, event.start_mark.line + 1))

    def _begin(self, event: yaml.NodeEvent, place: Place) -> None:
        tag = getattr(event, "tag", None)
        if tag is not None and tag != "tag:yaml.org,2002:str":
            raise UnreadableError(place.line, "special_start", character="!")
        if isinstance(event, yaml.ScalarEvent):
            self._count(place, 1, len(event.value), 0)
            node = Scalar(place, event.value, not event.style, doubts(event, self.lines))
            self._attach(node, event.anchor, 1, len(event.value), 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            self.open.append(_Open(event, place, self.values, self.characters))
            self._count(place, 1, 0, 0)
        elif event.anchor in self.anchors:
            target, values, characters, height = self.anchors[event.anchor]
            self._count(place, values, characters, height)
            self._attach(target, None, values, characters, height)
        else:
            raise UnreadableError(place.line, "unknown_alias", name=quote(str(event.anchor)))

    def _count(self, place: Place, values: int, characters: int, height: int) -> None:
        self.values += values
        self.characters += characters
        if len(self.open) + height > MAX_DEPTH:
            raise UnreadableError(place.line, "too_deep", limit=MAX_DEPTH)
        if self.values > MAX_VALUES or self.characters > MAX_BYTES:
            raise UnreadableError(place.line, "too_many_values", limit=MAX_VALUES)

    def _attach(self, node: Node, anchor: str | None, values: int, characters: int, height: int) -> None:
        if anchor:
            self.anchors[anchor] = node, values, characters, height
        if self.open:
            parent = self.open[-1]
            parent.children.append(node)
            parent.height = max(parent.height, height + 1)
        elif not is_blank(node):
            if self.roots:
                raise UnreadableError(node.place.line, "many_documents")
            self.roots.append(node)


def _collection(done: _Open) -> Node:
    if isinstance(done.start, yaml.SequenceStartEvent):
        return Sequence(done.place, done.children)
    pairs: list[tuple[Scalar, Node]] = []
    inherited: dict[str, tuple[Scalar, Node]] = {}
    for key, value in zip(done.children[::2], done.children[1::2], strict=True):
        if not isinstance(key, Scalar):
            raise UnreadableError(key.place.line, "special_start", character="[" if isinstance(key, Sequence) else "{")
        if key.text == "<<" and isinstance(value, Mapping):
            inherited.update((pair[0].text, pair) for pair in value.pairs)
        else:
            pairs.append((key, value))
    if inherited:
        own = {key.text for key, _ in pairs}
        pairs = [pair for name, pair in inherited.items() if name not in own] + pairs
    return Mapping(done.place, pairs, bool(done.start.flow_style))


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and node.plain and not node.text


def parse(text: str, file: str, on_size: Callable[[int, int], None] | None = None) -> Mapping:
    """`on_size` is told how many values and characters were read, with aliases expanded, even if the reading fails."""
    composer = _Composer(text, file)
    try:
        for event in yaml.parse(text, Loader):
            composer.take(event)
    except yaml.YAMLError as error:
        raise diagnose(error, composer.lines) from None
    except (ValueError, OverflowError):
        # Without libyaml, an escape such as "\UFFFFFFFF" fails in chr().
        raise UnreadableError(1, "backslash") from None
    finally:
        if on_size:
            on_size(composer.values, composer.characters)
    if not composer.roots:
        raise UnreadableError(1, "empty_file")
    root = composer.roots[0]
    if not isinstance(root, Mapping):
        raise UnreadableError(root.place.line, "not_a_scenario")
    return root
