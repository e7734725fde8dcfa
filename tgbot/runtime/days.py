"""Days are counted in the operator's time zone. A day is known by its ordinal."""

from datetime import UTC, date, datetime, time, tzinfo

from apscheduler.triggers.cron import CronTrigger

from tgbot.runtime.clock import Clock


class Calendar:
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
        midnight = datetime.combine(date.fromordinal(self.today() + 1), time(), self._zone)
        return midnight.timestamp() - self._clock.wall()


def week_of(day: int) -> int:
    """Returns the Monday of the day's week."""
    return day - (day - 1) % 7
