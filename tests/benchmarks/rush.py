"""Groups that play while everything else happens at once, under Telegram's limits and in real time."""

import asyncio
import time
from datetime import UTC, datetime
from math import nan
from statistics import quantiles

from tests.benchmarks import stock
from tests.benchmarks.crowd import Party
from tests.benchmarks.paced import play_on
from tests.benchmarks.report import Row
from tests.benchmarks.rig import OURS, PATIENCE, rig
from tgbot.features.profile.rows import ProfileRows, Result
from tgbot.runtime.clock import Clock
from tgbot.ui import routes

GROUPS = 30
ASKERS, NEWCOMERS, DIGESTS = 200, 500, 1000
"""At full size. The askers and the newcomers come evenly over the first minute."""
POST = "Долгая речь. " * 300


class _Yesterday(Clock):
    def wall(self):
        return super().wall() - 24 * 3600


def _zone_at_noon():
    """The daily posts go at the start only where the morning has come."""
    return f"Etc/GMT{datetime.now(UTC).hour - 12:+}"


def _owe_digests(made, chats, zone):
    with stock.house(made.db, clock=_Yesterday(), silence_timezone=zone) as house:
        calendar, rankings = house.calendar, house.rankings
        for chat in chats:
            made.tg.add_group(chat, "Экипаж")
            table = house.registry.open(chat, 0, "Экипаж")
            facts = calendar.today(), "trip", "returned", "roll_call", None, 0, 7, True
            ProfileRows(house.store.db).add_result(Result(-chat, table.id, 1, chat, *facts))
            rankings.count_in(chat, -chat, "Игрок")
            rankings.set_digest(chat, table.id, on=True)


async def _ask_for_the_top(made, chat, users, seconds):
    for user in users:
        made.tg.add_user(user, f"Зритель {user}")
        made.tg.join(chat, user, silent=True)
        made.tg.say(user, chat, "/top")
        await asyncio.sleep(seconds / len(users))


async def _flood(made, table_id, user, seconds):
    made.tg.say(user, user, f"/start t{table_id}-{routes.Speak().pack()}")
    for _ in range(seconds):
        await asyncio.sleep(1)
        made.tg.say(user, user, POST)


async def _start_the_day(made, user, delay):
    """Returns the seconds from /daily to the first room."""
    await asyncio.sleep(delay)
    began = time.perf_counter()
    made.tg.add_user(user, "Новичок")
    made.tg.say(user, user, "/daily")
    while not (entrances := [it for it in made.tg.messages(user) if it.buttons]):  # noqa: ASYNC110
        await asyncio.sleep(0.25)
    await asyncio.sleep(1)
    shown = made.watcher.expect(user)
    made.tg.tap(user, entrances[0], entrances[0].buttons[0][0].data)
    await asyncio.wait_for(shown, 2 * PATIENCE)
    return time.perf_counter() - began - 1


async def measure(folder, size, wanted):
    share, seconds = size.rush_seconds / 60, size.rush_seconds
    askers, newcomers, digests = (round(count * share) for count in (ASKERS, NEWCOMERS, DIGESTS))
    chats, zone = range(-5_000_000, -5_000_000 - digests, -1), _zone_at_noon()
    async with rig(OURS, folder / "rush.db") as made:
        parties = [Party(made, 2 * n + 1) for n in range(GROUPS)]
        for party in parties:
            await party.open(seat=True)
        await asyncio.gather(*(party.play(5) for party in parties))
        made.settings = {"SILENCE_TIMEZONE": zone}
        await made.restart_with_limits(meanwhile=lambda: _owe_digests(made, chats, zone))

        def posted():
            return sum(bool(made.tg.messages(chat)) for chat in chats)

        asked_at, flooded = parties[0].place, parties[1].place
        began, waits = time.perf_counter(), [[] for _ in parties]
        *_, entries = await asyncio.gather(
            *(play_on(party, began, began + 1.5 * seconds, own) for party, own in zip(parties, waits, strict=True)),
            _ask_for_the_top(made, asked_at.chat, range(500_000, 500_000 + askers), seconds),
            _flood(made, stock.table_in(made.db, flooded.chat), flooded.users[-1], round(1.5 * seconds)),
            asyncio.gather(*(_start_the_day(made, 600_000 + n, n * seconds / newcomers) for n in range(newcomers))),
        )
        while posted() < digests and time.perf_counter() < began + 5 * seconds:  # noqa: ASYNC110
            await asyncio.sleep(1)
        took, copies = time.perf_counter() - began, sum(len(made.tg.messages(chat)) for chat in chats)
        posts = sum(POST[:20] in it.text for it in made.tg.messages(flooded.chat))
    everyone = [wait for own in waits for wait in own]
    worst, refused = quantiles(everyone, n=20)[-1], sum(call.status == 429 for call in made.tg.refusals)
    at_top, in_flood = (max(own, default=nan) for own in waits[:2])
    rush = f"{askers} send /top, one floods with posts, {newcomers} start /daily and {digests:,} daily posts go out"
    return [
        Row(
            f"From tap to a group's card, 95th percentile, while {rush}",
            "≤ 2 s",
            f"{worst:.2f} s",
            worst <= 2,
            f"{len(everyone)} timed taps in {GROUPS} groups. The slowest took {at_top:.2f} s where /top was sent, "
            f"{in_flood:.2f} s in the flooded group, which got {posts} posts, and "
            f"{max(everyone):.2f} s in all. A newcomer waited "
            f"{quantiles(entries, n=20)[-1]:.1f} s for the first room at the 95th percentile. {refused} 429s",
        ),
        Row(
            "The same: daily posts lost",
            "0",
            str(digests - posted()),
            posted() == copies == digests,
            f"{copies:,} arrived within {took:.0f} s",
        ),
    ]
