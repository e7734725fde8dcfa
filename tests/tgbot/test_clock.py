from tests.support.clock import FakeClock
from tgbot.runtime.clock import Uptime


class SettableClock(FakeClock):
    skew = 0

    def wall(self):
        return self.time + self.skew


def test_setting_the_systems_time_moves_no_deadline():
    clock = SettableClock()
    uptime = Uptime(clock, None)
    uptime.end_outage("stopped")
    due = uptime.now() + 60
    for clock.skew in (3600, -3600):
        assert due - uptime.now() == 60
        assert uptime.on_the_wall(due) == clock.wall() + 60
