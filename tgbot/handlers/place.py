"""These functions work out which of a chat's tables a message is meant for."""

from aiogram.types import Message

from tgbot.delivery import places
from tgbot.services import Services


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
