"""The rows that set our bot on a large database against itself on a small one."""

from statistics import median

from tests.benchmarks import stock
from tests.benchmarks.crowd import Meter
from tests.benchmarks.report import Row
from tests.benchmarks.rig import OURS, PERIOD, rig

ORIGINALS = 3 * PERIOD
STORED_ACTIONS = 25
YOUNG_ACTIONS = 100


async def measure(folder, size, wanted):
    rows = []
    if {"stored", "startup"} & wanted:
        few, many = (
            stock.multiply(stock.build(folder / f"{total}.db", ORIGINALS, STORED_ACTIONS), total)
            for total in (size.few, size.stored)
        )
        if "startup" in wanted:
            rows.append(await _start_up(folder, many, size))
        if "stored" in wanted:
            # The same games on both sides; in the large file they lie scattered.
            stride = 1 + (size.stored // size.few - 1) // ORIGINALS * ORIGINALS
            sides = {many: range(0, size.few * stride, stride), few: range(size.few)}
            name = f"Cost of a tap, {size.stored:,} stored tables against {size.few}"
            rows.append(await _compare(name, sides, size.moves // 5, size.slices))
    if "aged" in wanted:
        # Ageing is slow, so one solo table and one group are played, and the rest are their copies.
        numbers = [copy * PERIOD + kind for copy in range(size.aged_tables // 2) for kind in (0, 1)]
        sides = {
            stock.multiply(stock.build(folder / f"after-{actions}.db", 2, actions), numbers[-1] + 1): numbers
            for actions in (size.aged_actions, YOUNG_ACTIONS)
        }
        name = f"Cost of a tap, after {size.aged_actions:,} actions against {YOUNG_ACTIONS}"
        rows.append(await _compare(name, sides, size.moves, size.slices))
    return rows


async def _compare(name, sides, moves, slices):
    """`sides` holds the large database and then the small one, each with the tables to play."""
    large, small = sides
    async with rig(OURS, large) as first, rig(OURS, small) as second:
        meters = [await Meter.seated(made, sides[made.db]) for made in (first, second)]
        for party, twin in zip(*(meter.parties for meter in meters), strict=True):
            party.rng.setstate(twin.rng.getstate())
        for _ in range(slices):
            for meter in meters:
                await meter.play(moves)
    ratio = meters[0].cost / meters[1].cost
    detail = (
        f"{meters[0].cost:.2f} against {meters[1].cost:.2f} ms of CPU, {meters[0].counted:,} actions over "
        f"{len(sides[large])} tables; a file of {large.stat().st_size / 2**20:,.0f} MB"
    )
    return Row(name, "≤ 1.2×", f"{ratio:.2f}×", ratio <= 1.2, detail)


async def _start_up(folder, many, size):
    seconds = {many: [], stock.build(folder / "empty.db", 0, 0): []}
    for _ in range(size.starts):
        for db, taken in seconds.items():
            async with rig(OURS, db) as made:
                taken.append(made.start_up)
    full, empty = map(median, seconds.values())
    detail = f"{full:.2f} against {empty:.2f} s from launch to the first reply, medians of {size.starts}"
    name = f"Start-up, {size.stored:,} stored tables against none"
    return Row(name, "≤ 1.2×", f"{full / empty:.2f}×", full <= 1.2 * empty, detail)
