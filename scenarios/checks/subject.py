"""What the checks look at: the station or one scenario, and the pieces in play with it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.content import Scenario, Station
from engine.content.base import Model
from engine.content.cast import HeroType
from engine.content.scenes import Collection
from scenarios.checks.survey import M, walk
from scenarios.reading.document import Document, Path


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
