"""A double tap's second half comes too soon to be meant for the screen that it lands on. This module spots it."""

from math import inf

from cachetools import TTLCache

from tgbot.runtime.clock import Clock

DOUBLE_TAP_SECONDS = 0.8
"""A double tap's halves are at most half a second apart, and the network may add to that."""


class RecentTaps:
    def __init__(self, clock: Clock) -> None:
        self._taps = TTLCache[tuple[int, int], None, float](inf, DOUBLE_TAP_SECONDS, clock.now)

    def is_recent(self, chat_id: int, user_id: int) -> bool:
        return (chat_id, user_id) in self._taps

    def add(self, chat_id: int, user_id: int) -> None:
        self._taps[chat_id, user_id] = None
