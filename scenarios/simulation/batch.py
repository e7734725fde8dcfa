"""Many expeditions, in this process or in several. A run depends on its plan and its number alone."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context
from signal import SIG_IGN, SIGINT, signal
from time import process_time

from engine.content import Content
from scenarios.simulation.pasts import Pasts
from scenarios.simulation.plan import Plan, content_for
from scenarios.simulation.playing import play_campaign
from scenarios.simulation.tally import Tally

CHUNK = 10
_Job = tuple[Plan, range]
_worker: Callable[[_Job], Tally]


def simulate(
    content: Content, plans: Sequence[Plan], runs: int, jobs: int = 1, progress: Callable[[int], object] | None = None
) -> dict[Plan, Tally]:
    """`runs` tables for each plan. `progress` is told how many more have finished."""
    work = [(plan, range(start, min(runs, start + CHUNK))) for plan in plans for start in range(0, runs, CHUNK)]
    tallies = {plan: Tally() for plan in plans}
    for (plan, numbers), tally in zip(work, _results(content, work, jobs), strict=True):
        tallies[plan] += tally
        if progress:
            progress(len(numbers))
    return tallies


def simulate_within(content: Content, plans: Sequence[Plan], runs: int, seconds: float) -> dict[Plan, Tally]:
    """As `simulate`, but it stops early once this much processor time is spent. Every plan gets as many runs as the
    others, and at least one."""
    play, end = _player(content), process_time() + seconds
    tallies = {plan: Tally() for plan in plans}
    for number in range(runs):
        for plan in plans:
            tallies[plan] += play((plan, range(number, number + 1)))
        if process_time() >= end:
            break
    return tallies


def _results(content: Content, work: list[_Job], jobs: int) -> Iterator[Tally]:
    if jobs == 1:
        yield from map(_player(content), work)
        return
    # Not forked: the caller may have a thread that draws the progress bar.
    pool = ProcessPoolExecutor(min(jobs, len(work)), get_context("spawn"), _start_worker, (content,))
    try:
        yield from pool.map(_work, work)
    finally:
        pool.shutdown(cancel_futures=True)


def _player(content: Content) -> Callable[[_Job], Tally]:
    pasts = Pasts(content)

    @cache
    def staged(plan: Plan) -> Content:
        return content_for(content, plan)

    def play_chunk(job: _Job) -> Tally:
        plan, numbers = job
        tally = Tally()
        for number in numbers:
            for run in play_campaign(staged(plan), plan, number, past=pasts.of(plan, number)):
                tally.add(run)
        return tally

    return play_chunk


def _start_worker(content: Content) -> None:
    global _worker
    signal(SIGINT, SIG_IGN)  # Ctrl-C is the parent's to handle.
    _worker = _player(content)


def _work(job: _Job) -> Tally:
    return _worker(job)
