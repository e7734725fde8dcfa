"""`python -m tests.benchmarks.balance`: the balance table as Markdown, with exit status 1 on a miss."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import ceil

import click
from rich.console import Console
from rich.progress import Progress

import scenarios
from engine.content import Content
from engine.content.base import MAX_HEROES
from scenarios.simulation import Plan, Tally, simulate, unreached
from scenarios.simulation.tally import middle

CELLS = {
    "four": {"party": 4},
    "veteran": {"veteran": 60},
    "random": {"policy": "random"},
    "passed": {"story": "passed"},
    "failed": {"story": "failed"},
    "shuttle": {"policy": "shuttle"},
}
TYPE_SPREAD = 15
ROAMING_SHARE = 5
"""One roaming expedition for so many random ones."""

Cells = dict[str, Tally]


@dataclass(frozen=True)
class Row:
    title: str
    value: Callable[[Cells], float]
    form: str
    target: str = ""
    low: float = float("-inf")
    high: float = float("inf")


def sphere(cells: Cells, name: str) -> float:
    return 100 * cells[name].share("sphere")


def median_of(name: str, counts: str) -> Callable[[Cells], float]:
    return lambda cells: middle(getattr(cells[name], counts)) or 0


def ratio(part: float, whole: float) -> float:
    return part / whole if whole else float("inf")


ROWS = [
    Row("Fresh solo hero takes the Sphere", lambda c: sphere(c, "solo"), "{:.0f}%", "15–35%", 15, 35),
    Row("Four fresh heroes take it", lambda c: sphere(c, "four"), "{:.0f}%", "35–60%", 35, 60),
    Row("60 points in attributes, against fresh", lambda c: sphere(c, "veteran") - sphere(c, "solo"),
        "{:+.0f}", "+20 or more", 20),
    Row("`random` takes it, over `sensible`", lambda c: ratio(sphere(c, "random"), sphere(c, "solo")),
        "{:.2f}", "under 0.5", high=0.499),
    Row("Finale won, story passed against failed",
        lambda c: 100 * (c["passed"].finale_share - c["failed"].finale_share), "{:+.0f}", "+25 or more", 25),
    Row("Median fight in rounds, solo", median_of("solo", "fight_rounds"), "{:g}", "2–4", 2, 4),
    Row("Median fight in rounds, four", median_of("four", "fight_rounds"), "{:g}", "2–4", 2, 4),
    Row("Median rooms to the Sphere, solo", median_of("solo", "sphere_rooms"), "{:g}", "10–16", 10, 16),
    Row("Median rooms to the Sphere, four", median_of("four", "sphere_rooms"), "{:g}", "10–16", 10, 16),
    Row("Haul a tap, `shuttle` over `sensible`", lambda c: ratio(c["shuttle"].haul_per_tap, c["solo"].haul_per_tap),
        "{:.2f}", "under 1", high=0.999),
    Row("Stuck runs", lambda c: sum(tally.outcomes["stuck"] for tally in c.values()), "{:g}", "0", high=0),
    Row("Solo hero turns back", lambda c: 100 * c["solo"].share("returned"), "{:.0f}%"),
    Row("Four turn back", lambda c: 100 * c["four"].share("returned"), "{:.0f}%"),
    Row("Solo deaths that come in rooms 1–4", lambda c: 100 * c["solo"].early_death_share, "{:.0f}%"),
    Row("Median taps, solo", median_of("solo", "taps"), "{:.0f}"),
    Row("Median taps, four", median_of("four", "taps"), "{:.0f}"),
    Row("Median finale in rounds, solo", median_of("solo", "finale_rounds"), "{:g}"),
    Row("Median finale in rounds, four", median_of("four", "finale_rounds"), "{:g}"),
]  # fmt: skip


@dataclass
class Results:
    scenarios: dict[str, Cells]
    types: Cells

    @property
    def type_spread(self) -> float:
        shares = [sphere(self.types, key) for key in self.types]
        return max(shares) - min(shares)


def run_all(content: Content, plans: list[Plan], runs: int, jobs: int) -> dict[Plan, Tally]:
    with Progress(console=Console(stderr=True), transient=True) as progress:
        bar = progress.add_task("Expeditions", total=runs * len(plans))
        return simulate(content, plans, runs, jobs, lambda done: progress.advance(bar, done))


def measure(content: Content, runs: int, seed: int, jobs: int = 1) -> Results:
    """Solo runs are dealt evenly to the Types, so that they fill each scenario's cell and each Type's."""
    keys, types = list(content.scenarios), list(content.station.types)
    alone = {
        (key, kind): Plan(key, seed=seed * len(types) + number, hero_type=kind)
        for key in keys
        for number, kind in enumerate(types)
    }
    others = {(key, name): Plan(key, seed=seed, **terms) for key in keys for name, terms in CELLS.items()}
    tallies = run_all(content, list(alone.values()), ceil(runs / min(len(keys), len(types))), jobs)
    tallies |= run_all(content, list(others.values()), runs, jobs)
    return Results(
        {
            key: {name: tallies[others[key, name]] for name in CELLS}
            | {"solo": sum((tallies[alone[key, kind]] for kind in types), Tally())}
            for key in keys
        },
        {kind: sum((tallies[alone[key, kind]] for key in keys), Tally()) for kind in types},
    )


def never_reached(content: Content, results: Results) -> list[str]:
    totals = {key: sum(cells.values(), Tally()) for key, cells in results.scenarios.items()}
    own = [path for key, tally in totals.items() for path in unreached(content, key, tally.reached)]
    return own + unreached(content, None, sum(totals.values(), Tally()).reached)


def misses(content: Content, results: Results) -> Iterator[str]:
    for row in ROWS:
        for key, cells in results.scenarios.items():
            if not row.low <= row.value(cells) <= row.high:
                yield f"{row.title}, in {key}: {row.form.format(row.value(cells))} (target {row.target})"
    if results.type_spread > TYPE_SPREAD:
        yield f"Types are {results.type_spread:.0f} points apart (target {TYPE_SPREAD} at most)"
    yield from (f"Never reached: {path}" for path in never_reached(content, results))


def markdown(content: Content, results: Results) -> Iterator[str]:
    def table(header: list[str], *lines: list[str]) -> Iterator[str]:
        yield from (f"| {' | '.join(line)} |" for line in (header, ["---"] * len(header), *lines))
        yield ""

    columns = results.scenarios
    yield from table(
        ["Measure", "Target", *(f"`{key}`" for key in columns)],
        *([row.title, row.target, *(row.form.format(row.value(cells)) for cells in columns.values())] for row in ROWS),
    )
    yield from table(
        ["Type", *(f"`{key}`" for key in results.types)],
        ["Takes it solo", *(f"{sphere(results.types, key):.0f}%" for key in results.types)],
    )
    yield f"Best against worst Type: {results.type_spread:.0f} points (target: within {TYPE_SPREAD})."
    missed = len(never_reached(content, results))
    yield f"Rooms, beats, finale stages, enemies, items and epilogues never reached: {missed}."


def soak(content: Content, count: int, seed: int, jobs: int) -> list[str]:
    failures = []
    for policy, wanted in (("random", count), ("roam", count / ROAMING_SHARE)):
        plans = [Plan(key, party, policy, seed) for key in content.scenarios for party in range(1, MAX_HEROES + 1)]
        tallies = run_all(content, plans, ceil(wanted / len(plans)), jobs)
        total = sum(tallies.values(), Tally())
        taps, stuck = sum(total.taps.elements()), total.outcomes["stuck"]
        print(f"`{policy}`: {total.runs} expeditions, {taps} taps, {stuck} stuck or crashed.")
        failures += [f"{plan}: {error}" for plan, tally in tallies.items() for error in tally.errors]
    return failures


@click.command()
@click.option("--runs", type=click.IntRange(1), default=1000, show_default=True, help="For each cell.")
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--jobs", type=click.IntRange(1), default=1, show_default=True)
@click.option("--random", "count", type=click.IntRange(1), help="Play so many random expeditions instead.")
def main(runs: int, seed: int, jobs: int, count: int | None) -> None:
    content = scenarios.bundled()
    if count:
        failures = soak(content, count, seed, jobs)
    else:
        results = measure(content, runs, seed, jobs)
        print(*markdown(content, results), sep="\n")
        failures = list(misses(content, results))
    for failure in failures:
        print(f"MISS {failure}", file=sys.stderr)
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
