"""`python -m tests.benchmarks.balance`: the balance tables as Markdown, with exit status 1 on a miss."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

import click

import scenarios
from engine.content import Content, Scenario
from engine.content.base import MAX_HEROES
from scenarios.simulation import Plan, Tally, simulate, unreached
from tests.benchmarks import targets
from tests.benchmarks.targets import POOLED_CELLS, POOLED_ROWS, SCENARIO_CELLS, SCENARIO_ROWS, Cells, sphere

ROAMING_SHARE = 5
"""One roaming expedition for so many random ones."""
QUICK_RUNS = {
    "solo": 96, "four": 12, "veteran": 5, "random": 5, "passed": 5, "failed": 5, "shuttle": 8, "shuttle-4": 8,
    "first-door": 24, "best-odds": 48, "ignore-intent": 48, "campaign": 30, "campaign, never-back": 30,
    "own-way": 5, "reader": 24, "routine": 24, "hazard 5": 12, "forty": 40,
}  # fmt: skip
"""Expeditions a scenario in the quick run, which leaves out the other cells."""


@dataclass
class Results:
    scenarios: dict[str, Cells]
    types: Cells
    quick: bool = False

    @property
    def pooled(self) -> Cells:
        columns = list(self.scenarios.values())
        names = dict.fromkeys(name for cells in columns for name in cells)
        return {name: sum((cells[name] for cells in columns if name in cells), Tally()) for name in names}

    @property
    def columns(self) -> dict[str, Cells]:
        """The quick run has too few expeditions to judge each scenario."""
        return {"all": self.pooled} if self.quick else self.scenarios

    @property
    def pooled_rows(self) -> list[targets.Row]:
        return [row for row in POOLED_ROWS if not (self.quick and row.slack is None)]

    @property
    def type_spread(self) -> float:
        shares = [sphere(self.types, key) for key in self.types]
        return max(shares) - min(shares)


def run_all(content: Content, plans: list[Plan], runs: int, jobs: int) -> dict[Plan, Tally]:
    with click.progressbar(length=runs * len(plans), file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        return simulate(content, plans, runs, jobs, bar.update)


def full_runs(runs: int) -> dict[str, int]:
    """A cell that is pooled, or far from its bound, needs fewer of each scenario. A party's run costs four of a lone
    hero's, so it gets fewer still, unless its runs are shared out among the contracts."""
    cells = SCENARIO_CELLS | POOLED_CELLS
    sizes = {name: ceil(runs * (0.15 if terms.get("party") else 0.25)) for name, terms in cells.items()}
    sizes["own-way"] = ceil(runs / 20)
    return sizes | {"solo": runs, "four": ceil(runs * 0.6), "contractor, four": ceil(runs / 4), "forty": 40}


def is_played(scenario: Scenario, cell: str, party: int) -> bool:
    return party >= scenario.party_at_least and not (scenario.scenes and cell in targets.ON_THE_WAY)


def measure(content: Content, runs: dict[str, int], seed: int, jobs: int = 1, *, quick: bool = False) -> Results:
    """Solo runs are dealt evenly to the Types, so that they fill each scenario's cell and each Type's."""
    # The newcomer's story is meant to be won, so none of the targets fits it.
    keys, types = [key for key in content.scenarios if key != content.station.first_story], list(content.station.types)
    solo = [key for key in keys if is_played(content.scenarios[key], "solo", 1)]
    alone = {
        (key, kind): Plan(key, seed=seed * len(types) + number, hero_type=kind)
        for key in solo
        for number, kind in enumerate(types)
    }
    cells = {name: terms for name, terms in (SCENARIO_CELLS | POOLED_CELLS).items() if name in runs}
    others = {
        (key, name): Plan(key, seed=seed, **terms)
        for key in keys
        for name, terms in cells.items()
        if is_played(content.scenarios[key], name, terms.get("party", 1))
    }
    by_size = {ceil(runs["solo"] / len(types)): list(alone.values())}
    for (_, name), plan in others.items():
        by_size.setdefault(ceil(runs[name] / plan.campaign), []).append(plan)
    tallies = {plan: it for size, plans in by_size.items() for plan, it in run_all(content, plans, size, jobs).items()}
    return Results(
        {
            key: {name: tallies[others[key, name]] for name in cells if (key, name) in others}
            | ({"solo": sum((tallies[alone[key, kind]] for kind in types), Tally())} if key in solo else {})
            for key in keys
        },
        {kind: sum((tallies[alone[key, kind]] for key in solo), Tally()) for kind in types},
        quick,
    )


