"""`silence simulate` plays expeditions by a policy and reports how they went, and `graph` draws that as a story map."""

import json
import os
import sys
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tgbot.cli.authoring import language_option
from tgbot.pictures.story.request import RUNS
from tgbot.runtime.errors import OperatorError

if TYPE_CHECKING:
    from engine.content import Content

MAX_PARTY = 6
_CHAPTER_GAP = 40
POLICIES = (
    "sensible",
    "random",
    "shuttle",
    "shuttle-4",
    "roam",
    "first-door",
    "best-odds",
    "ignore-intent",
    "never-back",
    "lone-wolf",
    "by-post",
    "contractor",
    "own-way",
    "reader",
    "routine",
)


class BadChoice(click.ClickException):
    exit_code = 2


@click.command("simulate")
@click.option("--scenario", metavar="ID_OR_PATH", help="A bundled scenario or a file.  [default: every bundled one]")
@click.option("--runs", type=click.IntRange(1, 1_000_000), default=100, show_default=True, help="For each scenario.")
@click.option("--party", type=click.IntRange(1, MAX_PARTY), default=1, show_default=True, help="How many heroes.")
@click.option(
    "--policy",
    type=click.Choice(POLICIES),
    default="sensible",
    show_default=True,
    help="shuttle turns back after two rooms, and shuttle-4 after four; roam is random, but never turns back."
    " The rest are sensible but for one thing. first-door, best-odds, ignore-intent and never-back each make one kind"
    " of decision blindly. In a party, lone-wolf never helps or covers; by-post leaves standing orders and follows the"
    " vote on a door; contractor goes out of its way to keep each player's secret contract; own-way declares"
    " an idea of its own wherever it may.",
)
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed gives the same result.")
@click.option(
    "--veteran",
    metavar="POINTS",
    type=click.IntRange(0, 10_000),
    default=0,
    help="Loot that each hero has put into attributes.",
)
@click.option("--story", type=click.Choice(["passed", "failed"]), help="Every scenario check goes this way.")
@click.option("--type", "hero_type", metavar="ID", help="Every hero is of this Type.")
@click.option(
    "--campaign",
    metavar="N",
    type=click.IntRange(1, 1000),
    default=1,
    help="Each run is N expeditions in a row at one table, with spending in the Hub.",
)
@click.option("--hazard", metavar="N", type=click.IntRange(0), default=0, help="The hazard level.")
@click.option("--jobs", type=click.IntRange(1, 60), default=1, show_default=True, help="Processes to play in.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of the report.")
@language_option
def simulate(
    scenario: str | None,
    runs: int,
    hero_type: str | None,
    hazard: int,
    jobs: int,
    as_json: bool,
    language: str,
    **plan: Any,
) -> None:
    """Play many expeditions, and report how they went."""
    from scenarios import simulation
    from scenarios.simulation import report

    content, chosen = load_scenarios(scenario, language)
    for types in (content.pieces(key).types for key in chosen):
        if hero_type is not None and hero_type not in types:
            raise BadChoice(f"there is no Type {hero_type!r}; choose from {', '.join(types)}")
    if hazard > len(content.station.hazards):
        raise BadChoice(f"there is no hazard level {hazard}; the highest is {len(content.station.hazards)}")
    plans = [simulation.Plan(key, hero_type=hero_type, hazard=hazard, **plan) for key in chosen]
    with click.progressbar(length=runs * len(plans), label="Expeditions", show_pos=True, file=sys.stderr) as bar:
        results = simulation.simulate(content, plans, runs, jobs, bar.update)
    tallies = {plan.scenario: tally for plan, tally in results.items()}
    if as_json:
        click.echo(json.dumps(report.as_json(content, tallies), indent=2))
    else:
        click.echo(report.as_text(content, tallies, language), nl=False)


def load_scenarios(scenario: str | None, language: str) -> tuple["Content", list[str]]:
    """Returns the content to play on, and the ids of the scenarios to play."""
    import scenarios

    try:
        content = scenarios.bundled()
    except scenarios.ContentError as error:
        raise click.ClickException(f"the bundled content is broken:\n{error}") from error
    if scenario is None or scenario in content.scenarios:
        return content, [scenario] if scenario else list(content.scenarios)
    if not os.path.isfile(Path(scenario)):
        raise BadChoice(f"{scenario!r} is neither a file nor one of {', '.join(content.scenarios)}")
    read = scenarios.read_scenario_file(scenario, content)
    if read.scenario is None:
        for fault in read.faults:
            click.echo(fault.format(language), err=True)
        raise click.exceptions.Exit(1)
    return reduce(type(content).with_scenario, read.chapters, content), [chapter.id for chapter in read.chapters]


@click.command()
@click.argument("scenario", metavar="ID_OR_PATH")
@click.option("--output", metavar="FILE", required=True, type=click.Path(path_type=Path), help="A .png or .svg file.")
@click.option("--runs", type=click.IntRange(1, 1_000_000), default=RUNS, show_default=True, help="For each chapter.")
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed gives the same picture.")
@language_option
def graph(scenario: str, output: Path, runs: int, seed: int, language: str) -> None:
    """Draw a scenario's story, and how often simulation went each way."""
    suffix = output.suffix.lower()
    if suffix not in (".png", ".svg"):
        raise BadChoice(f"the output must end in .png or .svg, and {output.name!r} does not")
    # This is checked before the simulation, which may take minutes.
    if not os.path.isdir(output.parent):
        raise OperatorError(f"cannot write {output}: there is no folder {output.parent}")
    content, chapters = load_scenarios(scenario, language)

    from scenarios.simulation import Plan, simulate
    from tgbot.pictures.station.text import Typeface
    from tgbot.pictures.story.drawing import png, stacked, svg
    from tgbot.pictures.story.picture import draw_story

    tallies, face = simulate(content, [Plan(key, seed=seed) for key in chapters], runs), Typeface()
    drawings = (draw_story(content, plan.scenario, tally, language, face) for plan, tally in tallies.items())
    data = (png if suffix == ".png" else svg)(stacked(drawings, _CHAPTER_GAP), face)
    try:
        output.write_bytes(data)
    except OSError as error:
        raise OperatorError(f"cannot write {output}: {error.strerror}") from error
    click.echo(output)
