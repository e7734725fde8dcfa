"""These methods send, edit and delete messages. A refused call changes nothing."""

from tgbot.sandbox.api.access import reach_chat, reach_receiver, reach_topic, spend_flood_budget
from tgbot.sandbox.api.content import read_buttons, read_file, read_text
from tgbot.sandbox.errors import bad_request
from tgbot.sandbox.model import Chat, Json, Message
from tgbot.sandbox.state import TelegramState

DELETE_WINDOW = 48 * 3600
_NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same "
    "as a current content and reply markup of the message"
)


def send(state: TelegramState, params: Json, attachment: str | None = None, album: str | None = None) -> Json:
    chat = reach_chat(state, params)
    message = Message(chat.id, state.bot.id, from_bot=True, album=album, has_spoiler=params.get("has_spoiler", False))
    message.html, message.text, message.entities = read_text(state, params, caption=attachment is not None)
    if attachment:
        message.file = read_file(state, params, attachment)
    message.buttons = read_buttons(state, params)
    if not state.classic and (wanted := params.get("ephemeral_message_parameters")):
        message.ephemeral_for, message.replaces = reach_receiver(state, chat, wanted)
    message.thread_id = reach_topic(chat, params.get("message_thread_id"))
    if original := _replied(chat, params):
        message.reply_to, message.thread_id = original.id, message.thread_id or chat.thread_of_reply(original)
        reach_topic(chat, message.thread_id)
    if album is None:
        spend_flood_budget(state, chat, message.ephemeral_for is not None)
    return state.wire(state.post(message))


def send_album(state: TelegramState, params: Json) -> list[Json]:
    chat, photos = reach_chat(state, params), [params | it | {"photo": it["media"]} for it in params["media"]]
    if not 2 <= len(photos) <= 10:
        raise bad_request("wrong number of messages in the album")
    for photo in photos:
        read_text(state, photo, caption=True)
        read_file(state, photo, "photo")
    spend_flood_budget(state, chat, False)
    album = f"{chat.id}:{chat.last_id}"
    return [send(state, photo, "photo", album) for photo in photos]


def edit(state: TelegramState, params: Json, ephemeral: bool = False, with_text: bool = True) -> Json | bool:
    chat, message = _find_own(state, params, ephemeral)
    if with_text and message.file:
        raise bad_request("there is no text in the message to edit")
    html, text, entities = read_text(state, params) if with_text else (message.html, message.text, message.entities)
    buttons = read_buttons(state, params)
    if text == message.text and entities == message.entities and buttons == message.buttons:
        raise bad_request(_NOT_MODIFIED)
    spend_flood_budget(state, chat, ephemeral)
    message.html, message.text, message.entities, message.buttons = html, text, entities, buttons
    _mark_edited(state, message)
    return True if ephemeral else state.wire(message)


def edit_message_media(state: TelegramState, params: Json) -> Json:
    """Replaces a message's file. Since Bot API 7.11, it also turns a text message into a picture."""
    chat, message = _find_own(state, params, ephemeral=False)
    media = params.get("media", {})
    if (kind := media.get("type")) not in ("photo", "document"):
        raise bad_request("unsupported media type")
    html, text, entities = read_text(state, media, caption=True)
    given = str(media.get("media", ""))
    file = read_file(state, {kind: params.get(given.removeprefix("attach://"), given)}, kind)
    buttons = read_buttons(state, params)
    spend_flood_budget(state, chat, False)
    message.html, message.text, message.entities, message.buttons, message.file = html, text, entities, buttons, file
    state.files[file.id], message.has_spoiler = file, media.get("has_spoiler", False)
    _mark_edited(state, message)
    return state.wire(message)


def delete(state: TelegramState, params: Json, ephemeral: bool = False) -> bool:
    chat, message = _find(state, params, "delete", ephemeral)
    allowed = message.from_bot or chat.private or chat.bot_status == "administrator"
    if not ephemeral and (not allowed or state.clock() - message.date > DELETE_WINDOW):
        raise bad_request("message can't be deleted")
    del chat.messages[message.id]
    state.mark_changed()
    return True


def _replied(chat: Chat, params: Json) -> Message | None:
    if not (reply := params.get("reply_parameters")):
        return None
    original = chat.messages.get(reply["message_id"])
    if original and original.ephemeral_for is None:
        return original
    if reply.get("allow_sending_without_reply"):
        return None
    raise bad_request("message to be replied not found")


def _find(state: TelegramState, params: Json, verb: str, ephemeral: bool) -> tuple[Chat, Message]:
    chat = reach_chat(state, params)
    message = chat.messages.get(params.get("ephemeral_message_id" if ephemeral else "message_id", 0))
    if message is None or message.ephemeral_for != (params.get("receiver_user_id", 0) if ephemeral else None):
        raise bad_request(f"message to {verb} not found")
    return chat, message


def _find_own(state: TelegramState, params: Json, ephemeral: bool) -> tuple[Chat, Message]:
    chat, message = _find(state, params, "edit", ephemeral)
    if not message.from_bot:
        raise bad_request("message can't be edited")
    return chat, message


def _mark_edited(state: TelegramState, message: Message) -> None:
    message.edits += 1
    message.edit_date = int(state.clock())
    state.mark_changed()
