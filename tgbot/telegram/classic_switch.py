"""This module notices that the Bot API server is an older one, and puts the running bot into classic mode."""

import asyncio
import logging
import re
from typing import Any, TypeVar

from aiogram import Bot
from aiogram.client.session.middlewares.base import BaseRequestMiddleware, NextRequestMiddlewareType
from aiogram.exceptions import TelegramBadRequest, TelegramNetworkError, TelegramServerError
from aiogram.methods import Response, SendMessage, TelegramMethod
from aiogram.types import Message

from tgbot.runtime.tasks import Tasks
from tgbot.telegram.calling import Telegram, error_mentions

log = logging.getLogger(__name__)
T = TypeVar("T")
_COUNTDOWN_TAG = re.compile(r"</?tg-time\b[^>]*>")
_BLANK = "…"
_ADDRESS = ("chat_id", "message_thread_id", "reply_parameters", "ephemeral_message_parameters")
_NO_EPHEMERAL = "the server has no ephemeral messages"


def _is_ephemeral(method: TelegramMethod[Any]) -> bool:
    return getattr(method, "ephemeral_message_parameters", None) is not None


class ClassicSwitch(BaseRequestMiddleware):
    """An older server posts an ephemeral message in public. So no server but Telegram's own is given one until it has
    kept a blank one private. One that cannot be sent is raised as a refusal, for which callers have a fallback."""

    def __init__(self, telegram: Telegram, tasks: Tasks, *, is_telegram: bool) -> None:
        self._server, self._telegram, self._tasks = telegram.server, telegram, tasks
        self._is_telegram = self._is_proven = is_telegram
        self._proving = asyncio.Lock()

    async def __call__(
        self, make_request: NextRequestMiddlewareType[T], bot: Bot, method: TelegramMethod[T]
    ) -> Response[T]:
        if not self._is_proven and _is_ephemeral(method):
            async with self._proving:
                if not self._is_proven:
                    await self._prove(make_request, bot, vars(method))
        try:
            return await self._send(make_request, bot, method)
        except (TelegramNetworkError, TelegramServerError):
            # The server that comes back may be another one.
            self._is_proven &= self._is_telegram or method.__api_method__ not in ("getUpdates", "getWebhookInfo")
            raise

    async def _prove(self, make_request: NextRequestMiddlewareType[Any], bot: Bot, fields: dict[str, Any]) -> None:
        blank = SendMessage(text=_BLANK, disable_notification=True, **{name: fields[name] for name in _ADDRESS})
        sent: Any = await self._send(make_request, bot, blank)
        self._is_proven, receiver = True, fields["ephemeral_message_parameters"].receiver_user_id
        self._tasks.spawn(self._telegram.delete_ephemeral(fields["chat_id"], receiver, sent.ephemeral_message_id))

    async def _send(
        self, make_request: NextRequestMiddlewareType[T], bot: Bot, method: TelegramMethod[T]
    ) -> Response[T]:
        fields, is_ephemeral = vars(method), _is_ephemeral(method)
        if is_ephemeral and self._server.classic:
            raise TelegramBadRequest(method, _NO_EPHEMERAL)
        try:
            response = await make_request(bot, method)
        except TelegramBadRequest as error:
            if not error_mentions(error, 'Unsupported start tag "tg-time"'):
                raise
            self._switch("refuses countdowns")
            if is_ephemeral:
                raise
            name = "text" if "text" in fields else "caption"
            return await make_request(bot, method.model_copy(update={name: _COUNTDOWN_TAG.sub("", fields[name])}))
        # aiogram's annotation says `Response`, but a middleware gets the result itself.
        sent: object = response
        if is_ephemeral and isinstance(sent, Message) and sent.ephemeral_message_id is None:
            self._switch("does not keep ephemeral messages private")
            self._tasks.spawn(self._telegram.delete_replaced(fields["chat_id"], sent.message_id))
            raise TelegramBadRequest(method, _NO_EPHEMERAL)
        return response

    def _switch(self, evidence: str) -> None:
        if not self._server.classic:
            self._server.classic = True
            log.warning(
                "The Bot API server %s. The bot is in classic mode until it stops; set SILENCE_CLASSIC=1, or upgrade "
                "the server",
                evidence,
            )
