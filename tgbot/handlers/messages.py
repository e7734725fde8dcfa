"""These functions read a message's sender, place and language, and reply to a message or a tap."""

import sqlite3
from collections.abc import Callable, Hashable

from aiogram.methods import SendMessage
from aiogram.types import CallbackQuery, Message, ReplyParameters, User

from locales import Locale
from tgbot.delivery import markup, places
from tgbot.services import Services
from tgbot.tables.table import Table
from tgbot.telegram import incoming
from tgbot.telegram.pacer import SPECTATORS
from tgbot.ui import names
from tgbot.ui.registry import Picture

_WITHIN = " › "
_SCENARIO_FILES = (".yaml", ".yml", ".txt", ".json")


async def in_private(message: Message) -> bool:
    """Tells whether the chat is private. This filter is async because aiogram runs any other kind in a thread."""
    return message.chat.type == "private"


async def in_group(message: Message) -> bool:
    return not await in_private(message)


def title_of(message: Message, thread_id: int, known: str = "") -> str:
    """Names a table's place. Only some messages carry their topic's name, so the rest keep the `known` title's."""
    title, quoted = names.tidy(message.chat.title or ""), message.reply_to_message
    if not (title and thread_id):
        return title
    topic = names.tidy(quoted.forum_topic_created.name) if quoted and quoted.forum_topic_created else ""
    return f"{title}{_WITHIN}{topic or known.partition(_WITHIN)[2] or f'#{abs(thread_id)}'}"


def sender_of(message: Message) -> User | None:
    """Returns the person who sent the message, or None if it came from an anonymous admin, a channel or a bot."""
    return None if message.sender_chat or not message.from_user or message.from_user.is_bot else message.from_user


def sizes_of(message: Message) -> list[Picture]:
    """Returns the sizes of the message's photo, from the largest down."""
    sizes = (Picture(it.file_id, max(it.width, it.height), it.file_size or 0) for it in message.photo or ())
    return sorted(sizes, key=lambda it: -it.side)


def is_foreign(message: Message) -> bool:
    """Tells whether it holds what no prompt takes, such as a voice message or a file that cannot be a scenario."""
    name = message.document.file_name or "" if message.document else None
    return incoming.has_other_content(message) or (name is not None and not name.lower().endswith(_SCENARIO_FILES))


def chat_of(query: CallbackQuery) -> int:
    return query.message.chat.id if query.message else query.from_user.id


def locale_at(services: Services, chat_id: int, thread_id: int = 0) -> Locale:
    """Returns the texts in a place's language, even if it has no table or the database cannot be read."""
    try:
        language = services.store.tables.language_at(chat_id, thread_id)
    except sqlite3.Error:
        language = None
    return services.telegram.words(language, chat_id)


def locale_of(services: Services, message: Message) -> Locale:
    try:
        return locale_at(services, message.chat.id, thread_of(services, message))
    except sqlite3.Error:
        return locale_at(services, message.chat.id)


def reply(services: Services, message: Message, html: str, keys: str | None = None) -> None:
    """Replies within the sender's share of the chat's budget."""
    if within_share(services, message):
        queue_reply(services, message, (html, keys), lambda: (html, keys))


def refuse(services: Services, message: Message, table: Table, reason: str) -> None:
    """Tells someone in private why they cannot reach a group's table."""
    reply(services, message, services.telegram.words(table.language, message.chat.id).html(f"refusal.{reason}"))


def queue_reply(
    services: Services, message: Message, subject: Hashable, draw: Callable[[], tuple[str, str | None]]
) -> None:
    """Queues a reply, whose text and keyboard `draw` gives. Waiting replies about one `subject` in one place merge."""

    def method() -> SendMessage:
        html, keys = draw()
        return markup.attach(_reply_to(message, html), keys)

    # Outside topics and comments, each chain of replies has a thread id, and merges no further than that.
    services.replies.send(message.chat.id, (message.message_thread_id, subject), method)


def within_share(services: Services, message: Message) -> bool:
    """Tells whether the sender may set off one more message there. If not, they are told so, unless they are a
    spectator: that would be a message too."""
    sharer = services.sharer(message.chat.id, message.from_user.id if message.from_user else SPECTATORS)
    if services.pacer.allow_extra(message.chat.id, sharer):
        return True
    if sharer != SPECTATORS:
        slow_down = locale_of(services, message).html("message.slow_down")
        queue_reply(services, message, "slow down", lambda: (slow_down, None))
    return False


def _reply_to(message: Message, html: str) -> SendMessage:
    chat_id = message.chat.id
    quoted = ReplyParameters(message_id=message.message_id, allow_sending_without_reply=True) if chat_id < 0 else None
    return SendMessage(chat_id=chat_id, message_thread_id=topic_of(message) or None, text=html, reply_parameters=quoted)


def answer(services: Services, query: CallbackQuery, toast: str | None = None, url: str | None = None) -> None:
    services.tasks.spawn(services.telegram.answer(query.id, toast, url))


def answer_in_chat_language(services: Services, query: CallbackQuery, key: str) -> None:
    answer(services, query, locale_at(services, chat_of(query)).plain(key))


def topic_of(message: Message) -> int:
    """Returns the message's forum topic, or 0. Outside a forum, a thread's id is that of a post's comments or a chain
    of replies, even where Telegram marks the message as a topic's."""
    return (message.message_thread_id or 0) if message.is_topic_message and message.chat.is_forum else 0


def thread_of(services: Services, message: Message) -> int:
    """Returns the `thread_id` of the table that is where the message is, or that would be opened there."""
    chat = message.chat
    quoted, rows = message.reply_to_message, services.store.tables
    if chat.type == "private":
        # A person has one solo game, but one that an earlier release opened in a topic must stay within reach.
        topic = message.message_thread_id or 0
        return topic if topic and rows.at(chat.id, topic) else 0
    if chat.is_forum or chat.type != "supergroup":
        return topic_of(message)
    if quoted and quoted.is_automatic_forward:
        return places.comments_under(quoted.message_id)
    # A reply to a comment does not show that its thread is a post's, so only a table there can tell.
    if message.message_thread_id:
        comments = places.comments_under(message.message_thread_id)
        if (table_id := rows.at(chat.id, comments)) and table_id not in rows.lost_in(chat.id):
            return comments
    return 0 if rows.at(chat.id, 0) else _former_topic(services, chat.id)


def _former_topic(services: Services, chat_id: int) -> int:
    """Returns the topic of the campaign that was played last, in a chat that has switched topics off. The campaign
    stays in its topic, in case they come back."""
    tables = services.registry.get_many(services.store.tables.in_topics(chat_id))
    last = max(tables, key=lambda table: (table.has_set_out, table.acted_at), default=None)
    return last.thread_id if last else 0
