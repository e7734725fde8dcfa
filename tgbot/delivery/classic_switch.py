"""Notices that the Bot API server is an older one, and puts the running bot into classic mode."""

import logging
import re
from typing import TypeVar

from aiogram import Bot
from aiogram.client.session.middlewares.base import BaseRequestMiddleware, NextRequestMiddlewareType
from aiogram.exceptions import TelegramBadRequest
from aiogram.methods import Response, TelegramMethod
from aiogram.types import Message

from tgbot.delivery.tasks import Tasks
from tgbot.delivery.telegram import Telegram, error_mentions
from tgbot.screens.context import BotInfo

log = logging.getLogger(__name__)
T = TypeVar("T")
_COUNTDOWN_TAG = re.compile(r"</?tg-time\b[^>]*>")
_NO_EPHEMERAL = "the server has no ephemeral messages"


class ClassicSwitch(BaseRequestMiddleware):
    """An ephemeral message that the server cannot send is raised as a refusal, for which each caller has a fallback."""

    def __init__(self, bot_info: BotInfo, telegram: Telegram, tasks: Tasks) -> None:
        self._bot_info, self._telegram, self._tasks = bot_info, telegram, tasks

    async def __call__(
        self, make_request: NextRequestMiddlewareType[T], bot: Bot, method: TelegramMethod[T]
    ) -> Response[T]:
        fields = vars(method)
        is_ephemeral = fields.get("ephemeral_message_parameters") is not None
        if is_ephemeral and self._bot_info.classic:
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
            self._switch("posted an ephemeral message in public, so it is being deleted")
            self._tasks.spawn(self._telegram.delete_replaced(fields["chat_id"], sent.message_id))
            raise TelegramBadRequest(method, _NO_EPHEMERAL)
        return response

    def _switch(self, evidence: str) -> None:
        if not self._bot_info.classic:
            self._bot_info.classic = True
            log.warning(
                "The Bot API server %s. The bot is in classic mode until it stops; set SILENCE_CLASSIC=1, or upgrade "
                "the server",
                evidence,
            )
