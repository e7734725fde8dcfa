"""CPU for a simulated move of a party of four: the working tree against the release, in one run.

`python -m tests.benchmarks.simulator` prints the row, and with `--profile` where the working tree spends its time.
"""

import cProfile
import io
import pstats
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import click

import scenarios
from scenarios.simulation import Plan, simulate
from tests.benchmarks import release
from tests.benchmarks.report import Row, markdown

PARTY = 4
TARGET = 2
MEASURE, GOAL = f"Speed of a simulated move, party of four, against {release.COMMIT}", f"≥ {TARGET}×, aim 3×"
WORKER = """
import sys, time
from pathlib import Path
import engine, scenarios
from scenarios.simulation.plan import Plan, content_for
from scenarios.simulation.playing import play

assert all(Path(package.__file__).parents[1] == Path.cwd() for package in (engine, scenarios)), "another tree's code"
content = scenarios.bundled()
plans = {key: Plan(key, int(sys.argv[1])) for key in content.scenarios}
staged = {key: content_for(content, plan) for key, plan in plans.items()}
print(*plans, flush=True)
for key, number in map(str.split, sys.stdin):
    began = time.process_time()
    run = play(staged[key], plans[key], int(number))
    assert run.error is None, run.error
    print(time.process_time() - began, run.taps, flush=True)
"""
"""Plays the expeditions that it is asked for. It runs in both trees, so it may use only what the release has."""


class Simulator:
    """One tree's simulator in a process of its own, and what it has spent."""

    def __init__(self, process):
        self._process, self.seconds, self.moves = process, 0.0, 0
        self.scenarios = self._answer()

    def _answer(self):
        if not (line := self._process.stdout.readline()):
            raise RuntimeError("A simulator's process has failed; its traceback is above.")
        return line.split()

    def play(self, scenario, number, *, counted=True):
        print(scenario, number, file=self._process.stdin, flush=True)
        seconds, moves = self._answer()
        if counted:
            self.seconds += float(seconds)
            self.moves += int(moves)

    @property
    def cost(self):
        """Milliseconds of CPU a move."""
        return 1000 * self.seconds / self.moves


@contextmanager
def _simulator(tree):
    command = [sys.executable, "-c", WORKER, str(PARTY)]
    with subprocess.Popen(command, cwd=tree, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        yield Simulator(process)


def compare(folder, runs):
    """`runs` expeditions of each scenario on each side. The sides take turns, so that both meet the same load."""
    tree = release.extract(folder / "release")
    with _simulator(release.ROOT) as ours, _simulator(tree) as released:
        in_both = [key for key in ours.scenarios if key in released.scenarios]
        for number in range(runs + 1):
            for key in in_both:
                for side in (ours, released):
                    # The first round pays for what is built on first use.
                    side.play(key, number, counted=number > 0)
    ratio = released.cost / ours.cost
    detail = (
        f"ours {ours.cost:.3f} ms of CPU over {ours.moves:,} moves, the release {released.cost:.3f} ms over "
        f"{released.moves:,}; the sensible policy's thinking included"
    )
    return Row(MEASURE, GOAL, f"{ratio:.2f}×", ratio >= TARGET, detail)


async def measure(folder, size, wanted):
    return [compare(folder, size.runs)]


def profile(runs, lines=25, order="tottime"):
    """The top of the working tree's profile, as text."""
    content, text = scenarios.bundled(), io.StringIO()
    with cProfile.Profile() as profiler:
        tallies = simulate(content, [Plan(key, PARTY) for key in content.scenarios], runs)
    print(f"{sum(sum(tally.taps.elements()) for tally in tallies.values()):,} moves", file=text)
    pstats.Stats(profiler, stream=text).strip_dirs().sort_stats(order).print_stats(lines)
    return text.getvalue()


@click.command()
@click.option("--runs", default=10, type=click.IntRange(1), help="Expeditions of each scenario.")
@click.option("--profile", "profiled", is_flag=True, help="Print the top of a profile instead.")
@click.option("--order", default="tottime", type=click.Choice(["tottime", "cumtime", "ncalls"]), help="Of the profile.")
@click.option("--lines", default=25, help="Of the profile.")
def main(runs, profiled, order, lines):
    with tempfile.TemporaryDirectory(prefix="silence-bench-") as folder:
        click.echo(profile(runs, lines, order) if profiled else markdown([compare(Path(folder), runs)]))


if __name__ == "__main__":
    main()
