"""The rows that set our bot under load against the bare one: speed and memory."""

import asyncio
from contextlib import AsyncExitStack

from tests.benchmarks import stock
from tests.benchmarks.crowd import Meter, Party
from tests.benchmarks.report import Row
from tests.benchmarks.rig import OURS, bare, rig

LIKE_CARD = bare(lines=11, buttons=8)
"""About the size of our average card."""
LEAN_CARD = bare(11, 8, "--lean")
LEAST_CARD = bare(lines=0, buttons=1)
TARGET = 0.7
FIRST_MOVES = 2
GROWTH_MB = 5
"""What the allocator alone may swing by."""


async def measure(folder, size, wanted):
    async with AsyncExitStack() as stack:
        tables, meters = range(size.tables), []
        for name, command in (("like", LIKE_CARD), ("lean", LEAN_CARD), ("least", LEAST_CARD)):
            made = await stack.enter_async_context(rig(command, folder / f"{name}.db"))
            meters.append(await Meter.seated(made, tables, ours=False))
        made = await stack.enter_async_context(rig(OURS, stock.build(folder / "ours.db", size.tables, 0)))
        like, lean, least, ours = *meters, await Meter.seated(made, tables, seat=True)
        for _ in range(size.slices):
            for meter in meters:
                await meter.play(size.moves // 5)
            await ours.play(size.moves)
        rows = [*_speed(ours, like, lean, least)] if "taps" in wanted else []
        return rows + ([await _memory(ours.rig, like.rig, size)] if "memory" in wanted else [])


def _speed(ours, like, lean, least):
    def about(meter):
        return f"{meter.rate:,.0f} a second at {meter.cost:.2f} ms of CPU"

    def card(meter):
        shown = meter.rig.watcher.shown
        return (
            f"{shown['characters'] / shown['cards']:,.0f} characters, {shown['buttons'] / shown['cards']:.0f} buttons"
        )

    def shares(spent):
        return ", ".join(f"{getattr(meter, spent) / meter.seconds:.0%}" for meter in (ours, like, lean, least))

    pictures = ours.rig.watcher.pictures
    played = (
        f"ours {about(ours)}; {ours.counted:,} accepted actions of {ours.taps:,} taps, "
        f"{pictures} expeditions ended with a picture; average card {card(ours)}"
    )

    def result(other):
        return f"{ours.rate / other.rate:.2f}× ({other.cost / ours.cost:.2f}× by CPU)"

    name = f"Accepted moves a second over {len(ours.parties)} tables, against a stock aiogram bot"
    detail = f"{played}. Baseline {about(like)}; {card(like)}"
    yield Row(name, f"≥ {TARGET}×", result(like), ours.rate >= TARGET * like.rate, detail)
    yield Row("The same, if that bot has our session and keyboards", "", result(lean), None, f"baseline {about(lean)}")
    yield Row("The same, if it has one line and one button", "", result(least), None, f"baseline {about(least)}")
    clear = all(meter.own_cpu < meter.bot_cpu for meter in (ours, like, lean, least))
    detail = f"with our bot and each baseline; the bots used {shares('bot_cpu')}"
    yield Row("Share of a core used by the stand-in and players", "below the bot's", shares("own_cpu"), clear, detail)


async def _memory(ours, baseline, size):
    """The process that has just played whole expeditions goes on to open table after table."""

    async def visit(numbers):
        for number in numbers:
            party = Party(ours, number)
            await party.open(seat=True)
            await party.play(FIRST_MOVES)

    readings, start = [], size.tables
    for quarter in range(1, 5):
        end = max(start, size.stored * quarter // 4)
        numbers, start = iter(range(start, end)), end
        await asyncio.gather(*(visit(numbers) for _ in range(size.tables)))
        readings.append(ours.megabytes())
    over, growth = readings[-1] - baseline.megabytes(), readings[-1] - readings[1]
    detail = (
        f"{', '.join(f'{reading:.0f}' for reading in readings)} MB after each quarter, peak "
        f"{ours.megabytes('VmHWM'):.0f}; baseline {baseline.megabytes():.0f}"
    )
    name = f"Memory over the baseline, {size.stored:,} tables played"
    result = f"{over:+.0f} MB; {growth:+.1f} over the second half"
    return Row(name, "≤ 50 MB, not growing", result, over <= 50 and growth <= GROWTH_MB, detail)
