"""Time: the real clock, which tests replace, and the bot's uptime, in which every deadline is kept."""

import asyncio
import time


class Clock:
    def now(self) -> float:
        """For intervals. It neither jumps when the system's time is set, nor runs while the machine is suspended."""
        return time.monotonic()

    def wall(self) -> float:
        return time.time()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


class Uptime:
    """The wall clock less all the time in which the bot could not hear taps. A deadline kept in it stands still
    through a restart or an outage, with no table having to be touched."""

    def __init__(self, clock: Clock, saved: tuple[float, float] | None) -> None:
        """`saved` is the last uptime recorded, and the wall clock at that moment."""
        self._clock, self._offset = clock, 0.0
        self._stopped: tuple[float, float] | None = saved or (clock.wall(), clock.wall())

    def now(self) -> float:
        return self._stopped[0] if self._stopped else self._clock.now() + self._offset

    @property
    def running(self) -> bool:
        return self._stopped is None

    def stop(self) -> None:
        self._stopped = self.reading()

    def run(self) -> float:
        """Resumes, and returns the seconds for which it was stopped."""
        uptime, wall = self.reading()
        self._offset, self._stopped = uptime - self._clock.now(), None
        return max(0.0, self._clock.wall() - wall)

    def reading(self) -> tuple[float, float]:
        return self._stopped or (self.now(), self._clock.wall())

    def on_the_wall(self, moment: float) -> float:
        return self._clock.wall() + moment - self.now()
