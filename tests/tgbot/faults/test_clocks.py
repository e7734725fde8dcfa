"""A clock runs only while its people can see it, whatever the system's time does."""

import pytest

from engine import orders as gm
from tests.support.clock import FakeClock
from tests.support.trouble import commit, hero_of, seat_gm
from tests.support.world import BORIS, GROUP, ZOYA, world


class SettableClock(FakeClock):
    """Its timers do fire, so the bot keeps its deadlines unaided."""

    skew = 0

    def __init__(self):
        super().__init__()
        self.timers = {}

    def wall(self):
        return self.time + self.skew

    def call_later(self, seconds, callback):
        key = object()
        self.timers[key] = (self.time + seconds, callback)
        return lambda: self.timers.pop(key, None)

    async def run(self, w, seconds):
        for _ in range(seconds):
            self.move_to(self.time + 1)
            for key, (due, callback) in list(self.timers.items()):
                if due <= self.time and self.timers.pop(key, None):
                    callback()
            await w.settle()


def bleed(w, seconds):
    commit(w, ZOYA, gm.StartTimer(hero_of(w, BORIS).uid, seconds))


def deaths(w):
    return w.table(GROUP).state.totals.deaths


async def gather(w):
    await w.party()
    await seat_gm(w)


@pytest.mark.parametrize("skew", [-3600, 3600])
async def test_setting_the_systems_time_neither_stops_nor_hastens_a_deadline(tmp_path, skew):
    async with world(tmp_path, clock=SettableClock()) as w:
        await gather(w)
        bleed(w, 20)
        await w.clock.run(w, 5)
        w.clock.skew = skew
        await w.clock.run(w, 14)
        assert deaths(w) == 0
        await w.clock.run(w, 2)
        assert deaths(w) == 1


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("kind", ["502", "429"])
@pytest.mark.slow
async def test_nobody_dies_of_a_timer_that_the_chat_has_not_seen(w, kind, restart):
    await gather(w)
    w.tg.fail(kind, chat_id=GROUP, times=1000, retry_after=30)
    bleed(w, 45)
    await w.advance(100)
    if restart:
        await w.restart()
    await w.advance(100)
    assert (deaths(w), "смерть" in w.card(GROUP).text) == (0, False)
    w.tg.heal()
    while w.feed(w.table(GROUP)).behind:
        await w.advance(1)
    # Each wait for a card costs the timer its first second.
    left = w.table(GROUP).acted_at + 45 - w.services.uptime.now()
    assert 42 <= left <= 45
    countdown = f'unix="{w.clock.now() + left:.0f}"'
    assert countdown in w.card(GROUP).html
    await w.advance(left - 1)
    assert deaths(w) == 0
    await w.advance(2)
    assert deaths(w) == 1


async def test_a_call_that_hangs_holds_the_timer_too(w):
    await gather(w)
    w.tg.fail("timeout", chat_id=GROUP)
    bleed(w, 5)
    await w.tg.until(lambda: not w.tg.faults)
    w.clock.move_to(w.clock.now() + 14)
    w.services.deadlines.fire_due()
    assert deaths(w) == 0


async def test_one_tables_outage_leaves_the_others_clocks_running(w):
    await w.solo(BORIS, depart=False)
    await gather(w)
    w.tg.fail("502", chat_id=BORIS, times=1000)
    await w.say(BORIS, BORIS, "/play")
    bleed(w, 45)
    await w.advance(46)
    assert deaths(w) == 1
