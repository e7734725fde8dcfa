"""This module makes calls to Telegram, and paces and retries them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from itertools import count
from math import inf
from typing import Any, TypeVar

from aiogram import Bot
from aiogram.exceptions import (
    ClientDecodeError,
    TelegramAPIError,
    TelegramNetworkError,
    TelegramRetryAfter,
    TelegramServerError,
)
from aiogram.methods import (
    AnswerCallbackQuery,
    DeleteEphemeralMessage,
    DeleteMessage,
    EditMessageReplyMarkup,
    GetChatAdministrators,
    GetChatMember,
    TelegramMethod,
)
from aiogram.types import ResultChatMemberUnion
from cachetools import LRUCache

from locales import Locale, locale
from tgbot.runtime.clock import Clock
from tgbot.telegram import text
from tgbot.telegram.pacer import Pacer, Priority
from tgbot.telegram.server import Server

log = logging.getLogger(__name__)
T = TypeVar("T")
TRANSIENT_ERRORS = (TelegramRetryAfter, TelegramServerError, TelegramNetworkError, ClientDecodeError)
"""A proxy's error page arrives as a `ClientDecodeError`."""
API_ERRORS = (TelegramAPIError, ClientDecodeError)
PLACE_IS_GONE = (
    "message thread not found",
    "TOPIC_DELETED",
    "message to be replied not found",
    "message to reply not found",
    "replied message not found",
)
"""Servers of different ages word the loss of a post in three ways."""
LONGEST_BACKOFF = 30
TRIES = 5
"""A call that is not stored is tried this many times, and not for ever."""
REMEMBERED_DELETIONS = 2000
ALERT_FROM = 90
"""A longer toast would fade before it is read."""


def error_mentions(error: Exception, *phrases: str) -> bool:
    return isinstance(error, TelegramAPIError) and any(phrase in error.message for phrase in phrases)


def back_off_seconds(error: Exception, failures: int) -> float:
    if isinstance(error, TelegramRetryAfter):
        return error.retry_after
    return min(LONGEST_BACKOFF, 2.0 ** min(failures, 10) / 2)


class Telegram:
    def __init__(self, bot: Bot, server: Server, pacer: Pacer, clock: Clock) -> None:
        self.bot, self.server, self.pacer, self._clock = bot, server, pacer, clock
        self._deleted = LRUCache[tuple[int, int], None](REMEMBERED_DELETIONS)

    def words(self, language: str | None, chat_id: int) -> Locale:
        """Returns the catalogue for a text that no screen draws."""
        return locale(language).in_chat(self.server.username, group=chat_id < 0)

    async def back_off(self, error: Exception, failures: int, destination: Hashable | None = None) -> None:
        seconds = back_off_seconds(error, failures)
        if isinstance(error, TelegramRetryAfter) and destination is not None:
            self.pacer.block(destination, seconds)
        # `FailureLog` has already logged a failed call.
        if not isinstance(error, API_ERRORS):
            log.warning("%s; trying again in %g s", type(error).__name__, seconds)
        await self._clock.sleep(seconds)

    async def wait_until(self, moment: Callable[[], float]) -> None:
        """Waits for a time on the clock that may be put off meanwhile."""
        while (left := moment() - self._clock.now()) > 0:
            await self._clock.sleep(left)

    async def call_with_retries(
        self,
        call: Callable[[], Awaitable[T]],
        destination: Hashable | None,
        *,
        tries: int | None = TRIES,
        priority: Priority = Priority.ANSWER,
        until: float = inf,
    ) -> T:
        """Transient errors are retried, and others raised. With no `destination` the call is not paced.
        One that is still waiting for its turn at `until`, by the clock, raises `TooLateError`."""
        for failures in count():
            try:
                if destination is None:
                    return await call()
                async with self.pacer.turn(destination, lambda: priority, until):
                    return await call()
            except TRANSIENT_ERRORS as error:
                if failures + 1 == tries:
                    raise
                await self.back_off(error, failures, destination)
        raise AssertionError

    async def try_send(self, method: TelegramMethod[T], destination: Hashable | None) -> T | None:
        """Makes a call that the game can do without, and returns None if it failed."""
        try:
            return await self.call_with_retries(lambda: self.bot(method), destination)
        except API_ERRORS:
            return None

    async def member(self, chat_id: int, user_id: int, *, within: float) -> ResultChatMemberUnion | None:
        """Asks once, and returns None if Telegram does not say in time: it owes an answer only to an admin bot."""

        async def expire() -> None:
            await self._clock.sleep(within)
            limit.reschedule(0)

        timer = asyncio.create_task(expire())
        try:
            async with asyncio.timeout(None) as limit:
                return await self.bot(GetChatMember(chat_id=chat_id, user_id=user_id))
        except (*API_ERRORS, TimeoutError):
            return None
        finally:
            timer.cancel()

    async def is_among_admins(self, chat_id: int, user_id: int) -> bool | None:
        """Returns None if Telegram would not say."""
        admins = await self.try_send(GetChatAdministrators(chat_id=chat_id), None)
        return None if admins is None else any(admin.user.id == user_id for admin in admins)

    def has_deleted(self, chat_id: int, message_id: int) -> bool:
        """A tap can still arrive from a message that the bot has just deleted."""
        return (chat_id, message_id) in self._deleted

    def delete_replaced(self, chat_id: int, message_id: int) -> Coroutine[Any, Any, None]:
        """Deletes a message that a newer one replaces. It counts as gone from this call on, not from the await."""
        self._deleted[chat_id, message_id] = None
        return self._delete(chat_id, message_id)

    async def _delete(self, chat_id: int, message_id: int) -> None:
        try:
            await self.call_with_retries(lambda: self.bot(DeleteMessage(chat_id=chat_id, message_id=message_id)), None)
        except API_ERRORS as error:
            # One too old to delete at least loses its buttons.
            if error_mentions(error, "can't be deleted"):
                await self.try_send(EditMessageReplyMarkup(chat_id=chat_id, message_id=message_id), chat_id)

    async def delete_ephemeral(self, chat_id: int, user_id: int, message_id: int) -> None:
        method = DeleteEphemeralMessage(chat_id=chat_id, receiver_user_id=user_id, ephemeral_message_id=message_id)
        await self.try_send(method, None)

    async def answer(
        self, query_id: str, toast: str | None = None, url: str | None = None, *, alert: bool = False
    ) -> None:
        """A long toast, or an `alert`, stays on the screen until it is dismissed."""
        toast = text.clip(toast, text.TOAST_LIMIT) if toast else None
        stays = alert or len(toast or "") > ALERT_FROM or None
        await self.try_send(
            AnswerCallbackQuery(callback_query_id=query_id, text=toast, show_alert=stays, url=url), None
        )
