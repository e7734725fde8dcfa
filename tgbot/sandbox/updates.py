"""An update stays in this queue until the bot has received and then confirmed it."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from tgbot.sandbox.errors import ApiError
from tgbot.sandbox.model import TAP_LIFETIME, Json
from tgbot.sandbox.waiting import Signal

MESSAGE_LIFETIME = 24 * 3600
_OTHER_POLLER = "Conflict: terminated by other getUpdates request; make sure that only one bot instance is running"


@dataclass(slots=True, eq=False)
class Pending:
    id: int
    body: Json
    expires: float
    delivered: bool = False


class Updates:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.clock = clock
        self.pending: list[Pending] = []
        self.allowed: list[str] = []
        self.changed = Signal()
        # As in Telegram, ids start anywhere: a bot that remembers an earlier run must not take them for repeats.
        self.next_id = random.randrange(10**8, 9 * 10**8)
        self._poller = 0
        self._conflict: str | None = None

    def push(self, kind: str, payload: Json) -> None:
        if self.allowed and kind not in self.allowed:
            return
        body = {"update_id": self.next_id, kind: payload}
        self.next_id += 1
        self.queue(body)

    def keep(self, wanted: Callable[[Pending], bool]) -> None:
        before = len(self.pending)
        self.pending = [update for update in self.pending if wanted(update)]
        if len(self.pending) != before:
            self.changed.fire()

    def expire(self) -> None:
        now = self.clock()
        self.keep(lambda update: update.expires >= now)

    def interrupt(self, conflict: str | None) -> None:
        """Ends the long poll in progress, with a 409 if `conflict` gives a reason, and otherwise with no updates."""
        self._poller += 1
        self._conflict = conflict
        self.changed.fire()

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        self.interrupt(_OTHER_POLLER)
        poller = self._poller
        # A repeated update is below the offset from the start, so only what was handed out is confirmed.
        now = self.clock()
        self.keep(lambda update: update.expires >= now and not (update.delivered and update.id < offset))
        if not self.pending and seconds > 0:
            await self.changed.within(seconds, lambda: self.pending or self._poller != poller)
            if self._poller != poller:
                if self._conflict:
                    raise ApiError(409, self._conflict)
                return []
        batch = self.pending[:limit]
        for update in batch:
            update.delivered = True
        return [update.body for update in batch]

    def queue(self, body: Json) -> None:
        lifetime = TAP_LIFETIME if "callback_query" in body else MESSAGE_LIFETIME
        self.pending.append(Pending(body["update_id"], body, self.clock() + lifetime))
        self.changed.fire()
