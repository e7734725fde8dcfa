"""An update whose handler must wait for something is put off here, so that nobody else waits.

The handler raises `MustWaitError` before it has done anything. The wait happens in the background, and then the update
is handled again from the start. That person's later updates queue behind it. Telegram counts them all as delivered, so
they are stored meanwhile.
"""

import sqlite3
from collections import deque
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from aiogram import Dispatcher
from aiogram.types import TelegramObject, Update

from tgbot.handlers.repeats import Handler
from tgbot.services import Services


class MustWaitError(Exception):
    def __init__(self, subject: Hashable, wait: Callable[[], Awaitable[None]]) -> None:
        self.subject, self.wait = subject, wait


@dataclass
class _Queue:
    updates: deque[Update] = field(default_factory=deque)
    served: dict[Hashable, set[int]] = field(default_factory=dict)
    """Each subject maps to the updates that had come when its last wait began. One wait serves them all."""


_QUEUE = ContextVar[_Queue | None]("queue", default=None)


def wait_once(subject: Hashable, wait: Callable[[], Awaitable[None]]) -> None:
    """Puts off the update that is being handled, unless it has had this wait already."""
    queue = _QUEUE.get()
    if queue is None or queue.updates[0].update_id not in queue.served.get(subject, ()):
        raise MustWaitError(subject, wait)


class Waiting:
    def __init__(self, services: Services, dispatcher: Dispatcher) -> None:
        self._services, self._dispatcher = services, dispatcher
        self._queues: dict[int, _Queue] = {}

    def resume(self) -> None:
        """Takes up what was waiting when the bot last stopped."""
        for user_id, json in self._services.store.waiting_updates.all():
            self._enqueue(user_id, Update.model_validate_json(json, context={"bot": self._services.telegram.bot}))

    async def middleware(self, handler: Handler, update: TelegramObject, data: dict[str, Any]) -> None:
        assert isinstance(update, Update)
        user_id = user.id if (user := data.get("event_from_user")) else 0
        queue: _Queue | None = data.get("queue")
        while queue or user_id not in self._queues:
            try:
                await handler(update, data)
                return
            except MustWaitError as error:
                if queue is None:
                    break
                queue.served[error.subject] = {it.update_id for it in queue.updates}
                await error.wait()
        json = update.model_dump_json(exclude_unset=True, by_alias=True)
        self._services.store.waiting_updates.add(update.update_id, user_id, json)
        self._services.flusher.note_commit()
        self._enqueue(user_id, update)

    def _enqueue(self, user_id: int, update: Update) -> None:
        if user_id not in self._queues:
            self._services.tasks.spawn(self._work(user_id))
        self._queues.setdefault(user_id, _Queue()).updates.append(update)

    async def _work(self, user_id: int) -> None:
        services, queue = self._services, self._queues[user_id]
        _QUEUE.set(queue)
        try:
            while queue.updates:
                await self._dispatcher.feed_update(services.telegram.bot, queue.updates[0], queue=queue)
                with suppress(sqlite3.Error):  # At the next start it is dropped as a repeat.
                    services.store.waiting_updates.remove(queue.updates.popleft().update_id)
                services.flusher.note_commit()
        finally:
            del self._queues[user_id]


async def read_large_uploads(handler: Handler, update: TelegramObject, data: dict[str, Any]) -> None:
    """An upload stored before the limit on size can take a second to read. An update that may need one waits for a
    thread to read it. Updates that do not need it go ahead."""
    services: Services = data["services"]
    # A person's id is that of their private chat.
    chat_ids = [it.id for it in (data.get("event_chat"), data.get("event_from_user")) if it]
    if services.library.unread_for(*chat_ids):
        raise MustWaitError("large uploads", lambda: services.library.read_aside(*chat_ids))
    await handler(update, data)
