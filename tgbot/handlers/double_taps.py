"""Notices a tap that follows the same person's last one too closely to be meant for the screen that it lands on."""

from collections import OrderedDict

from tgbot.clock import Uptime

DOUBLE_TAP_SECONDS = 0.8
"""A double tap's halves are at most half a second apart, and the network may add to that."""


class RecentTaps:
    def __init__(self, uptime: Uptime) -> None:
        self._uptime = uptime
        self._times: OrderedDict[tuple[int, int], float] = OrderedDict()

    def is_recent(self, chat_id: int, user_id: int) -> bool:
        self._drop_old()
        return (chat_id, user_id) in self._times

    def add(self, chat_id: int, user_id: int) -> None:
        self._drop_old()
        self._times[chat_id, user_id] = self._uptime.now()
        self._times.move_to_end((chat_id, user_id))

    def _drop_old(self) -> None:
        while self._times and next(iter(self._times.values())) <= self._uptime.now() - DOUBLE_TAP_SECONDS:
            self._times.popitem(last=False)
