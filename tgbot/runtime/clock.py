"""Time is kept here: the real clock, which tests replace, the bot's uptime, in which every deadline is kept, and the
calendar."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta, tzinfo
from typing import Literal

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from apscheduler.triggers.cron import CronTrigger

Outage = Literal["stopped", "network", "database"]


Timetable = list[tuple[CronTrigger, Callable[[], None]]]


class Clock:
    def now(self) -> float:
        """Returns a time for intervals. It neither jumps when the system's time is set, nor runs during a suspend."""
        return time.monotonic()

    def wall(self) -> float:
        return time.time()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Callable[[], object]:
        """Returns the function that cancels the call."""
        return asyncio.get_running_loop().call_later(seconds, callback).cancel

    @contextmanager
    def following(self, timetable: Timetable) -> Iterator[None]:
        """Runs each job whenever its trigger says. APScheduler goes by the system's time and stalls if that is set
        back, so deadlines are never given to it."""
        scheduler = AsyncIOScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None, "coalesce": True})
        for trigger, job in timetable:
            scheduler.add_job(_on_the_loop, trigger, [job])
        scheduler.start()
        try:
            yield
        finally:
            scheduler.shutdown(wait=False)


async def _on_the_loop(job: Callable[[], None]) -> None:
    """APScheduler would run a plain function in a thread."""
    job()


class Uptime:
    """Uptime is the wall clock less all the time in which the bot could not act on taps. A deadline kept in it stands
    still through a restart or an outage, with no table having to be touched."""

    def __init__(self, clock: Clock, saved: tuple[float, float] | None) -> None:
        """`saved` is the last uptime recorded, and the wall clock at that moment."""
        self._clock, self._offset = clock, 0.0
        self._stopped: tuple[float, float] | None = saved or (clock.wall(), clock.wall())
        self._outages: set[Outage] = {"stopped"}
        self.on_resume: Callable[[float], None] = lambda seconds_lost: None

    def now(self) -> float:
        return self._stopped[0] if self._stopped else self._clock.now() + self._offset

    @property
    def running(self) -> bool:
        return self._stopped is None

    def has_outage(self, outage: Outage) -> bool:
        return outage in self._outages

    def begin_outage(self, outage: Outage) -> None:
        self._outages.add(outage)
        self._stopped = self.reading()

    def end_outage(self, outage: Outage) -> None:
        """Time runs again once no other outage is left."""
        self._outages.discard(outage)
        if self._stopped and not self._outages:
            uptime, wall = self._stopped
            self._offset, self._stopped = uptime - self._clock.now(), None
            self.on_resume(max(0.0, self._clock.wall() - wall))

    def reading(self) -> tuple[float, float]:
        return self._stopped or (self.now(), self._clock.wall())

    def on_the_wall(self, moment: float) -> float:
        return self._clock.wall() + moment - self.now()


class Calendar:
    """Days are counted in the operator's time zone. A day is known by its ordinal."""

    def __init__(self, clock: Clock, zone: tzinfo = UTC) -> None:
        self._clock, self._zone = clock, zone

    def now(self) -> datetime:
        return datetime.fromtimestamp(self._clock.wall(), self._zone)

    def today(self) -> int:
        return self.now().toordinal()

    def cron(self, hour: int | str) -> CronTrigger:
        """Returns a trigger for the start of that hour of each day, or with "*" of every hour."""
        return CronTrigger(hour=hour, timezone=self._zone)

    def seconds_left(self) -> float:
        """Returns the seconds until midnight."""
        midnight = datetime.combine(self.now() + timedelta(days=1), datetime.min.time(), self._zone)
        return midnight.timestamp() - self._clock.wall()


def week_of(day: int) -> int:
    """Returns the Monday of the day's week."""
    return day - (day - 1) % 7
