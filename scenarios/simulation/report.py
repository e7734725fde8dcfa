"""The results of a simulation, as JSON and for a terminal."""

from collections.abc import Iterator
from typing import Any

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from engine.content import Content
from engine.content.station import in_language
from engine.game import look_up
from scenarios.simulation.tally import EARLY_ROOMS, OUTCOMES, Tally, unreached

_OUTCOME_NAMES = {"sphere": "Took the Sphere", "returned": "Turned back", "wiped": "Wiped out", "stuck": "Stuck"}
_PATHS_SHOWN = 12


def as_json(content: Content, tallies: dict[str, Tally]) -> dict[str, Any]:
    return {
        "scenarios": {
            key: tally.summary() | {"unreached": unreached(content, key, tally.reached)}
            for key, tally in tallies.items()
        },
        "station_unreached": unreached(content, None, sum(tallies.values(), Tally()).reached),
    }


def as_tables(content: Content, tallies: dict[str, Tally]) -> Iterator[RenderableType]:
    for key, tally in tallies.items():
        yield Text(f"{_name(content, key, '')} ({key}), runs: {tally.runs}", style="bold")
        table = Table(box=None, show_header=False, padding=(0, 0, 0, 2))
        table.add_column(style="cyan", no_wrap=True)
        table.add_column(overflow="fold")
        for heading, value in _rows(content, key, tally):
            # An author's text is never markup.
            table.add_row(heading, Text(value))
        yield table
        yield Text()
    if any(content.scenarios[key].station_rooms for key in tallies):
        yield Text(f"Never reached in the shared station: {_some(as_json(content, tallies)['station_unreached'])}")


def _rows(content: Content, key: str, tally: Tally) -> Iterator[tuple[str, str]]:
    for outcome in OUTCOMES:
        low, high = tally.interval(outcome)
        yield _OUTCOME_NAMES[outcome], f"{tally.share(outcome):4.0%}  (95% interval {low:.0%}–{high:.0%})"
    facts = tally.summary()
    yield "Finale won", f"{facts['sphere']} of the {facts['finales']} that found the Sphere"
    yield "Median rooms", _number(facts["median_rooms"], "to the Sphere")
    yield "Median taps", _number(facts["median_taps"], "a run")
    yield "Median fight", _number(facts["median_fight_rounds"], "rounds")
    yield "Median finale", _number(facts["median_finale_rounds"], "rounds")
    yield "Haul", f"{tally.haul_per_tap:.2f} a tap, in loot and finds brought out"
    yield "Deaths", f"{facts['deaths']}, {tally.early_death_share:.0%} of them in the first {EARLY_ROOMS} rooms"
    for heading, field, prefix in (("rooms", "deadliest_rooms", ""), ("enemies", "deadliest_enemies", "enemies.")):
        worst = [f"{_name(content, key, f'{prefix}{path}.')} ({count})" for path, count in facts[field].items()]
        yield f"Deadliest {heading}", ", ".join(worst) or "none"
    yield "Never reached", _some(unreached(content, key, tally.reached))
    yield from (("Stuck because", error) for error in facts["errors"])


def _name(content: Content, scenario: str, prefix: str) -> str:
    return in_language(look_up(content, scenario, "", f"{prefix}name"), "en")


def _number(value: float | None, unit: str) -> str:
    return "none" if value is None else f"{value:g} {unit}"


def _some(paths: list[str]) -> str:
    more = f" and {len(paths) - _PATHS_SHOWN} more (see --json)" if len(paths) > _PATHS_SHOWN else ""
    return ", ".join(paths[:_PATHS_SHOWN]) + more or "nothing"
