"""Which rows there are, and how large a run is."""

import tempfile
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks import (
    flood,
    footprint,
    growth,
    hostile,
    load,
    paced,
    party,
    people,
    rush,
    scale,
    simulator,
    turns,
)

PARTS = {
    paced: ("messages",),
    simulator: ("simulate",),
    load: ("taps", "memory"),
    scale: ("startup", "stored", "aged"),
    people: ("people",),
    growth: ("onlookers", "by-hand"),
    footprint: ("start", "disk"),
    turns: ("turns",),
    party: ("party",),
    flood: ("flood",),
    rush: ("rush",),
    hostile: ("hostile",),
}
ROWS = [name for names in PARTS.values() for name in names]


class Size(NamedTuple):
    tables: int = 200
    slices: int = 8
    moves: int = 15
    """Of each table in each slice."""
    few: int = 100
    stored: int = 10_000
    people: int = 100_000
    onlookers: int = 5000
    rooms: int = 500
    aged_tables: int = 24
    aged_actions: int = 10_000
    starts: int = 7
    groups: int = 50
    flood_seconds: float = 65
    """Longer than the minute over which Telegram counts."""
    paced_seconds: float = 180
    rush_seconds: int = 60
    runs: int = 10
    authors: int = 10
    asking_seconds: float = 30


FULL = Size()
QUICK = Size(
    tables=60,
    slices=5,
    few=30,
    stored=1000,
    people=9000,
    aged_tables=12,
    aged_actions=1000,
    starts=1,
    flood_seconds=10,
    paced_seconds=30,
    rush_seconds=20,
    runs=2,
    authors=3,
    asking_seconds=10,
)


async def measure(size, wanted, tell=lambda names: None):
    rows = []
    for part, names in PARTS.items():
        if chosen := [name for name in names if name in wanted]:
            tell(chosen)
            with tempfile.TemporaryDirectory(prefix="silence-bench-") as folder:
                rows += await part.measure(Path(folder), size, set(chosen))
    return rows
