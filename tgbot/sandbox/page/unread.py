"""This module tracks what each user has read on the page. Every topic of a forum keeps its own marks."""

from tgbot.sandbox.model import Chat

GENERAL = 0  # The page uses this id for the messages outside every topic.


def topic_ids(chat: Chat) -> list[int]:
    return [GENERAL, *chat.topics]


def count_unread(chat: Chat, user: int, topic: int | None = None) -> int:
    """Counts the user's unread messages in one topic, or with no `topic` in the whole chat."""
    if topic is None:
        return sum(count_unread(chat, user, each) for each in topic_ids(chat))
    newer = (chat.messages.get(id) for id in range(_marks(chat, topic).get(user, 0) + 1, chat.last_id + 1))
    return sum(
        (message.thread_id or GENERAL) == topic and message.sender_id != user and message.ephemeral_for in (None, user)
        for message in newer
        if message
    )


def mark_read(chat: Chat, user: int, topic: int | None, up_to: int) -> None:
    """Marks messages as read in one topic, or with no `topic` in the whole chat. A mark never moves back."""
    for each in topic_ids(chat) if topic is None else [topic]:
        marks = _marks(chat, each)
        marks[user] = max(marks.get(user, 0), min(up_to, chat.last_id))


def _marks(chat: Chat, topic: int) -> dict[int, int]:
    return chat.read if topic == GENERAL else chat.topics[topic].read
