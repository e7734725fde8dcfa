"""This module builds the JSON of what one user sees on the page, and tracks what they have read in each topic."""

from tgbot.sandbox.model import ANONYMOUS_ADMIN, BOT_USERNAME, Chat, Json, Message, Tap, Topic
from tgbot.sandbox.state import TelegramState

HISTORY = 300  # The page shows this many of the latest messages.
GENERAL = 0  # The page uses this id for the messages outside every topic.


def screen(state: TelegramState, user_id: int | None, chat_id: int | None, topic: int | None) -> Json:
    """Returns what the user sees. With no `topic`, a forum is shown whole.

    An unknown user, chat or topic falls back to the first there is, so that a stale address still opens.
    """
    people = [user for user in state.users.values() if user.id in state.chats]
    if not people:
        raise ValueError("the stand-in has no users")
    user = next((person for person in people if person.id == user_id), people[0])
    chats = _chats_of(state, user.id)
    chat = next((chat for chat in chats if chat.id == chat_id), chats[0])
    if not chat.forum:
        topic = None
    elif topic is not None and topic not in chat.topics:
        topic = GENERAL
    messages = [m for m in state.messages(chat.id, user.id, service=True) if topic in (None, m.thread_id or GENERAL)]
    languages = (user.language_code or "", "")
    descriptions = (state.descriptions.get(("description", language)) for language in languages)
    return {
        "version": state.version,
        "now": state.clock(),
        "user": user.id,
        "chat": chat.id,
        "topic": topic,
        "bot": {"username": BOT_USERNAME, "about": next(filter(None, descriptions), "")},
        "users": [
            # Every member would have the same badge for a group, so a user's own counts only the private chat.
            {"id": person.id, "name": person.first_name, "unread": count_unread(state.chats[person.id], person.id)}
            for person in people
        ],
        "chats": [
            {
                "id": each.id,
                "title": state.bot.first_name if each.private else each.title,
                "private": each.private,
                "members": len(each.members) + each.has_bot,
                "admin": user.id in each.admins,
                "forum": each.forum,
                "unread": count_unread(each, user.id),
            }
            for each in chats
        ],
        "topics": [_topic_view(chat, each, user.id) for each in topic_ids(chat) if chat.forum],
        "messages": [message_view(state, message) for message in messages[-HISTORY:]],
        "commands": _commands(state, chat, languages),
        "flood_limits": state.flood_limits,
        "faults": len(state.faults),
    }


def message_view(state: TelegramState, message: Message) -> Json:
    original = state.chats[message.chat_id].messages.get(message.reply_to or 0)
    file = message.file
    return {
        "id": message.id,
        "edits": message.edits,
        "date": message.date,
        "sender": message.sender_id,
        "name": _name(state, message),
        "from_bot": message.from_bot,
        "text": message.text,
        "entities": message.entities,
        "buttons": [[button._asdict() for button in row] for row in message.buttons],
        "file": file and {"id": file.id, "name": file.name, "size": len(file.data), "dimensions": file.dimensions},
        "reply": original and {"name": _name(state, original), "text": original.text[:100]},
        "ephemeral": message.ephemeral_for is not None,
        "service": message.service,
    }


def tap_view(tap: Tap) -> Json:
    return {"answered": tap.answered, "text": tap.text, "alert": tap.alert, "url": tap.url}


def _topic_view(chat: Chat, id: int, user: int) -> Json:
    topic = chat.topics.get(id) or Topic("General")
    return {"id": id, "name": topic.name, "closed": topic.closed, "unread": count_unread(chat, user, id)}


def _chats_of(state: TelegramState, user: int) -> list[Chat]:
    chats = [chat for chat in state.chats.values() if user in chat.members and not chat.migrated_to]
    return sorted(chats, key=lambda chat: not chat.private)


def _name(state: TelegramState, message: Message) -> str:
    if message.sender_id == ANONYMOUS_ADMIN:
        return state.chats[message.chat_id].title
    return state.users[message.sender_id].first_name


def _commands(state: TelegramState, chat: Chat, languages: tuple[str, str]) -> list[Json]:
    """The narrowest scope that has commands wins, as in Telegram."""
    scopes = f"chat:{chat.id}", "all_private_chats" if chat.private else "all_group_chats", "default"
    found = (state.commands.get((scope, language)) for scope in scopes for language in languages)
    return next(filter(None, found), [])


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
