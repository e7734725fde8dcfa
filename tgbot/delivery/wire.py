"""Calls to Telegram that outlast its passing troubles."""

import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from itertools import count
from typing import Any, TypeVar

from aiogram import Bot
from aiogram.exceptions import (
    ClientDecodeError,
    TelegramAPIError,
    TelegramNetworkError,
    TelegramRetryAfter,
    TelegramServerError,
)
from aiogram.methods import AnswerCallbackQuery, DeleteMessage, EditMessageReplyMarkup, TelegramMethod

from tgbot.clock import Clock
from tgbot.delivery.pacer import Pacer
from tgbot.screens import text

log = logging.getLogger(__name__)
T = TypeVar("T")
PASSING = (TelegramRetryAfter, TelegramServerError, TelegramNetworkError, ClientDecodeError)
"""A proxy's error page arrives as a `ClientDecodeError`."""
FAILURES = (TelegramAPIError, ClientDecodeError)
LONGEST_BACKOFF = 30
TRIES = 5
"""For what is not stored, and soon stops mattering."""
REMEMBERED_WITHDRAWALS = 2000
ALERT_FROM = 90
"""A longer toast would fade before it is read."""


def says(error: Exception, *phrases: str) -> bool:
    return isinstance(error, TelegramAPIError) and any(phrase in error.message for phrase in phrases)


class Wire:
    def __init__(self, bot: Bot, pacer: Pacer, clock: Clock) -> None:
        self.bot, self.pacer, self._clock = bot, pacer, clock
        self.username = ""
        self._withdrawn: OrderedDict[tuple[int, int], None] = OrderedDict()

    def link(self, payload: str, kind: str = "start") -> str:
        return f"https://t.me/{self.username}?{kind}={payload}"

    async def back_off(self, error: Exception, failures: int, lane: Hashable | None = None) -> None:
        seconds: float = min(LONGEST_BACKOFF, 2 ** min(failures, 10) / 2)
        if isinstance(error, TelegramRetryAfter):
            seconds = error.retry_after
            if lane is not None:
                self.pacer.hold(lane, seconds)
        log.warning("%s; trying again in %g s", type(error).__name__, seconds)
        await self._clock.sleep(seconds)

    async def insist(
        self,
        call: Callable[[], Awaitable[T]],
        lane: Hashable | None,
        *,
        tries: int | None = TRIES,
        can_wait: bool = True,
    ) -> T:
        """Make the call in the lane's turn, again and again through passing troubles. Other refusals are raised."""
        for failures in count():
            try:
                if lane is None:
                    return await call()
                async with self.pacer.turn(lane, lambda: can_wait):
                    return await call()
            except PASSING as error:
                if failures + 1 == tries:
                    raise
                await self.back_off(error, failures, lane)
        raise AssertionError

    async def send(self, method: TelegramMethod[T], lane: Hashable | None) -> T | None:
        """For what the game can do without: None if it did not arrive."""
        try:
            return await self.insist(lambda: self.bot(method), lane)
        except FAILURES as error:
            log.info("%s was not delivered: %s", method.__api_method__, type(error).__name__)
            return None

    def has_withdrawn(self, chat_id: int, message_id: int) -> bool:
        """A tap can still arrive from a message that the bot has just taken back."""
        return (chat_id, message_id) in self._withdrawn

    def withdraw(self, chat_id: int, message_id: int) -> Coroutine[Any, Any, None]:
        """Delete a message that a newer one replaces. It counts as gone from this call on, not from the await."""
        self._withdrawn[chat_id, message_id] = None
        if len(self._withdrawn) > REMEMBERED_WITHDRAWALS:
            self._withdrawn.popitem(last=False)
        return self._delete(chat_id, message_id)

    async def _delete(self, chat_id: int, message_id: int) -> None:
        try:
            await self.insist(lambda: self.bot(DeleteMessage(chat_id=chat_id, message_id=message_id)), None)
        except FAILURES as error:
            # One too old to delete at least loses its buttons.
            if says(error, "can't be deleted"):
                await self.send(EditMessageReplyMarkup(chat_id=chat_id, message_id=message_id), chat_id)

    async def answer(self, query_id: str, toast: str | None = None, url: str | None = None) -> None:
        toast = text.clip(toast, text.TOAST_LIMIT) if toast else None
        alert = bool(toast and len(toast) > ALERT_FROM) or None
        await self.send(AnswerCallbackQuery(callback_query_id=query_id, text=toast, show_alert=alert, url=url), None)
