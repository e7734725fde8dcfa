"""This module lists every method that the stand-in serves, and implements those that do not handle messages."""

import re
from collections.abc import Callable, Mapping
from functools import partial

from tgbot.sandbox.api import messages
from tgbot.sandbox.api.access import STALE_QUERY, reach_chat
from tgbot.sandbox.entities import utf16_length
from tgbot.sandbox.errors import bad_request
from tgbot.sandbox.model import TAP_LIFETIME, Chat, Json
from tgbot.sandbox.state import TelegramState
from tgbot.sandbox.user_actions import DEEP_LINK
from tgbot.sandbox.wire import file_json, member_json, user_json

MAX_DOWNLOAD = 20 << 20
MAX_TOAST = 200
_COMMAND = re.compile(r"[a-z0-9_]{1,32}")


def get_me(state: TelegramState, params: Json) -> Json:
    return user_json(state.bot) | {"can_join_groups": True, "can_read_all_group_messages": not state.privacy}


async def get_updates(state: TelegramState, params: Json) -> list[Json]:
    state.updates.allowed = params.get("allowed_updates", state.updates.allowed)
    limit = min(max(params.get("limit", 100), 1), 100)
    return await state.updates.poll(params.get("offset", 0), limit, 0 if state.stopping else params.get("timeout", 0))


def delete_webhook(state: TelegramState, params: Json) -> bool:
    return True  # The sandbox's bot always polls.


def get_webhook_info(state: TelegramState, params: Json) -> Json:
    state.updates.expire()
    return {"url": "", "has_custom_certificate": False, "pending_update_count": len(state.updates.pending)}


def answer_callback_query(state: TelegramState, params: Json) -> bool:
    tap = state.live_taps.get(str(params.get("callback_query_id")))
    if tap is None or tap.answered or state.clock() - tap.time > TAP_LIFETIME:
        raise bad_request(STALE_QUERY)
    text, url = str(params.get("text", "")), params.get("url") or None
    if utf16_length(text) > MAX_TOAST:
        raise bad_request("MESSAGE_TOO_LONG")
    if url and not ((link := DEEP_LINK.fullmatch(url)) and link[1]):
        raise bad_request("URL_INVALID")
    tap.answered, tap.text, tap.alert, tap.url = True, text, params.get("show_alert", False), url
    return True


def get_file(state: TelegramState, params: Json) -> Json:
    file = state.files.get(params.get("file_id", ""))
    if file is None:
        raise bad_request("invalid file_id")
    if len(file.data) > MAX_DOWNLOAD:
        raise bad_request("file is too big")
    path = f"{'photos' if file.dimensions else 'documents'}/{file.id}"
    return file_json(file) | {"file_path": path}


def get_chat_member(state: TelegramState, params: Json) -> Json:
    chat = reach_chat(state, params)
    if params.get("user_id") not in state.users:
        raise bad_request("member not found")
    return _member(state, chat, params["user_id"])


def get_chat_administrators(state: TelegramState, params: Json) -> list[Json]:
    chat = reach_chat(state, params)
    if chat.private:
        raise bad_request("there are no administrators in the private chat")
    return [_member(state, chat, admin) for admin in chat.admins]


def set_my_commands(state: TelegramState, params: Json) -> bool:
    commands = params.get("commands", [])
    if len(commands) > 100:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        if not _COMMAND.fullmatch(command["command"].removeprefix("/")):
            raise bad_request("BOT_COMMAND_INVALID")
        if not 1 <= utf16_length(command["description"].strip()) <= 256:
            raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    scope = params.get("scope", {"type": "default"})
    name = ":".join(str(scope[part]) for part in ("type", "chat_id") if part in scope)
    state.commands[name, _language(params)] = commands
    state.mark_changed()
    return True


def get_description(state: TelegramState, params: Json, field: str) -> Json:
    return {field: state.descriptions.get((field, _language(params)), "")}


def set_description(state: TelegramState, params: Json, field: str, limit: int, refusal: str) -> bool:
    text = params.get(field, "")
    if utf16_length(text) > limit:
        raise bad_request(refusal)
    state.descriptions[field, _language(params)] = text
    state.mark_changed()
    return True


def _language(params: Json) -> str:
    language: str = params.get("language_code", "")
    if not re.fullmatch(r"([a-z]{2})?", language):
        raise bad_request("invalid language code specified")
    return language


def _member(state: TelegramState, chat: Chat, user: int) -> Json:
    if user == state.bot.id:
        status = chat.bot_status
    elif user in chat.admins:
        status = "creator" if user == chat.admins[0] else "administrator"
    elif user in chat.removed:
        status = "kicked"
    elif user in chat.muted:
        status = "restricted"
    else:
        status = "member" if user in chat.members else "left"
    return member_json(state.users[user], status, state.classic)


Methods = Mapping[str, Callable[[TelegramState, Json], object]]
METHODS: Methods = {
    "getMe": get_me,
    "getUpdates": get_updates,
    "deleteWebhook": delete_webhook,
    "getWebhookInfo": get_webhook_info,
    "sendMessage": messages.send,
    "sendPhoto": partial(messages.send, attachment="photo"),
    "sendDocument": partial(messages.send, attachment="document"),
    "sendMediaGroup": messages.send_album,
    "editMessageText": messages.edit,
    "editMessageMedia": messages.edit_message_media,
    "editMessageReplyMarkup": partial(messages.edit, with_text=False),
    "editEphemeralMessageText": partial(messages.edit, ephemeral=True),
    "deleteMessage": messages.delete,
    "deleteEphemeralMessage": partial(messages.delete, ephemeral=True),
    "answerCallbackQuery": answer_callback_query,
    "getFile": get_file,
    "getChatMember": get_chat_member,
    "getChatAdministrators": get_chat_administrators,
    "setMyCommands": set_my_commands,
    "getMyDescription": partial(get_description, field="description"),
    "getMyShortDescription": partial(get_description, field="short_description"),
    "setMyDescription": partial(set_description, field="description", limit=512, refusal="BOT_DESC_INVALID"),
    "setMyShortDescription": partial(
        set_description, field="short_description", limit=120, refusal="BOT_SHARETEXT_INVALID"
    ),
}
