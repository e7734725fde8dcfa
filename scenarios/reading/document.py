"""What reading leaves for the checks: plain data, and where each part of it was written."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from scenarios.faults import Faults, Place

Path = tuple[str | int, ...]


class Reference(NamedTuple):
    kind: str
    id: str
    path: Path


@dataclass
class Document:
    """One scenario, one translation, or all the fragments of the station."""

    faults: Faults
    data: dict[str, Any] = field(default_factory=dict)
    places: dict[Path, Place] = field(default_factory=dict)
    texts: dict[Path, dict[str, str]] = field(default_factory=dict)
    """The very mappings that `data` holds, so a translation added here is in the data."""
    references: list[Reference] = field(default_factory=list)
    effects: set[Path] = field(default_factory=set)
    broken: set[Path] = field(default_factory=set)
    """Where the shape is wrong and has been reported. Nothing at or below these needs another word."""
    incomplete: set[Path] = field(default_factory=set)
    """Records that lack a required key. `validate` reports them."""
    has_unread_file: bool = False
    """One of its files could not be parsed, so whatever seems to be missing may be there."""
    dangling: set[Path] = field(default_factory=set)
    """Pieces, as (kind, id), that name something undefined."""
    guessed: set[Path] = field(default_factory=set)
    """Pieces that those probably meant."""

    def place(self, path: Path) -> Place:
        while path not in self.places:
            path = path[:-1]
        return self.places[path]

    def report(self, path: Path, code: str, /, **details: object) -> None:
        self.faults.add(self.place(path), code, **details)

    def warn(self, path: Path, code: str, /, **details: object) -> None:
        self.faults.warn(self.place(path), code, **details)

    def reject(self, path: Path, code: str, /, **details: object) -> None:
        self.broken.add(path)
        self.report(path, code, **details)

    def is_broken(self, path: Path) -> bool:
        return any(path[:length] in self.broken for length in range(1, len(path) + 1))

    def has_fault_at(self, path: Path) -> bool:
        """On its line, or on that of the piece whose condition it is."""
        places = {self.place(path), self.place(path[:-1] if path[-1] == "when" else path)}
        return any(Place(fault.file, fault.line) in places for fault in self.faults.in_order())

    def value(self, path: Path) -> Any:
        """As it was read, even inside a broken piece. None if there is no such value."""
        found: Any = self.data
        try:
            for step in path:
                found = found[step]
        except (LookupError, TypeError):
            return None
        return found

    def ids(self, kind: str) -> list[str]:
        """Everything defined under a top-level key, sound or not."""
        return list(self.data.get(kind) or ())


def field_of(path: Path) -> str:
    return next((step for step in reversed(path) if isinstance(step, str)), "")
