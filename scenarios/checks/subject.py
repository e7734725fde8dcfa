"""What the checks look at: the station or one scenario, the pieces in play with it, and every model inside those."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TypeVar

from engine.content import Scenario, Station
from engine.content.base import Model
from engine.content.cast import HeroType
from engine.content.scenes import Collection
from scenarios.reading.document import Document, Path, Reference
from scenarios.shapes import REFERENCES, Effect, Record, fields_of, innermost

M = TypeVar("M", bound=Model)


@cache
def _branches(model: type[Model]) -> list[str]:
    return [name for name, shape in fields_of(model).items() if isinstance(innermost(shape), Record | Effect)]


@cache
def _naming(model: type[Model]) -> dict[str, str]:
    return {name: kind for name in model.model_fields if (kind := REFERENCES.get(f"{model.__name__}.{name}"))}


def walk(node: Model, path: Path = ()) -> Iterator[tuple[Path, Model]]:
    yield path, node
    for name in _branches(type(node)):
        # The sound part of a faulty file lacks some fields.
        value = getattr(node, name, None)
        if isinstance(value, Model):
            yield from walk(value, (*path, name))
        elif value:
            for key, child in value.items() if isinstance(value, dict) else enumerate(value):
                yield from walk(child, (*path, name, key))


def every(kind: type[M], node: Model, path: Path = ()) -> Iterator[tuple[Path, M]]:
    return ((where, each) for where, each in walk(node, path) if isinstance(each, kind))


def named_by(node: Model) -> Iterator[Reference]:
    for path, each in walk(node):
        for name, kind in _naming(type(each)).items():
            value = getattr(each, name, None) or ()
            if name == "starting" and isinstance(value, dict):
                value = [item for table in value.values() for item in table]
            yield from (Reference(kind, id_, (*path, name)) for id_ in ([value] if isinstance(value, str) else value))


@dataclass
class Subject:
    document: Document
    own: Station | Scenario
    """Only its sound pieces, if the document is broken somewhere."""
    station: Station
    earlier: Sequence[Scenario] = ()
    """The chapters before it, in order."""

    @property
    def is_whole(self) -> bool:
        """Checks that conclude from an absence need this: a broken piece may hold what seems to be missing."""
        return not self.document.broken

    @property
    def is_sound(self) -> bool:
        """It is whole and names nothing undefined, so its story can be followed."""
        return self.is_whole and not self.document.dangling

    @cached_property
    def pieces(self) -> Collection:
        merged = {kind: getattr(self.station, kind) | getattr(self.own, kind) for kind in Collection.model_fields}
        return Collection.model_construct(**merged)

    @property
    def types(self) -> dict[str, HeroType]:
        return self.station.types | self.own.types

    @cached_property
    def nodes(self) -> list[tuple[Path, Model]]:
        return list(walk(self.own))

    @cached_property
    def nodes_in_play(self) -> list[tuple[Path, Model]]:
        """Its own, and the station's that it does not replace."""
        if self.own is self.station:
            return self.nodes
        return self.nodes + [(path, node) for path, node in walk(self.station) if path and not self.owns(path)]

    def every(self, kind: type[M]) -> Iterator[tuple[Path, M]]:
        return ((path, node) for path, node in self.nodes if isinstance(node, kind))

    def owns(self, path: Path) -> bool:
        return path[:2] in self.document.places
