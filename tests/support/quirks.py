"""Some real servers and chats differ from the sandbox's. These methods of `RiggedStandIn` act as they do."""

from functools import partial

from tgbot.sandbox.api.access import reach_chat
from tgbot.sandbox.api.content import read_text
from tgbot.sandbox.api.methods import METHODS
from tgbot.sandbox.errors import bad_request


def _require_right_to_attach(tg, params, attachment):
    chat = reach_chat(tg, params)
    allowed = chat.can_send_photos if attachment == "photo" else chat.can_send_documents
    if not allowed and chat.bot_status != "administrator":
        raise bad_request(f"not enough rights to send {attachment}s to the chat")


def _send(method, attachment, tg, params):
    if attachment:
        _require_right_to_attach(tg, params, attachment)
    if tg.ignores_ephemeral:
        params = params | {"ephemeral_message_parameters": None}
    return METHODS[method](tg, params)


def _edit_media(tg, params):
    _require_right_to_attach(tg, params, params["media"]["type"])
    return METHODS["editMessageMedia"](tg, params)


def _edit_ephemeral(tg, params):
    if len(read_text(tg, params)[1]) > tg.longest_ephemeral_edit:
        raise bad_request("MEDIA_CAPTION_TOO_LONG")
    return METHODS["editEphemeralMessageText"](tg, params)


def _get_chat_member(tg, params):
    member, chat = METHODS["getChatMember"](tg, params), reach_chat(tg, params)
    if chat.members_hidden and chat.bot_status != "administrator" and params["user_id"] != tg.bot.id:
        raise bad_request("CHAT_ADMIN_REQUIRED")
    return member


def _get_file(tg, params):
    found = METHODS["getFile"](tg, params)
    if tg.files_folder:
        stored = tg.files_folder.absolute() / tg.token / found["file_path"]
        stored.parent.mkdir(parents=True, exist_ok=True)
        stored.write_bytes(tg.files[found["file_id"]].data)
        if tg.local_mode:
            found["file_path"] = str(stored)
    return found


QUIRKS = {
    "sendMessage": partial(_send, "sendMessage", None),
    "sendPhoto": partial(_send, "sendPhoto", "photo"),
    "sendDocument": partial(_send, "sendDocument", "document"),
    "sendMediaGroup": partial(_send, "sendMediaGroup", "photo"),
    "editMessageMedia": _edit_media,
    "editEphemeralMessageText": _edit_ephemeral,
    "getChatMember": _get_chat_member,
    "getFile": _get_file,
}
