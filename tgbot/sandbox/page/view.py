"""One user's screen as JSON."""

from tgbot.sandbox.model import ANONYMOUS_ADMIN, BOT_USERNAME, Chat, Json, Message, Tap
from tgbot.sandbox.state import TelegramState

HISTORY = 300  # messages on the page


def screen(state: TelegramState, user_id: int | None, chat_id: int | None) -> Json:
    """An unknown user or chat falls back to the first there is, so that a stale address still opens."""
    people = [user for user in state.users.values() if not user.is_bot]
    if not people:
        raise ValueError("the stand-in has no users")
    user = next((person for person in people if person.id == user_id), people[0])
    chats = _chats_of(state, user.id)
    chat = next((chat for chat in chats if chat.id == chat_id), chats[0])
    chat.read[user.id] = chat.last_id
    languages = (user.language_code or "", "")
    descriptions = (state.descriptions.get(("description", language)) for language in languages)
    return {
        "version": state.version,
        "now": state.clock(),
        "user": user.id,
        "chat": chat.id,
        "bot": {"name": state.bot.first_name, "username": BOT_USERNAME, "about": next(filter(None, descriptions), "")},
        "users": [
            # Every member would have the same badge for a group, so a user's own counts only the private chat.
            {"id": person.id, "name": person.first_name, "unread": _unread(state.chats[person.id], person.id)}
            for person in people
        ],
        "chats": [
            {
                "id": each.id,
                "title": state.bot.first_name if each.private else each.title,
                "private": each.private,
                "members": len(each.members) + each.has_bot,
                "admin": user.id in each.admins,
                "unread": _unread(each, user.id),
            }
            for each in chats
        ],
        "messages": [
            message_view(state, m, user.id) for m in state.messages(chat.id, user.id, service=True)[-HISTORY:]
        ],
        "commands": _commands(state, chat, user.id, languages),
        "flood_limits": state.flood_limits,
        "faults": sum(fault.times for fault in state.faults),
    }


def message_view(state: TelegramState, message: Message, viewer: int) -> Json:
    original = state.chats[message.chat_id].messages.get(message.reply_to or 0)
    file = message.file
    return {
        "id": message.id,
        "thread_id": message.thread_id,
        "edits": message.edits,
        "date": message.date,
        "sender": message.sender_id,
        "name": _name(state, message),
        "from_bot": message.from_bot,
        "text": message.text,
        "entities": message.entities,
        "buttons": [[button._asdict() for button in row] for row in message.buttons],
        "file": file and {"id": file.id, "name": file.name, "size": len(file.data), "dimensions": file.dimensions},
        "reply": original and {"id": original.id, "name": _name(state, original), "text": original.text[:100]},
        "ephemeral": message.ephemeral_for is not None,
        "force_reply": message.force_reply and (not message.selective or _addresses(state, message, original, viewer)),
        "placeholder": message.placeholder,
        "service": message.service,
    }


def tap_view(tap: Tap) -> Json:
    return {"answered": tap.answered, "text": tap.text, "alert": tap.alert, "url": tap.url}


def _chats_of(state: TelegramState, user: int) -> list[Chat]:
    return [chat for chat in state.chats.values() if user in chat.members and not chat.migrated_to]


def _name(state: TelegramState, message: Message) -> str:
    if message.sender_id == ANONYMOUS_ADMIN:
        return state.chats[message.chat_id].title
    return state.users[message.sender_id].first_name


def _unread(chat: Chat, user: int) -> int:
    unseen = (chat.messages.get(id) for id in range(chat.read.get(user, 0) + 1, chat.last_id + 1))
    return sum(
        1 for message in unseen if message and message.sender_id != user and message.ephemeral_for in (None, user)
    )


def _addresses(state: TelegramState, message: Message, original: Message | None, viewer: int) -> bool:
    """Whether a selective ForceReply is meant for `viewer`."""
    username = state.users[viewer].username
    return (
        viewer in (message.chat_id, message.ephemeral_for, original and original.sender_id)
        or any(entity.get("user", {}).get("id") == viewer for entity in message.entities)
        or bool(username and f"@{username}" in message.text)
    )


def _commands(state: TelegramState, chat: Chat, user: int, languages: tuple[str, str]) -> list[Json]:
    """The narrowest scope that has commands wins, as in Telegram."""
    if chat.private:
        scopes = [f"chat:{chat.id}", "all_private_chats", "default"]
    else:
        scopes = [f"chat_member:{chat.id}:{user}", f"chat_administrators:{chat.id}", f"chat:{chat.id}"]
        scopes += ["all_chat_administrators", "all_group_chats", "default"]
        scopes = [scope for scope in scopes if user in chat.admins or "administrators" not in scope]
    found = (state.commands.get((scope, language)) for scope in scopes for language in languages)
    return next(filter(None, found), [])
