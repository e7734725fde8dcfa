"""Groups that tap without waiting for the card, against a stand-in that enforces Telegram's limits in real time."""

import asyncio
from bisect import bisect_left
from contextlib import suppress

from tests.benchmarks import stock
from tests.benchmarks.crowd import Meter
from tests.benchmarks.report import Row
from tests.benchmarks.rig import OURS, rig

FIDGETS = 0.2
"""The share of taps in which anyone presses anything: menus, maps, panels."""


async def _hammer(party):
    users, rng = party.place.users, party.rng
    while True:
        if not party.card.buttons:
            await party.rig.watcher.expect(party.place.chat)
        elif rng.random() < FIDGETS:
            data = rng.choice([button.data for row in party.card.buttons for button in row if button.data])
            await party.tap(rng.choice(users), data)
        else:
            await party.tap(rng.choice(party.called()), party.choose())


async def measure(folder, size, wanted):
    async with rig(OURS, stock.build(folder / "flood.db", 2 * size.groups, 5), limits=True) as made:
        before = stock.actions(made.db)
        parties = (await Meter.seated(made, range(1, 2 * size.groups, 2))).parties
        with suppress(TimeoutError):
            async with asyncio.timeout(size.flood_seconds):
                await asyncio.gather(*map(_hammer, parties))
        accepted = stock.actions(made.db) - before
    refused = sum(call.status == 429 for call in made.tg.refusals)
    sent = [made.watcher.times[party.place.chat] for party in parties]
    busiest = max(bisect_left(times, moment + 60) - n for times in sent for n, moment in enumerate(times))
    detail = (
        f"{sum(party.taps for party in parties):,} taps in {size.flood_seconds} s, {accepted:,} accepted; "
        f"{sum(map(len, sent)):,} sends and edits, at most {busiest} in one group's minute"
    )
    return [Row(f"429s, {size.groups} groups tapping flat out", "0", str(refused), not refused, detail)]