def never_reached(content: Content, results: Results) -> list[str]:
    """An epilogue counts only if buttons alone have reached it."""
    totals = {key: sum(cells.values(), Tally()) for key, cells in results.scenarios.items()}
    own = [path for key, tally in totals.items() for path in unreached(content, key, tally.reached)]
    for key, cells in results.scenarios.items():
        pressed = [path for name, it in cells.items() if not name.startswith("reader") for path in it.reached]
        own += [it for it in unreached(content, key, pressed) if it.startswith("epilogues.") and it not in own]
    # No policy retires a hero who lacks the Sphere, so only the best heirloom can be met.
    lesser_heirlooms = (f"items.{key}" for key in content.station.heirlooms[:-1])
    return own + unreached(content, None, [*sum(totals.values(), Tally()).reached, *lesser_heirlooms])


def misses(content: Content, results: Results) -> Iterator[str]:
    judged = [(row, key, cells) for row in SCENARIO_ROWS for key, cells in results.columns.items()]
    pooled = results.pooled
    for row, key, cells in judged + [(row, "all", pooled) for row in results.pooled_rows]:
        if not row.holds(cells, quick=results.quick, short=key in targets.SHORT):
            yield f"{row.title}, in {key}: {row.form.format(row.value(cells))} (target {row.target})"
    if results.type_spread > targets.TYPE_SPREAD + targets.TYPE_SPREAD_SLACK * results.quick:
        yield f"Types are {results.type_spread:.0f} points apart (target {targets.TYPE_SPREAD} at most)"
    for key, cells in results.scenarios.items():
        yield from (f"Stuck in {key}, {name}: {error}" for name, tally in cells.items() for error in tally.errors)
    missed = never_reached(content, results)
    yield from (f"Never reached: {path}" for path in missed if not results.quick or path.startswith("beats."))


def markdown(content: Content, results: Results) -> Iterator[str]:
    def table(header: list[str], *lines: list[str]) -> Iterator[str]:
        yield from (f"| {' | '.join(line)} |" for line in (header, ["---"] * len(header), *lines))
        yield ""

    columns, pooled = results.columns, results.pooled
    yield from table(
        ["Measure", "Target", "Result"],
        *([row.title, row.target, row.form.format(row.value(pooled))] for row in results.pooled_rows),
    )
    yield from table(
        ["Measure", "Target", *(f"`{key}`" for key in columns)],
        *([row.title, row.target, *(row.shown(cells) for cells in columns.values())] for row in SCENARIO_ROWS),
    )
    yield from table(
        ["Type", *(f"`{key}`" for key in results.types)],
        ["Takes it solo", *(f"{sphere(results.types, key):.0f}%" for key in results.types)],
    )
    yield f"Best against worst Type: {results.type_spread:.0f} points (target: within {targets.TYPE_SPREAD})."
    missed = len(never_reached(content, results))
    yield f"Rooms, beats, finale stages, enemies, items, epilogues and memories never reached: {missed}."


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
@click.option("--runs", type=click.IntRange(1), default=1000, show_default=True, help="For each scenario, solo.")
@click.option("--quick", is_flag=True, help="A small pooled run, as in CI.")
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--jobs", type=click.IntRange(1), default=1, show_default=True)
@click.option("--random", "count", type=click.IntRange(1), help="Play so many random expeditions instead.")
def main(runs: int, quick: bool, seed: int, jobs: int, count: int | None) -> None:
    content = scenarios.bundled()
    if count:
        failures = soak(content, count, seed, jobs)
    else:
        results = measure(content, QUICK_RUNS if quick else full_runs(runs), seed, jobs, quick=quick)
        print(*markdown(content, results), sep="\n")
        failures = list(misses(content, results))
    for failure in failures:
        print(f"MISS {failure}", file=sys.stderr)
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
