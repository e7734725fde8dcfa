"""A quick guess at a scenario's difficulty, on a budget of processor time."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import pairwise
from threading import current_thread, main_thread
from time import process_time

from engine.content import Content
from scenarios.simulation.plan import Plan, content_for
from scenarios.simulation.playing import play
from scenarios.simulation.tally import Tally, middle

BUDGET_SECONDS = 5.0
GRACE_SECONDS = 0.5
PARTY = 4
SOLO_RUNS_PER_PARTY_RUN = 2
"""A party's run takes about three times as long."""


@dataclass(frozen=True)
class Estimate:
    solo: float | None
    """The share of fresh lone heroes who reach an epilogue; None if no run finished within the budget."""
    party: float | None
    """The same for four."""
    median_rooms: float | None
    """Up to the Sphere; None if nobody found it."""
    stuck: int
    solo_runs: int
    party_runs: int
    slowest_tap: float
    """In seconds. It is about 0.01 for an ordinary scenario; one that takes far longer would hold up every table."""


@contextmanager
def _alarm(seconds: float) -> Iterator[None]:
    """Stops even a single action that content has made endless, where signals allow it: in a Unix main thread."""
    if not hasattr(signal, "setitimer") or current_thread() is not main_thread():
        yield
        return

    def ring(*_: object) -> None:
        raise TimeoutError

    before = signal.signal(signal.SIGPROF, ring)
    try:
        signal.setitimer(signal.ITIMER_PROF, seconds)
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)


def estimate(
    content: Content,
    scenario_id: str,
    runs: int = 40,
    seconds: float = BUDGET_SECONDS,
    clock: Callable[[], float] = process_time,
) -> Estimate:
    """Up to `runs` lone expeditions and half as many of four. The one that the budget cuts short is not counted."""
    times = [clock()]

    def interrupt() -> None:
        times.append(clock())
        if times[-1] - times[0] > seconds:
            raise TimeoutError

    alone, together = Plan(scenario_id), Plan(scenario_id, PARTY)
    staged, solo, party = content_for(content, alone), Tally(), Tally()
    with suppress(TimeoutError), _alarm(seconds + GRACE_SECONDS):
        for number in range(runs):
            solo.add(play(staged, alone, number, interrupt))
            if number % SOLO_RUNS_PER_PARTY_RUN == 0:
                party.add(play(staged, together, number, interrupt))
    both = solo + party
    return Estimate(
        solo.share("sphere") + solo.share("ended") if solo.runs else None,
        party.share("sphere") + party.share("ended") if party.runs else None,
        middle(both.sphere_rooms),
        both.outcomes["stuck"],
        solo.runs,
        party.runs,
        max(after - before for before, after in pairwise([*times, clock()])),
    )
