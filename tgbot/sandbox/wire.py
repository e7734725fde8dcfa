"""This module turns the stand-in's records into Bot API JSON."""

import mimetypes

from tgbot.sandbox.model import ANONYMOUS_ADMIN, CHANNEL_FORWARDER, Button, Chat, File, Json, Message, User

_ADMIN_RIGHTS = (
    "can_manage_chat",
    "can_delete_messages",
    "can_manage_video_chats",
    "can_restrict_members",
    "can_promote_members",
    "can_change_info",
    "can_invite_users",
)
_NEWER_ADMIN_RIGHTS = ("can_post_stories", "can_edit_stories", "can_delete_stories", "can_send_welcome_messages")


def user_json(user: User) -> Json:
    result: Json = {"id": user.id, "is_bot": user.is_bot, "first_name": user.first_name}
    if user.username:
        result["username"] = user.username
    if user.language_code:
        result["language_code"] = user.language_code
    return result


def chat_json(chat: Chat) -> Json:
    result: Json = {"id": chat.id, "type": chat.type, "first_name" if chat.private else "title": chat.title}
    if chat.forum and not chat.private:
        result["is_forum"] = True
    return result


def member_json(user: User, status: str, classic: bool) -> Json:
    result: Json = {"status": status, "user": user_json(user)}
    if status == "creator":
        result["is_anonymous"] = False
    elif status == "administrator":
        rights = _ADMIN_RIGHTS if classic else _ADMIN_RIGHTS + _NEWER_ADMIN_RIGHTS
        result |= dict.fromkeys(rights, True) | {"can_be_edited": False, "is_anonymous": False}
    elif status == "restricted":
        result |= {"is_member": True, "can_send_messages": False, "until_date": 0}
    elif status == "kicked":
        result["until_date"] = 0
    return result


def file_json(file: File) -> Json:
    return {"file_id": file.id, "file_unique_id": file.id, "file_size": len(file.data)}


def message_json(
    message: Message, chat: Chat, users: dict[int, User], photo_sizes: dict[str, list[File]], nested: bool = False
) -> Json:
    result: Json = {
        "message_id": message.id,
        "from": user_json(users[message.sender_id]),
        "chat": chat_json(chat),
        "date": message.date,
    }
    if message.ephemeral_for is not None:
        result["message_id"], result["ephemeral_message_id"] = 0, message.id
        if message.from_bot:
            result["receiver_user"] = user_json(users[message.ephemeral_for])
    if message.sender_id == ANONYMOUS_ADMIN:
        result["sender_chat"] = result["chat"]
    if message.sender_id == CHANNEL_FORWARDER:
        channel = {"id": chat.id - 10**9, "type": "channel", "title": chat.title}
        origin = {"type": "channel", "chat": channel, "message_id": message.id, "date": message.date}
        result |= {"sender_chat": channel, "forward_origin": origin, "is_automatic_forward": True}
    if message.edit_date is not None:
        result["edit_date"] = message.edit_date
    if message.thread_id:
        result["message_thread_id"] = message.thread_id
        if chat.forum or message.ephemeral_for is not None:
            result["is_topic_message"] = True
    elif message.reply_to and chat.type == "supergroup":
        # Telegram has this trap too: outside topics, a reply has a thread id that cannot be sent to.
        result["message_thread_id"] = message.reply_to
    # In a thread, whatever is not a reply comes as a reply to the thread's first message.
    original = chat.messages.get(message.reply_to or message.thread_id or 0)
    if original and original is not message and not nested:
        result["reply_to_message"] = message_json(original, chat, users, photo_sizes, nested=True)
    if message.service:
        result |= message.service
    if file := message.file:
        if file.dimensions:
            result["photo"] = [_size_json(size) for size in photo_sizes.get(file.id, [file])]
        else:
            result["document"] = file_json(file) | {"file_name": file.name, "mime_type": _mime_type(file.name)}
    if message.album:
        result["media_group_id"] = message.album
    if message.has_spoiler:
        result["has_media_spoiler"] = True
    if message.other:
        result[message.other] = {"file_id": message.other, "file_unique_id": message.other}
    if message.text:
        result["caption" if file or message.other else "text"] = message.text
    if message.entities:
        result["caption_entities" if file or message.other else "entities"] = message.entities
    if message.buttons:
        result["reply_markup"] = {"inline_keyboard": [[_button_json(b) for b in row] for row in message.buttons]}
    return result


def _mime_type(name: str) -> str:
    # Python knows WebP only from 3.13, or from the system's list.
    if name.lower().endswith(".webp"):
        return "image/webp"
    return mimetypes.guess_type(name)[0] or "application/octet-stream"


def _size_json(size: File) -> Json:
    width, height = size.dimensions or (0, 0)
    return file_json(size) | {"width": width, "height": height}


def _button_json(button: Button) -> Json:
    result: Json = {"text": button.text}
    if button.data is not None:
        result["callback_data"] = button.data
    elif button.url:
        result["url"] = button.url
    else:
        result["disabled"] = {}
    if button.style:
        result["style"] = button.style
    return result
