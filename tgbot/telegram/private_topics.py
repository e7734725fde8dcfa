"""Where a private chat has topics, the bot answers in the one that the person used last. Their game is one for all."""

from typing import TypeVar

from aiogram import Bot
from aiogram.client.session.middlewares.base import BaseRequestMiddleware, NextRequestMiddlewareType
from aiogram.exceptions import TelegramBadRequest
from aiogram.methods import Response, TelegramMethod
from aiogram.types import Message, Update
from cachetools import LRUCache

from tgbot.telegram.calling import PLACE_IS_GONE, error_mentions

T = TypeVar("T")

REMEMBERED_CHATS = 5000


class PrivateTopics(BaseRequestMiddleware):
    def __init__(self) -> None:
        self._topics = LRUCache[int, int | None](REMEMBERED_CHATS)

    def note(self, update: Update) -> None:
        message = update.callback_query.message if update.callback_query else update.message
        if isinstance(message, Message) and message.chat.id > 0:
            self._topics[message.chat.id] = message.message_thread_id if message.is_topic_message else None

    async def __call__(
        self, make_request: NextRequestMiddlewareType[T], bot: Bot, method: TelegramMethod[T]
    ) -> Response[T]:
        fields = vars(method)
        has_no_topic = "message_thread_id" in fields and not fields["message_thread_id"]
        if has_no_topic and (topic := self._topics.get(fields["chat_id"])):
            try:
                return await make_request(bot, method.model_copy(update={"message_thread_id": topic}))
            except TelegramBadRequest as error:
                if not error_mentions(error, *PLACE_IS_GONE):
                    raise
                self._topics.pop(fields["chat_id"], None)
        return await make_request(bot, method)
