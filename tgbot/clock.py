"""Time: the real clock, which tests replace, and the bot's uptime, in which every deadline is kept."""

import asyncio
import time


class Clock:
    def now(self) -> float:
        return time.time()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


class Uptime:
    """The wall clock less all the time in which the bot could not hear taps. A deadline kept in it stands still
    through a restart or an outage, with no table having to be touched."""

    def __init__(self, clock: Clock, saved: tuple[float, float] | None) -> None:
        """`saved` is the last uptime recorded, and the wall clock at that moment."""
        uptime, wall = saved or (clock.now(), clock.now())
        self._clock, self._lost = clock, wall - uptime
        self._stopped_at: float | None = uptime

    def now(self) -> float:
        return self._clock.now() - self._lost if self._stopped_at is None else self._stopped_at

    @property
    def running(self) -> bool:
        return self._stopped_at is None

    def stop(self) -> None:
        self._stopped_at = self.now()

    def run(self) -> float:
        """Returns how long it had stood."""
        before, self._lost, self._stopped_at = self._lost, self._clock.now() - self.now(), None
        return self._lost - before

    def reading(self) -> tuple[float, float]:
        return self.now(), self.now() + self._lost

    def on_the_wall(self, moment: float) -> float:
        return self._clock.now() + moment - self.now()
