"""The pacer keeps the bot inside Telegram's flood limits, and decides whose call goes next.

Every paced call waits in one line. It may go once three buckets allow it: its destination's, its chat's and the one
for all chats. Of the calls that may go, the most pressing goes first, and a waiting call reserves nothing, so it never
keeps a more pressing one back. Within a group, only the card may spend the last few calls of the burst.
"""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from enum import Enum
from math import ceil, inf
from typing import NamedTuple

from tgbot.runtime.clock import Clock
from tgbot.runtime.tasks import Tasks


class Rate(NamedTuple):
    burst: int
    interval: float


class Priority(Enum):
    """A call takes its place in line as if it had come this many seconds later, so only `SPARE` can wait for ever."""

    MOVE = 0
    """This is for a group's card that its players wait for."""
    SOLO_MOVE = 60
    ANSWER = 65
    """This is for a reply, a panel, or the first card of a solo game."""
    POST = 70
    """A person's long text or picture waits until the group can afford the card after it too."""
    DIGEST = 600
    SPARE = inf
    """A picture or a file waits while any chat has something else to send."""


GROUP = Rate(4, 3.8)
"""This is at most 4 + 60 / 3.8 < 20 calls in any minute, spread so that a table never stalls for long."""
PRIVATE = Rate(4, 1.0)
OVERALL_BURST = 3
EXTRAS = Rate(5, 10.0)
"""One person may set off this much that is not a move: menus on the shared card, replies, posts and pictures."""
SPECTATORS = 0
"""While a game goes on in a group, all who are not playing it share the extras of this user id."""
SPECTATORS_EXTRAS = Rate(4, 20.0)
REPEATS = Rate(2, 15.0)
"""A chat gets the same reply no more often than this."""
RESERVE = 2
BUSY_SHARE = 0.6
"""Above this share of the overall rate, over `BUSY_SECONDS`, a second call for each new scene would build a queue."""
BUSY_SECONDS = 10
_GROUP_RESERVES = {Priority.MOVE: 0, Priority.POST: GROUP.burst - 1}
_SWEEP_AT = 4096
_SLACK = 1e-4


class TooLateError(Exception):
    """The call's turn did not come while it was still worth making."""


@dataclass(slots=True)
class Bucket:
    rate: Rate
    full_at: float = 0

    def wait(self, now: float, reserve: int = 0) -> float:
        """Returns the seconds until it allows a call with `reserve` more to spare."""
        wait = self.full_at - (self.rate.burst - 1 - reserve) * self.rate.interval - now
        return wait if wait > _SLACK else 0

    def take(self, now: float) -> None:
        self.full_at = max(self.full_at, now) + self.rate.interval


@dataclass(slots=True, eq=False)
class Turn:
    """A turn is a place in line, and then the right to make one call."""

    destination: Hashable
    """This is a chat's id, or a group's id and a person's for that person's ephemeral messages."""
    priority: Callable[[], Priority]
    since: float
    until: float
    come: "asyncio.Future[None]"
    spent: bool = True
    """The caller clears this if there turns out to be nothing to send."""


