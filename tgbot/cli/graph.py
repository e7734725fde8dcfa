"""`silence graph` draws a scenario's story map into a file."""

import os
from pathlib import Path

import click

from tgbot.cli.authoring import language_option
from tgbot.cli.simulation import BadChoice, load_scenarios
from tgbot.pictures.story.request import RUNS
from tgbot.runtime.errors import OperatorError

_CHAPTER_GAP = 40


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
    from tgbot.pictures.story import files
    from tgbot.pictures.story.drawing import stacked
    from tgbot.pictures.story.picture import draw_story

    tallies, face = simulate(content, [Plan(key, seed=seed) for key in chapters], runs), Typeface()
    drawings = (draw_story(content, plan.scenario, tally, language, face) for plan, tally in tallies.items())
    data = (files.png if suffix == ".png" else files.svg)(stacked(drawings, _CHAPTER_GAP), face)
    try:
        output.write_bytes(data)
    except OSError as error:
        raise OperatorError(f"cannot write {output}: {error.strerror}") from error
    click.echo(output)
