"""The rows of the two balance tables: what each measures, and its target."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from scenarios.simulation import Tally
from scenarios.simulation.tally import middle

Cells = dict[str, Tally]

CAMPAIGN = 10
NOT_PLAYED = "—"
TYPE_SPREAD, TYPE_SPREAD_SLACK = 15, 8
SHORT = ("last_tram",)
"""For ten minutes in a busy group: 45 waits, at 13 seconds each."""
ON_THE_WAY = ("passed", "failed", "shuttle", "shuttle-4", "shuttle, four", "shuttle-4, four")
"""These cells are about beats and rooms, which a linked story lacks."""
HAZARDS = range(1, 6)
BLIND = ("first-door", "best-odds", "ignore-intent")

SCENARIO_CELLS = {
    "four": {"party": 4},
    "forty": {},
    "veteran": {"veteran": 60},
    "random": {"policy": "random"},
    # With every check failed, `sensible` would go home before the finale that this row is about.
    "passed": {"story": "passed", "policy": "never-back"},
    "failed": {"story": "failed", "policy": "never-back"},
    "shuttle": {"policy": "shuttle"},
    "shuttle-4": {"policy": "shuttle-4"},
    "reader": {"policy": "reader"},
    "reader, four": {"policy": "reader", "party": 4},
}
"""Beside `solo`, which is made of the Types' runs."""
POOLED_CELLS = {
    **{policy: {"policy": policy} for policy in BLIND},
    **{f"{policy}, four": {"policy": policy, "party": 4} for policy in BLIND},
    "routine": {"policy": "routine"},
    "routine, four": {"policy": "routine", "party": 4},
    "own-way": {"policy": "own-way"},
    "lone-wolf, four": {"policy": "lone-wolf", "party": 4},
    "contractor, four": {"policy": "contractor", "party": 4},
    "shuttle, four": {"policy": "shuttle", "party": 4},
    "shuttle-4, four": {"policy": "shuttle-4", "party": 4},
    **{f"hazard {level}": {"hazard": level} for level in HAZARDS},
    "campaign": {"campaign": CAMPAIGN},
    "campaign, never-back": {"campaign": CAMPAIGN, "policy": "never-back"},
}


@dataclass(frozen=True)
class Row:
    title: str
    value: Callable[[Cells], float]
    form: str
    target: str = ""
    low: float = float("-inf")
    high: float = float("inf")
    slack: float | None = 0
    """What the quick run allows past the target, about one standard error. None if it has too few runs to judge."""
    if_short: tuple[float, float] | None = None
    """The bounds for a short scenario, where they differ."""

    def shown(self, cells: Cells) -> str:
        """A dash if the story is not played in a way that this row is about."""
        try:
            return self.form.format(self.value(cells))
        except KeyError:
            return NOT_PLAYED

    def holds(self, cells: Cells, *, quick: bool, short: bool = False) -> bool:
        if self.shown(cells) == NOT_PLAYED:
            return True
        slack = (self.slack or 0) * quick
        low, high = self.if_short if short and self.if_short else (self.low, self.high)
        return low - slack <= self.value(cells) <= high + slack


def sphere(cells: Cells, name: str) -> float:
    return 100 * cells[name].share("sphere")


def median_of(name: str, counts: str) -> Callable[[Cells], float]:
    return lambda cells: middle(getattr(cells[name], counts)) or 0


def rooms_to_sphere(cells: Cells, name: str) -> float:
    if "shuttle" not in cells:
        raise KeyError("a linked story has no rooms")
    return middle(cells[name].sphere_rooms) or 0


def peaceful_wins(cells: Cells) -> float:
    wins = cells["four"].wins_by_fights + cells["reader, four"].wins_by_fights
    return 100 * wins[0] / max(1, wins.total())


def ratio(part: float, whole: float) -> float:
    return part / whole if whole else float("inf")


def lead(name: str, other: str) -> Callable[[Cells], float]:
    return lambda cells: sphere(cells, name) - sphere(cells, other)


def haul(name: str, other: str) -> Callable[[Cells], float]:
    return lambda cells: ratio(cells[name].haul_per_tap, cells[other].haul_per_tap)


