"""Keeps the bot inside Telegram's flood limits, and one person inside their share of a table's."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from tgbot.clock import Clock


class Rate(NamedTuple):
    burst: int
    interval: float


class Priority(Enum):
    MOVE = auto()
    """A card that its table waits for."""
    ANSWER = auto()
    """It leaves a group's reserve alone."""
    SPARE = auto()
    """Pictures, files and tidying up. They also wait while any other chat has something to send."""


GROUP = Rate(4, 3.8)
"""At most 4 + 60 / 3.8 < 20 in any minute, and spread so that a table never stalls for long."""
PRIVATE = Rate(4, 1.0)
OVERALL_BURST = 3
EXTRAS = Rate(5, 10.0)
"""What one person may set off that is not a move: menus on the shared card, replies to commands, pictures."""
SLOW_DOWN_NOTICES = Rate(1, 10.0)
RESERVE = 2
"""Messages of a group's burst that only its card may use."""
BUSY_SHARE = 0.6
"""Of the overall rate, averaged over `BUSY_SECONDS`. Above it, a second call for each new scene would build a queue."""
BUSY_SECONDS = 10
_SWEEP_AT = 4096
_SLACK = 1e-4
_SPARE_POLL_SECONDS = 0.25


@dataclass(slots=True)
class Bucket:
    rate: Rate
    full_at: float = 0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    users: int = 0

    def wait(self, now: float, reserve: int = 0) -> float:
        wait = self.full_at - (self.rate.burst - 1 - reserve) * self.rate.interval - now
        return wait if wait > _SLACK else 0

    def take(self, now: float) -> None:
        self.full_at = max(self.full_at, now) + self.rate.interval


@dataclass(slots=True)
class Turn:
    spent: bool = True
    """Its holder clears this if there turns out to be nothing to send."""


class Pacer:
    def __init__(self, clock: Clock, rate: float, *, enabled: bool) -> None:
        """`rate` is in calls a second, over all chats."""
        self._clock, self._enabled = clock, enabled
        self._overall = Bucket(Rate(OVERALL_BURST, 1 / rate))
        self._recent_calls: deque[float] = deque(maxlen=ceil(rate * BUSY_SECONDS * BUSY_SHARE))
        self._buckets: dict[Hashable, Bucket] = {}
        self._sweep_at = _SWEEP_AT

    def _bucket(self, key: Hashable, rate: Rate) -> Bucket:
        if key not in self._buckets:
            if len(self._buckets) >= self._sweep_at:
                now = self._clock.now()
                self._buckets = {k: b for k, b in self._buckets.items() if b.users or b.full_at > now}
                self._sweep_at = max(_SWEEP_AT, 2 * len(self._buckets))
            self._buckets[key] = Bucket(rate)
        return self._buckets[key]

    def _bucket_of(self, destination: Hashable) -> Bucket:
        """A chat's id, or any other key for what is paced like a private chat."""
        return self._bucket(destination, GROUP if isinstance(destination, int) and destination < 0 else PRIVATE)

    def lag(self, destination: Hashable) -> float:
        """How long the next message there would wait."""
        return self._bucket_of(destination).wait(self._clock.now()) if self._enabled else 0

    def backlog(self) -> float:
        """How long a message would wait behind those for other chats."""
        return self._overall.users * self._overall.rate.interval

    def is_tight(self, chat_id: int) -> bool:
        """Whether a second call for one move would keep this chat or another waiting. Asked during the chat's turn."""
        now, recent = self._clock.now(), self._recent_calls
        is_busy = len(recent) == recent.maxlen and recent[0] > now - BUSY_SECONDS
        return is_busy or self._overall.users > OVERALL_BURST or self._bucket_of(chat_id).wait(now, 1) > 0

    def allow_extra(self, chat_id: int, user_id: int) -> bool:
        """Whether this person is still within `EXTRAS` there. If so, this call counts as one."""
        if not self._enabled:
            return True
        bucket, now = self._bucket(("extras", chat_id, user_id), EXTRAS if chat_id < 0 else PRIVATE), self._clock.now()
        if bucket.wait(now):
            return False
        bucket.take(now)
        return True

    async def wait_to_warn(self, chat_id: int, user_id: int) -> None:
        """Until this person may be told again that they are past `EXTRAS` there."""
        bucket = self._bucket(("notices", chat_id, user_id), SLOW_DOWN_NOTICES)
        async with self._ready(bucket, lambda: 0):
            bucket.take(self._clock.now())

    def hold(self, destination: Hashable, seconds: float) -> None:
        """After a 429: no call goes there for this long."""
        if self._enabled:
            bucket = self._bucket_of(destination)
            bucket.full_at = self._clock.now() + seconds + (bucket.rate.burst - 1) * bucket.rate.interval

    @asynccontextmanager
    async def turn(self, destination: Hashable, priority: Callable[[], Priority]) -> AsyncIterator[Turn]:
        """The right to make one call. Its priority may rise while it waits."""
        turn = Turn()
        if not self._enabled:
            yield turn
            return
        bucket = self._bucket_of(destination)
        # Each person's panels are paced apart, but share the chat's one message a second with its card.
        chat_id, reserve = (destination[0], 1) if isinstance(destination, tuple) else (destination, 0)
        if priority() is Priority.SPARE:
            await self._take_spare(destination, chat_id)
            yield turn
            return
        async with self._ready(bucket, lambda: RESERVE * (bucket.rate is GROUP and priority() is not Priority.MOVE)):
            chat = self._bucket(("chat", chat_id), PRIVATE)
            async with self._ready(chat, lambda: reserve), self._ready(self._overall, lambda: 0):
                chat.take(self._clock.now())
                self._overall.take(self._clock.now())
                self._recent_calls.append(self._clock.now())
            try:
                yield turn
            finally:
                if turn.spent:
                    # Counted at its end, since that is the latest at which Telegram can have counted it.
                    bucket.take(self._clock.now())

    async def _take_spare(self, destination: Hashable, chat_id: Hashable) -> None:
        """It holds no lock, here or during its call, so an upload that hangs keeps nobody waiting."""
        while True:
            now = self._clock.now()
            buckets = self._bucket_of(destination), self._bucket(("chat", chat_id), PRIVATE), self._overall
            wait = max(bucket.wait(now, RESERVE) for bucket in buckets)
            if not wait and not any(bucket.lock.locked() for bucket in buckets):
                for bucket in buckets:
                    bucket.take(now)
                return
            await self._clock.sleep(max(wait, _SPARE_POLL_SECONDS))

    @asynccontextmanager
    async def _ready(self, bucket: Bucket, reserve: Callable[[], int]) -> AsyncIterator[None]:
        """Waits until the bucket allows a call with `reserve()` more to spare, and holds its lock meanwhile. A caller
        with a reserve sleeps without the lock, so that callers with none can go first."""
        bucket.users += 1
        try:
            while True:
                async with bucket.lock:
                    while (wait := bucket.wait(self._clock.now(), spare := reserve())) and not spare:
                        await self._clock.sleep(wait)
                    if not wait:
                        yield
                        return
                await self._clock.sleep(min(wait, 1))
        finally:
            bucket.users -= 1
