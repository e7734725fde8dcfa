"""One deed can arrive twice, and this module spots the repeat. Telegram sends an update again if the bot stops before
confirming it. A double tap's second half comes too soon to be meant for the screen that it lands on."""

import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from math import inf
from typing import Any

from aiogram.types import TelegramObject, Update
from cachetools import TTLCache

from tgbot.handlers.messages import answer
from tgbot.runtime.clock import Clock
from tgbot.services import Services

Handler = Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]]
DOUBLE_TAP_SECONDS = 0.8
"""A double tap's halves are at most half a second apart, and the network may add to that."""


async def drop_repeats(handler: Handler, update: TelegramObject, data: dict[str, Any]) -> None:
    assert isinstance(update, Update)
    services: Services = data["services"]
    if update.update_id not in services.store.seen_updates:
        await handler(update, data)
        _mark_seen(services, update)
    elif update.callback_query:
        answer(services, update.callback_query)


def _mark_seen(services: Services, update: Update) -> None:
    """Marks an update that made no move, so that what was refused once cannot succeed when it comes again. A move marks
    its update in its own transaction. A group's chatter, which a bot with admin rights hears, is not worth a write."""
    message = update.message or update.edited_message
    if message and message.chat.id < 0 and not (message.text or "").startswith("/") and not message.left_chat_member:
        return
    with suppress(sqlite3.Error):
        if update.update_id not in services.store.seen_updates:
            services.store.seen_updates.add(update.update_id, services.uptime.now())


class RecentTaps:
    def __init__(self, clock: Clock) -> None:
        self._taps = TTLCache[tuple[int, int], None, float](inf, DOUBLE_TAP_SECONDS, clock.now)

    def is_recent(self, chat_id: int, user_id: int) -> bool:
        return (chat_id, user_id) in self._taps

    def add(self, chat_id: int, user_id: int) -> None:
        self._taps[chat_id, user_id] = None