def contracts_kept(cells: Cells) -> dict[str, float]:
    dealt = cells["contractor, four"].contracts
    return {key: 100 * dealt[key, True] / (dealt[key, True] + dealt[key, False]) for key, _ in sorted(dealt)}


def ideas_tried(cells: Cells, name: str) -> float:
    return 100 * ratio(cells[name].scenes[True], cells[name].scenes.total())


def stuck(cells: Cells) -> float:
    return sum(tally.outcomes["stuck"] for tally in cells.values())


SCENARIO_ROWS = [
    Row("Fresh solo hero takes the Sphere", lambda c: sphere(c, "solo"), "{:.0f}%", "15–35%", 15, 35, 2),
    Row("Four fresh heroes take it", lambda c: sphere(c, "four"), "{:.0f}%", "35–60%", 35, 60, 4),
    Row("60 points in attributes, against fresh", lead("veteran", "solo"), "{:+.0f}", "+20 or more", 20),
    Row("`random` takes it, over `sensible`", lambda c: ratio(sphere(c, "random"), sphere(c, "solo")),
        "{:.2f}", "under 0.5", high=0.499),
    Row("Finale won, story passed against failed",
        lambda c: 100 * (c["passed"].finale_share - c["failed"].finale_share), "{:+.0f}", "+25 or more", 25),
    Row("Median fight in rounds, solo", median_of("solo", "fight_rounds"), "{:g}", "2–4", 2, 4),
    Row("Median fight in rounds, four", median_of("four", "fight_rounds"), "{:g}", "2–4", 2, 4),
    *(Row(f"Median rooms to the Sphere, {name}", partial(rooms_to_sphere, name=name), "{:g}", "10–16; short 4–6",
          10, 16, if_short=(4, 6)) for name in ("solo", "four")),
    Row("Story paths in 40 runs", lambda c: len(c["forty"].story_paths), "{:g}", "6 or more", 6),
    Row("Haul a tap, `shuttle` over `sensible`", haul("shuttle", "solo"), "{:.2f}", "under 1", high=0.999),
    Row("Haul a tap, `shuttle-4` over `sensible`", haul("shuttle-4", "solo"), "{:.2f}", "under 1", high=0.999),
    Row("Stuck runs", stuck, "{:g}", "0", high=0),
    Row("`reader` takes it, solo", partial(sphere, name="reader"), "{:.0f}%"),
    Row("`reader` takes it, four", partial(sphere, name="reader, four"), "{:.0f}%"),
    Row("Wins of four with no fight in the finale", peaceful_wins, "{:.0f}%"),
    Row("Median haul of going home at room 4", median_of("shuttle-4", "hauls"), "{:g}"),
    Row("Solo hero turns back", lambda c: 100 * c["solo"].share("returned"), "{:.0f}%"),
    Row("Four turn back", lambda c: 100 * c["four"].share("returned"), "{:.0f}%"),
    Row("Solo deaths that come in rooms 1–4", lambda c: 100 * c["solo"].early_death_share, "{:.0f}%"),
    Row("Median taps, solo", median_of("solo", "taps"), "{:.0f}"),
    Row("Median waits, four", median_of("four", "waits"), "{:.0f}", "short: 45 or fewer", if_short=(0, 45)),
    Row("Median finale in rounds, solo", median_of("solo", "finale_rounds"), "{:g}"),
    Row("Median finale in rounds, four", median_of("four", "finale_rounds"), "{:g}"),
]  # fmt: skip

