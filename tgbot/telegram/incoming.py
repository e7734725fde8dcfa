"""This module lists the parts of Telegram's updates and answers that the bot reads.

aiogram builds a model of everything that it is given. That takes seconds for one deeply styled message, and fails on
shapes of another Bot API version. So JSON is first cut down to the fields that are listed here, and the rest is never
looked at. To read a new field in a handler, add it here.
"""

import logging
from contextlib import suppress
from typing import Any, Required, TypedDict

import msgspec
from aiogram import Bot
from aiogram.types import ChatMemberAdministrator, ChatMemberOwner, ChatMemberRestricted, Message, Update

log = logging.getLogger(__name__)

Json = dict[str, Any]

_OTHER_CONTENT = (
    "animation", "audio", "checklist", "contact", "dice", "game", "live_photo", "location", "paid_media", "poll",
    "rich_message", "sticker", "story", "venue", "video", "video_note", "voice",
)  # fmt: skip
"""A person can send these besides text, a photo and a file. Any other message is Telegram's notice, such as a pin."""


class _Empty(TypedDict):
    pass


class _User(TypedDict):
    id: int
    is_bot: bool
    first_name: str


class _Chat(TypedDict, total=False):
    id: int
    type: str
    title: str | None
    is_forum: bool | None


class _File(TypedDict, total=False):
    file_id: str
    file_unique_id: str
    file_size: int | None
    file_name: str | None
    mime_type: str | None
    width: int
    height: int


class _Entity(TypedDict, total=False):
    type: str
    offset: int
    length: int
    url: str | None
    user: _User | None
    language: str | None
    custom_emoji_id: str | None
    unix_time: int | None
    date_time_format: str | None


class _Topic(TypedDict):
    name: str
    icon_color: int


# `from` is a keyword, so a class cannot declare it.
_From = TypedDict("_From", {"from": _User}, total=False)


class _Address(TypedDict, total=False):
    message_id: int
    ephemeral_message_id: int | None
    date: int
    chat: _Chat
    message_thread_id: int | None
    is_topic_message: bool | None


class _Quoted(_Address, _From, total=False):
    sender_chat: _Chat | None
    is_automatic_forward: bool | None
    forum_topic_created: _Topic | None


class _Tapped(_Address, total=False):
    reply_to_message: _Quoted | None


class _Message(_Quoted, total=False):
    text: str | None
    caption: str | None
    entities: list[_Entity] | None
    caption_entities: list[_Entity] | None
    media_group_id: str | None
    has_media_spoiler: bool | None
    photo: list[_File] | None
    document: _File | None
    reply_to_message: _Quoted | None
    migrate_to_chat_id: int | None
    migrate_from_chat_id: int | None
    forum_topic_closed: _Empty | None
    forum_topic_reopened: _Empty | None
    left_chat_member: _User | None
    new_chat_members: list[_User] | None
    group_chat_created: bool | None


class _Tap(_From, total=False):
    id: str
    chat_instance: str
    data: str | None
    message: _Tapped | None


class _Member(TypedDict, total=False):
    status: Required[str]
    user: _User
    is_member: bool
    can_send_messages: bool


class _StatusChange(_From):
    chat: _Chat
    date: int
    old_chat_member: _Member
    new_chat_member: _Member


class _Update(TypedDict, total=False):
    update_id: int
    message: _Message | None
    edited_message: _Message | None
    callback_query: _Tap | None
    my_chat_member: _StatusChange | None


class _Sent(_Address, total=False):
    document: _File | None


UPDATE_KINDS = [name for name in _Update.__annotations__ if name != "update_id"]

_NO_RIGHTS = {
    name: False
    for model in (ChatMemberOwner, ChatMemberAdministrator, ChatMemberRestricted)
    for name, field in model.model_fields.items()
    if field.is_required() and field.annotation is bool
}
"""aiogram requires a member's rights, which differ between versions and which the bot does not read."""


def member_fields(raw: object) -> Json:
    return _NO_RIGHTS | {"until_date": 0, "can_send_messages": True} | dict(msgspec.convert(raw, _Member))


def read_update(bot: Bot, raw: Json) -> Update:
    """An update that cannot be read comes out empty, so that it is confirmed. Otherwise Telegram would send it again
    for a day, ahead of all the others."""
    try:
        fields: Json = dict(msgspec.convert(raw, _Update))
        if message := fields.get("message"):
            message["has_other_content"] = any(map(raw["message"].get, _OTHER_CONTENT))
            message["quotes_another_chat"] = bool(raw["message"].get("external_reply"))
        if change := fields.get("my_chat_member"):
            change |= {name: member_fields(change[name]) for name in ("old_chat_member", "new_chat_member")}
        return Update.model_validate(fields, context={"bot": bot})
    except ValueError:
        log.error("An update that cannot be read is skipped")
        return Update(update_id=raw["update_id"])


def read_sent(raw: object) -> Message:
    """This never raises: the message is in the chat, and a failure here would have it sent again."""
    with suppress(ValueError):
        return Message.model_validate(msgspec.convert(raw, _Sent))
    ids = raw if isinstance(raw, dict) else {}
    return Message.model_construct(  # type: ignore[call-arg]
        message_id=ids.get("message_id", 0), ephemeral_message_id=ids.get("ephemeral_message_id")
    )


def has_other_content(message: Message) -> bool:
    return getattr(message, "has_other_content", False)


def is_from_a_person(message: Message) -> bool:
    """Tells something that a person has sent from a notice of Telegram's."""
    return bool(message.text or message.photo or message.document or has_other_content(message))


def is_reply(message: Message) -> bool:
    """Tells whether the message is a reply. In a topic every message "replies" to the first, which does not count."""
    quoted = message.reply_to_message
    return bool(quoted and not quoted.forum_topic_created) or getattr(message, "quotes_another_chat", False)
