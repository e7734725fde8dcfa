"""Many runs summed up. Tallies add, so the order of the runs makes no difference."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from itertools import pairwise
from math import sqrt
from statistics import median
from typing import Any

from engine.content import Content
from scenarios.simulation.playing import Run

OUTCOMES = ("sphere", "ended", "returned", "wiped", "stuck")
EARLY_ROOMS = 4
RARELY = 0.03
"""An option that is taken less often than this, of the expeditions in which it is open, is neglected."""
_Z95 = 1.96
_WORST_SHOWN = 5


@dataclass
class Tally:
    outcomes: Counter[str] = field(default_factory=Counter)
    errors: Counter[str] = field(default_factory=Counter)
    taps: Counter[int] = field(default_factory=Counter)
    waits: Counter[int] = field(default_factory=Counter)
    hub_taps: Counter[int] = field(default_factory=Counter)
    hauls: Counter[int] = field(default_factory=Counter)
    sphere_rooms: Counter[int] = field(default_factory=Counter)
    rooms_after_story: Counter[int] = field(default_factory=Counter)
    """From the last scenario check to the Sphere."""
    fight_rounds: Counter[int] = field(default_factory=Counter)
    finale_rounds: Counter[int] = field(default_factory=Counter)
    wins_by_fights: Counter[int] = field(default_factory=Counter)
    """The runs that took the Sphere, by the number of fights in their finale."""
    mixed_fights: Counter[int] = field(default_factory=Counter)
    scenes: Counter[bool] = field(default_factory=Counter)
    """By whether anyone tried an idea of their own there."""
    contracts: Counter[tuple[str, bool]] = field(default_factory=Counter)
    """How often each was kept, and how often not."""
    death_rooms: Counter[int] = field(default_factory=Counter)
    deadly_places: Counter[str] = field(default_factory=Counter)
    deadly_enemies: Counter[str] = field(default_factory=Counter)
    reached: Counter[str] = field(default_factory=Counter)
    options_open: Counter[str] = field(default_factory=Counter)
    options_taken: Counter[str] = field(default_factory=Counter)
    story_paths: Counter[tuple[str, ...]] = field(default_factory=Counter)
    """The sequences of beats or linked scenes in the runs that reached the finale or an epilogue."""
    story_links: Counter[tuple[str, str]] = field(default_factory=Counter)
    """How often one beat, stage or epilogue came straight after another. "" is the start."""
    passed: Counter[str] = field(default_factory=Counter)

    def add(self, run: Run) -> None:
        self.outcomes[run.outcome] += 1
        self.errors.update([run.error] if run.error else [])
        self.taps[run.taps] += 1
        self.waits[run.waits] += 1
        self.mixed_fights[run.mixed_fights] += 1
        self.scenes.update({True: run.scenes_with_ideas, False: run.scenes - run.scenes_with_ideas})
        self.contracts.update(run.contracts.items())
        self.wins_by_fights.update([len(run.finale_rounds)] if run.outcome == "sphere" else [])
        self.hauls[run.haul] += 1
        self.sphere_rooms.update([run.sphere_room] if run.sphere_room else [])
        self.fight_rounds.update(run.fight_rounds + run.finale_rounds)
        self.finale_rounds.update(run.finale_rounds)
        self.death_rooms.update(room for room, _, _ in run.deaths)
        self.deadly_places.update(place for _, place, _ in run.deaths if place)
        self.deadly_enemies.update(enemy for _, _, enemy in run.deaths if enemy)
        self.reached.update(run.reached)
        self.hub_taps[run.hub_taps] += 1
        if run.sphere_room and run.story_room:
            self.rooms_after_story[run.sphere_room - run.story_room] += 1
        self.options_open.update(run.options_open)
        self.options_taken.update(run.options_taken)
        if run.sphere_room or run.outcome == "ended":
            self.story_paths[tuple(dict.fromkeys(it for it in run.story if it.startswith(("beats.", "scenes."))))] += 1
        self.story_links.update(pairwise(["", *run.story]))
        self.passed.update(run.passed)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(getattr(self, each.name) + getattr(other, each.name) for each in fields(self)))

    @property
    def runs(self) -> int:
        return self.outcomes.total()

    def share(self, outcome: str) -> float:
        return _ratio(self.outcomes[outcome], self.runs)

    def interval(self, outcome: str) -> tuple[float, float]:
        """Wilson's 95% interval, which stays honest at shares near 0 and 1."""
        share, spread = self.share(outcome), _Z95**2 / max(1, self.runs)
        centre, reach = share + spread / 2, sqrt(spread * share * (1 - share) + spread**2 / 4)
        return max(0, (centre - reach) / (1 + spread)), min(1, (centre + reach) / (1 + spread))

    @property
    def finale_share(self) -> float:
        """Of the runs that find the Sphere, those that take it."""
        return _ratio(self.outcomes["sphere"], self.sphere_rooms.total())

    @property
    def haul_per_tap(self) -> float:
        return _ratio(sum(self.hauls.elements()), sum(self.taps.elements()))

    @property
    def spheres_per_1000_taps(self) -> float:
        """The taps in the Hub count too."""
        return 1000 * _ratio(self.outcomes["sphere"], sum(self.taps.elements()) + sum(self.hub_taps.elements()))

    @property
    def neglected_options(self) -> list[str]:
        return sorted(path for path, times in self.options_open.items() if self.options_taken[path] < RARELY * times)

    @property
    def early_death_share(self) -> float:
        return _ratio(sum(n for room, n in self.death_rooms.items() if room <= EARLY_ROOMS), self.death_rooms.total())

    def summary(self) -> dict[str, Any]:
        """As JSON. A median of nothing is null."""
        return {
            "runs": self.runs,
            **{outcome: self.outcomes[outcome] for outcome in OUTCOMES},
            "median_rooms": middle(self.sphere_rooms),
            "median_fight_rounds": middle(self.fight_rounds),
            "median_finale_rounds": middle(self.finale_rounds),
            "median_taps": middle(self.taps),
            "median_waits": middle(self.waits),
            "finales": self.sphere_rooms.total(),
            "haul_per_tap": round(self.haul_per_tap, 3),
            "spheres_per_1000_taps": round(self.spheres_per_1000_taps, 3),
            "median_rooms_after_story": middle(self.rooms_after_story),
            "story_paths": len(self.story_paths),
            "deaths": self.death_rooms.total(),
            "early_death_share": round(self.early_death_share, 3),
            "deadliest_rooms": _worst(self.deadly_places),
            "deadliest_enemies": _worst(self.deadly_enemies),
            "errors": sorted(self.errors)[:_WORST_SHOWN],
        }


def _ratio(part: int, whole: int) -> float:
    return part / whole if whole else 0.0


def middle(counts: Counter[int]) -> float | None:
    return median(counts.elements()) if counts else None


def _worst(counts: Counter[str]) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))[:_WORST_SHOWN])


def unreached(content: Content, scenario_id: str | None, reached: Iterable[str]) -> list[str]:
    """Paths of the scenario's own pieces, or with None of the station's, that no run met."""
    owner = content.scenarios[scenario_id] if scenario_id else content.station
    kinds = ("rooms", "beats", "scenes", "finale", "enemies", "items", "epilogues", "memories")
    met = set(reached)
    return [path for kind in kinds for key in getattr(owner, kind, ()) if (path := f"{kind}.{key}") not in met]
