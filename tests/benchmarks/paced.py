"""Groups that play at a human pace under Telegram's limits, in real time: our bot beside the release."""

import asyncio
import time
from statistics import median, quantiles
from typing import NamedTuple

from tests.benchmarks import release, stock
from tests.benchmarks.crowd import Party
from tests.benchmarks.report import Row
from tests.benchmarks.rig import OURS, rig

PAUSE = (5, 15)
"""Seconds from a group's tap to its next, unless the card takes longer."""
HEAD_START = 100
"""Each group first makes up to this many moves unpaced, so that expeditions end all through the run."""
QUIET_SECONDS = 10
LONGEST_WAIT = 120


class Result(NamedTuple):
    moves: int
    calls: int
    waits: list
    refused: int
    pictures: int
    sends: int
    clock_moves: int

    @property
    def calls_a_move(self):
        return self.calls / self.moves

    @property
    def percentiles(self):
        return median(self.waits), quantiles(self.waits, n=20)[-1]


async def _wait_for_card(party):
    """Makes a tap, and returns the seconds until the card showed it. A pick that leaves its wait open is not timed,
    since a toast answers it and its tick is held back on purpose."""
    made, chat = party.rig, party.place.chat
    for user, data in party.tries():
        logged, shown, began = stock.actions_in(made.db, chat), made.watcher.expect(chat), time.perf_counter()
        # A toast is a refusal, a pick's confirmation or, while cards are late, the result.
        if not (await party.tap(user, data)).text or stock.actions_in(made.db, chat) > logged:
            is_timed = not stock.is_half_picked(made.db, chat)
            await asyncio.wait_for(shown, LONGEST_WAIT)
            return time.perf_counter() - began if is_timed else None
    return None


async def play_on(party, counted_from, end, waits):
    due = time.perf_counter() + party.rng.uniform(0, PAUSE[1])
    while due < end:
        await asyncio.sleep(due - time.perf_counter())
        if not party.card.buttons:
            await asyncio.wait_for(party.rig.watcher.expect(party.place.chat), LONGEST_WAIT)
        began = time.perf_counter()
        if (wait := await _wait_for_card(party)) is not None and began >= counted_from:
            waits.append(wait)
        due = began + party.rng.uniform(*PAUSE)


async def _run(db, tree, size, both_ready):
    async with rig(OURS, db, tree=tree) as made:
        parties = [Party(made, 2 * n + 1, confirms=tree == release.ROOT) for n in range(size.tables)]
        await asyncio.gather(*(party.open(seat=True) for party in parties))
        await asyncio.gather(*(party.play(party.rng.randrange(HEAD_START)) for party in parties))
        await made.restart_with_limits()
        await both_ready.wait()

        def totals():
            return (
                stock.actions(db),
                made.watcher.messages.total(),
                made.watcher.pictures,
                made.watcher.messages["sendMessage"],
                stock.clock_actions(db),
            )

        # The first stretch is not counted: cards that hold one scene each are cheaper to go on from.
        counted_from, waits = time.perf_counter() + size.paced_seconds / 2, []
        playing = asyncio.gather(*(play_on(p, counted_from, counted_from + size.paced_seconds, waits) for p in parties))
        await asyncio.sleep(size.paced_seconds / 2)
        before = totals()
        await playing
        # What was put off counts too.
        after = before
        while (latest := totals()) != after:
            after = latest
            await asyncio.sleep(QUIET_SECONDS)
    moves, calls, *others = (late - early for early, late in zip(before, after, strict=True))
    return Result(moves, calls, waits, sum(call.status == 429 for call in made.tg.refusals), *others)


async def measure(folder, size, wanted):
    trees = {"ours": release.ROOT, "released": release.extract(folder / "release")}
    both_ready = asyncio.Barrier(len(trees))
    ours, released = await asyncio.gather(
        *(_run(folder / f"{name}.db", tree, size, both_ready) for name, tree in trees.items())
    )

    def calls(result):
        return (
            f"{result.calls:,} for {result.moves:,} moves and {len(result.waits):,} timed taps, with {result.sends} "
            f"new messages, {result.clock_moves} moves of the clock, {result.pictures} pictures "
            f"and {result.refused} 429s"
        )

    def waits(result):
        return "{:.1f} s and {:.1f} s".format(*result.percentiles)

    middle, worst = ours.percentiles
    return [
        Row(
            f"Sends and edits a move, {size.tables} groups that move every {PAUSE[0]}–{PAUSE[1]} s",
            "≤ 1.1",
            f"{ours.calls_a_move:.3f}",
            ours.calls_a_move <= 1.1,
            f"{calls(ours)}. The release: {released.calls_a_move:.3f}; {calls(released)}",
        ),
        Row(
            "The same: from tap to card, median and 95th percentile",
            "≤ 1 s and ≤ 4 s",
            waits(ours),
            middle <= 1 and worst <= 4,
            f"The release: {waits(released)}",
        ),
    ]
