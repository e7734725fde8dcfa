"""Reading a message's place and sender, and replying to it."""

import sqlite3

from aiogram.methods import SendMessage
from aiogram.types import CallbackQuery, Message, ReplyParameters, User

from locales import Locale, locale
from tgbot.delivery import markup
from tgbot.screens import text
from tgbot.services import Services


async def in_private(message: Message) -> bool:
    """A filter. It is async because aiogram runs any other in a thread."""
    return message.chat.type == "private"


def thread_of(message: Message) -> int:
    return (message.message_thread_id or 0) if message.is_topic_message else 0


def title_of(message: Message) -> str:
    return text.tidy_name(message.chat.title or "")


def sender_of(message: Message) -> User | None:
    """None for an anonymous admin or a channel."""
    return None if message.sender_chat or not message.from_user or message.from_user.is_bot else message.from_user


def chat_of(query: CallbackQuery) -> int:
    return query.message.chat.id if query.message else query.from_user.id


def locale_at(services: Services, chat_id: int, thread_id: int = 0) -> Locale:
    """The language of a place, for when there may be no table to ask."""
    try:
        return locale(services.store.tables.language_at(chat_id, thread_id))
    except sqlite3.Error:
        return locale(None)


def reply(services: Services, message: Message, html: str, keys: str | None = None) -> None:
    """Within the sender's share of the chat's budget; past it, nothing is said."""
    chat_id, sender = message.chat.id, message.from_user.id if message.from_user else 0
    if not services.pacer.allow_extra(chat_id, sender):
        return
    quoted = ReplyParameters(message_id=message.message_id, allow_sending_without_reply=True) if chat_id < 0 else None
    method = SendMessage(
        chat_id=chat_id, message_thread_id=thread_of(message) or None, text=html, reply_parameters=quoted
    )
    markup.attach(method, keys)
    services.tasks.latest(("reply", chat_id, sender), lambda: services.telegram.try_send(method, chat_id))


def answer(services: Services, query: CallbackQuery, toast: str | None = None, url: str | None = None) -> None:
    services.tasks.spawn(services.telegram.answer(query.id, toast, url))


def answer_in_chat_language(services: Services, query: CallbackQuery, key: str) -> None:
    answer(services, query, locale_at(services, chat_of(query)).plain(key))
