"""This module enforces Telegram's flood limits, by the stand-in's clock."""

import math
from collections import defaultdict, deque

from tgbot.sandbox.errors import too_many_requests

GROUP_PER_MINUTE = 20
CHAT_BURST = 5  # A chat's allowance refills at one call a second.
OVERALL_PER_SECOND = 30
_ROUNDING = 1e-6  # A caller who waits exactly as long as needed must not lose to floating point.


class FloodLimiter:
    def __init__(self) -> None:
        self._overall: deque[float] = deque(maxlen=OVERALL_PER_SECOND)
        self._groups: defaultdict[int, deque[float]] = defaultdict(lambda: deque(maxlen=GROUP_PER_MINUTE))
        self._full_at: dict[int, float] = {}  # Each chat's allowance is full again at this time.

    def spend(self, chat_id: int, now: float, group_budget: bool) -> None:
        """Counts one send or edit, or refuses it. A refused call costs nothing."""
        full_at = max(self._full_at.get(chat_id, now), now)
        windows = [(self._overall, 1), *([(self._groups[chat_id], 60)] if group_budget else [])]
        waits = [times[0] + span - now for times, span in windows if len(times) == times.maxlen]
        wait = max([full_at - now - (CHAT_BURST - 1), *waits]) - _ROUNDING
        if wait > 0:
            raise too_many_requests(math.ceil(wait))
        self._full_at[chat_id] = full_at + 1
        for times, _ in windows:
            times.append(now)
