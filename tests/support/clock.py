"""A clock that moves only when a test moves it."""

import asyncio
from contextlib import contextmanager
from datetime import UTC, datetime

from tgbot.runtime.clock import Clock


class FakeClock(Clock):
    def __init__(self, start=1_800_000_000.0):
        self.time = start
        self.sleepers, self._timetable = {}, []

    def now(self):
        return self.time

    def wall(self):
        return self.time

    async def sleep(self, seconds):
        future = asyncio.get_running_loop().create_future()
        self.sleepers[future] = self.time + seconds
        try:
            await future
        finally:
            self.sleepers.pop(future, None)

    def call_later(self, seconds, callback):
        """Never: a day would take 43,200 heartbeats. `World.advance` does the timers' work where it matters."""
        return lambda: None

    @contextmanager
    def following(self, timetable):
        self._timetable = timetable
        yield
        self._timetable = []

    def move_to(self, moment):
        since = datetime.fromtimestamp(self.wall() + 1e-3, UTC)
        self.time = max(self.time, moment)
        for future, due in list(self.sleepers.items()):
            if due <= self.time and not future.done():
                del self.sleepers[future]
                future.set_result(None)
        for trigger, job in self._timetable:
            if trigger.get_next_fire_time(None, since).timestamp() <= self.wall():
                job()
