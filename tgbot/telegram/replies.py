"""Replies to people's messages are not stored. Each chat has a short queue of them, in which equal ones merge."""

import asyncio
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from aiogram.methods import SendMessage

from tgbot.runtime.clock import Clock
from tgbot.runtime.tasks import Tasks
from tgbot.telegram.calling import API_ERRORS, Telegram
from tgbot.telegram.pacer import TooLateError

MOST_WAITING = 8
"""When one more reply than this waits in a chat, the oldest is dropped."""
STALE_SECONDS = 60


@dataclass(eq=False)
class _Reply:
    draw: Callable[[], SendMessage]
    asked_at: float
    task: "asyncio.Task[None]" = field(init=False)


class Replies:
    def __init__(self, telegram: Telegram, tasks: Tasks, clock: Clock) -> None:
        self._telegram, self._tasks, self._clock = telegram, tasks, clock
        self._queues: dict[int, dict[Hashable, _Reply]] = {}
        self._order: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def send(self, chat_id: int, subject: Hashable, draw: Callable[[], SendMessage]) -> None:
        """Of the waiting replies with one `subject`, only the newest is sent. It is drawn when its turn comes."""
        queue = self._queues.setdefault(chat_id, {})
        if waiting := queue.get(subject):
            waiting.draw, waiting.asked_at = draw, self._clock.now()
            return
        if len(queue) == MOST_WAITING:
            queue.pop(next(iter(queue))).task.cancel()
        reply = queue[subject] = _Reply(draw, self._clock.now())
        reply.task = self._tasks.spawn(self._deliver(chat_id, subject, reply))

    async def _deliver(self, chat_id: int, subject: Hashable, reply: _Reply) -> None:
        async def call() -> None:
            self._leave_queue(chat_id, subject, reply)
            await self._telegram.bot(reply.draw())

        try:
            await self._telegram.pacer.wait_to_repeat(chat_id, subject)
            async with self._order.setdefault(chat_id, asyncio.Lock()):
                while True:
                    asked_at = reply.asked_at
                    try:
                        return await self._telegram.call_with_retries(call, chat_id, until=asked_at + STALE_SECONDS)
                    except TooLateError:
                        # A reply that was asked for again meanwhile has its whole time anew.
                        if reply.asked_at == asked_at:
                            return None
        except API_ERRORS:
            pass
        finally:
            self._leave_queue(chat_id, subject, reply)

    def _leave_queue(self, chat_id: int, subject: Hashable, reply: _Reply) -> None:
        if (queue := self._queues.get(chat_id, {})).get(subject) is reply:
            del queue[subject]
            if not queue:
                del self._queues[chat_id]