class Pacer:
    def __init__(self, clock: Clock, tasks: Tasks, rate: float, *, enabled: bool) -> None:
        """`rate` is in calls a second, over all chats."""
        self._clock, self._tasks, self.enabled = clock, tasks, enabled
        self._overall = Bucket(Rate(OVERALL_BURST, 1 / rate))
        self._recent_calls: deque[float] = deque(maxlen=ceil(rate * BUSY_SECONDS * BUSY_SHARE))
        self._buckets: dict[Hashable, Bucket] = {}
        self._sweep_at = _SWEEP_AT
        self._line: dict[Turn, None] = {}
        self._calling: dict[Hashable, Turn] = {}
        self._server: asyncio.Task[None] | None = None
        self._server_sleeps = False

    # Buckets

    def _bucket(self, key: Hashable, rate: Rate) -> Bucket:
        if key not in self._buckets:
            if len(self._buckets) >= self._sweep_at:
                now = self._clock.now()
                self._buckets = {key: bucket for key, bucket in self._buckets.items() if bucket.full_at > now}
                self._sweep_at = max(_SWEEP_AT, 2 * len(self._buckets))
            self._buckets[key] = Bucket(rate)
        return self._buckets[key]

    def _destination_bucket(self, destination: Hashable) -> Bucket:
        return self._bucket(destination, GROUP if isinstance(destination, int) and destination < 0 else PRIVATE)

    def _chat_bucket(self, destination: Hashable) -> Bucket:
        """Each person's ephemeral messages are paced apart, but share the chat's one call a second with its card."""
        return self._bucket(("chat", destination[0] if isinstance(destination, tuple) else destination), PRIVATE)

    def _own_wait(self, destination: Hashable, priority: Priority, now: float) -> float:
        """Returns how long a call would wait if no other chat had anything to send."""
        own, chat = self._destination_bucket(destination), self._chat_bucket(destination)
        if priority is Priority.SPARE:
            return max(bucket.wait(now, RESERVE) for bucket in (own, chat, self._overall))
        reserve = _GROUP_RESERVES.get(priority, RESERVE) if own.rate is GROUP else 0
        return max(own.wait(now, reserve), chat.wait(now, isinstance(destination, tuple)))

    # What callers may ask

    def lag(self, destination: Hashable, priority: Priority = Priority.MOVE) -> float:
        """Returns how long a call of this priority would wait for its destination's own limit."""
        bucket = self._destination_bucket(destination)
        return bucket.wait(self._clock.now(), _GROUP_RESERVES.get(priority, RESERVE) if bucket.rate is GROUP else 0)

    def backlog(self, priority: Priority) -> float:
        """Returns how long a call of this priority would wait behind those for other chats."""
        return self._ready_calls(priority) * self._overall.rate.interval

    def _ready_calls(self, least: Priority) -> int:
        now, priorities = self._clock.now(), ((turn.destination, turn.priority()) for turn in self._line)
        return sum(it.value <= least.value and not self._own_wait(where, it, now) for where, it in priorities)

    def is_tight(self, chat_id: int) -> bool:
        """Tells, during a chat's turn, whether a second call for one move would keep it or another chat waiting."""
        now, recent = self._clock.now(), self._recent_calls
        is_busy = len(recent) == recent.maxlen and recent[0] > now - BUSY_SECONDS
        # The chat's own bucket has counted this call already, and the destination's has not.
        is_last = self._destination_bucket(chat_id).wait(now, 1) > 0 or self._chat_bucket(chat_id).wait(now) > 0
        return is_busy or is_last or self._ready_calls(Priority.ANSWER) > OVERALL_BURST

    def allow_extra(self, chat_id: int, user_id: int) -> bool:
        """Tells whether this person is still within `EXTRAS` there. If so, this call counts as one."""
        if not self.enabled:
            return True
        rate = PRIVATE if chat_id > 0 else SPECTATORS_EXTRAS if user_id == SPECTATORS else EXTRAS
        bucket, now = self._bucket(("extras", chat_id, user_id), rate), self._clock.now()
        if bucket.wait(now):
            return False
        bucket.take(now)
        return True

    async def wait_to_repeat(self, chat_id: int, reply: Hashable) -> None:
        if self.enabled:
            if wait := self._bucket(("repeats", chat_id, reply), REPEATS).wait(self._clock.now()):
                await self._clock.sleep(wait)
            self._bucket(("repeats", chat_id, reply), REPEATS).take(self._clock.now())

    def block(self, destination: Hashable, seconds: float) -> None:
        """After a 429, no call goes there for this long."""
        if self.enabled:
            bucket = self._destination_bucket(destination)
            bucket.full_at = self._clock.now() + seconds + (bucket.rate.burst - 1) * bucket.rate.interval

    # The line

    @asynccontextmanager
    async def turn(
        self, destination: Hashable, priority: Callable[[], Priority], until: float = inf
    ) -> AsyncIterator[Turn]:
        """Waits for the right to make one call, and raises `TooLateError` if the clock reaches `until` first."""
        turn = Turn(destination, priority, self._clock.now(), until, asyncio.get_running_loop().create_future())
        if not self.enabled:
            yield turn
            return
        try:
            await self._wait_in_line(turn)
            yield turn
        finally:
            if self._calling.get(destination) is turn:
                del self._calling[destination]
                if turn.spent:
                    # It counts from its end, since that is the latest at which Telegram can have counted it.
                    self._destination_bucket(destination).take(self._clock.now())
                self.reconsider()

    async def _wait_in_line(self, turn: Turn) -> None:
        self._line[turn] = None
        self.reconsider()
        try:
            await turn.come
        finally:
            self._line.pop(turn, None)

    def reconsider(self) -> None:
        """Looks at the line again. Call it when a waiting call's priority has risen."""
        if self._server and self._server_sleeps:
            self._server.cancel()
        elif self._server and not self._server.done():
            return
        self._server_sleeps, self._server = False, self._tasks.spawn(self._serve()) if self._line else None

    async def _serve(self) -> None:
        while (pause := self._let_through()) < inf:
            self._server_sleeps = True
            await self._clock.sleep(pause)
        self._server_sleeps = False

    def _let_through(self) -> float:
        """Starts every call that may go now, and returns the seconds until the line needs another look."""
        now, pause = self._clock.now(), inf
        for turn in [turn for turn in self._line if turn.until <= now or turn.come.done()]:
            del self._line[turn]
            if not turn.come.done():
                turn.come.set_exception(TooLateError())
        if self._line and (wait := self._overall.wait(now)):
            return wait
        for turn in sorted(self._line, key=lambda turn: turn.since + turn.priority().value):
            if wait := self._overall.wait(now):
                return wait
            wait = inf if turn.destination in self._calling else self._own_wait(turn.destination, turn.priority(), now)
            if wait:
                pause = min(pause, wait, turn.until - now)
            else:
                self._start(turn, now)
        return pause

    def _start(self, turn: Turn, now: float) -> None:
        del self._line[turn]
        self._overall.take(now)
        self._chat_bucket(turn.destination).take(now)
        if turn.priority() is Priority.SPARE:
            # An upload may hang, and its chat must not wait for it.
            self._destination_bucket(turn.destination).take(now)
        else:
            self._calling[turn.destination] = turn
            self._recent_calls.append(now)
        turn.come.set_result(None)