POOLED_ROWS = [
    Row("`reader` over `sensible`, solo", lead("reader", "solo"), "{:+.1f}", "+8 or more", 8, slack=3),
    Row("`reader` over `sensible`, four", lead("reader, four", "four"), "{:+.1f}", "+8 or more", 8, slack=None),
    Row("`reader` takes the Sphere, solo", partial(sphere, name="reader"), "{:.1f}%", "under 55%", high=54.999,
        slack=3),
    Row("`routine` takes it, over `reader`, solo", lambda c: ratio(sphere(c, "routine"), sphere(c, "reader")),
        "{:.2f}", "0.5 or less", high=0.5, slack=0.08),
    Row("The same, four", lambda c: ratio(sphere(c, "routine, four"), sphere(c, "reader, four")),
        "{:.2f}", "0.7 or less", high=0.7, slack=None),
    *(Row(f"`sensible` over `{it}`, solo", lead("solo", it), "{:+.1f}", "+7 or more", 7, slack=3) for it in BLIND),
    *(Row(f"`sensible` over `{it}`, four", lead("four", f"{it}, four"), "{:+.1f}", "+7 or more", 7, slack=None)
      for it in BLIND),
    Row(f"Spheres per 1,000 taps over `--campaign {CAMPAIGN}`, `sensible` over `never-back`",
        lambda c: ratio(c["campaign"].spheres_per_1000_taps, c["campaign, never-back"].spheres_per_1000_taps),
        "{:.2f}×", "1.15× or more", 1.15, slack=0.1),
    Row("Four who help and cover, over `lone-wolf`", lead("four", "lone-wolf, four"), "{:+.1f}", "+7 or more", 7,
        slack=None),
    *(Row(f"Scenes in which `sensible` tries an idea of its own, {name}", partial(ideas_tried, name=name), "{:.0f}%",
          "5–25%", 5, 25, 2) for name in ("solo", "four")),
    Row("`sensible` over `own-way`, solo", lead("solo", "own-way"), "{:+.1f}", "+7 or more", 7),
    Row("The contract that `contractor` keeps least often", lambda c: min(contracts_kept(c).values()), "{:.0f}%",
        "30% or more", 30, slack=None),
    Row("The one that it keeps most often", lambda c: max(contracts_kept(c).values()), "{:.0f}%", "70% or less",
        high=70, slack=None),
    Row("Fights of four that mix kinds of enemy",
        lambda c: 100 * sum(c["four"].mixed_fights.elements()) / c["four"].fight_rounds.total(),
        "{:.0f}%", "50% or more", 50),
    Row("Four heroes find the Sphere", lambda c: 100 * c["four"].sphere_rooms.total() / c["four"].runs,
        "{:.0f}%", "85% or less", high=85, slack=3),
    Row("Median rooms from the last story check to the Sphere, solo", median_of("solo", "rooms_after_story"),
        "{:g}", "3 or fewer", high=3),
    Row("Median rooms from the last story check to the Sphere, four", median_of("four", "rooms_after_story"),
        "{:g}", "3 or fewer", high=3),
    Row("Options that `sensible` takes under 3% of the times they are open, solo",
        lambda c: 100 * len(c["solo"].neglected_options) / len(c["solo"].options_open),
        "{:.1f}%", "under 5%", high=4.999, slack=2),
    Row("Options that `sensible` takes under 3% of the times they are open, four",
        lambda c: 100 * len(c["four"].neglected_options) / len(c["four"].options_open),
        "{:.1f}%", "under 5%", high=4.999, slack=None),
    Row("Haul a tap with four, `shuttle` over `sensible`", haul("shuttle, four", "four"),
        "{:.2f}", "under 1", high=0.999, slack=None),
    Row("The same, `shuttle-4`", haul("shuttle-4, four", "four"), "{:.2f}", "under 1", high=0.999, slack=None),
    *(Row(f"Solo Sphere share lost from hazard {n - 1} to {n}",
          lead(f"hazard {n - 1}" if n > 1 else "solo", f"hazard {n}"), "{:.1f}", "over 0", 0.001, slack=None)
      for n in HAZARDS),
    *(Row(f"Solo hero takes the Sphere at hazard {n}", partial(sphere, name=f"hazard {n}"), "{:.1f}%", slack=None)
      for n in HAZARDS[:-1]),
    Row("Solo hero takes the Sphere at hazard 5", lambda c: sphere(c, "hazard 5"), "{:.1f}%", "3–10%", 3, 10, 3),
    Row("Stuck runs in either table", stuck, "{:g}", "0", high=0),
]  # fmt: skip
