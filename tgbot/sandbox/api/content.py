"""This module checks the text, keyboards and files that a bot wants to show."""

import io
import re

from PIL import Image

from tgbot.sandbox.entities import normalize_text, parse_html, utf16_length
from tgbot.sandbox.errors import bad_request
from tgbot.sandbox.model import MAX_CAPTION, Button, File, Json
from tgbot.sandbox.state import TelegramState, new_file

MAX_TEXT, MAX_ENTITIES = 4096, 100
MAX_ROW, MAX_BUTTONS, MAX_CALLBACK_DATA = 8, 100, 64
MAX_PHOTO_BYTES = 10 << 20
_STYLES = (None, "danger", "success", "primary")
_BUTTON_URL = re.compile(r"(https?://[^\s/.]+\.[^\s/]+|tg://\w+|t\.me)([/?#]\S*)?")


def read_text(state: TelegramState, params: Json, caption: bool = False) -> tuple[str, str, list[Json]]:
    """Returns the text as it was sent, the text as it is shown, and its entities."""
    source = str(params.get("caption" if caption else "text", ""))
    if not source and not caption:
        raise bad_request("message text is empty")
    mode = params.get("parse_mode", "").lower()
    if mode == "html":
        text, entities = parse_html(source, state.find_user, state.classic)
    elif mode:
        raise bad_request("unsupported parse_mode")
    else:
        text, entities = source, list(params.get("caption_entities" if caption else "entities", ()))
    if len(entities) > MAX_ENTITIES:
        state.note_dropped_formatting(params)
        entities = entities[:MAX_ENTITIES]
    text, entities = normalize_text(text, entities)
    if not caption and not text.strip():
        raise bad_request("text must be non-empty")
    if utf16_length(text) > (MAX_CAPTION if caption else MAX_TEXT):
        raise bad_request("message caption is too long" if caption else "message is too long")
    return source, text, entities


def read_buttons(state: TelegramState, params: Json) -> list[list[Button]]:
    markup = params.get("reply_markup", {})
    if markup and "inline_keyboard" not in markup:
        raise bad_request("inline keyboard expected")
    rows = [[_button(button, state.classic) for button in row] for row in markup.get("inline_keyboard", ()) if row]
    if rows and (max(map(len, rows)) > MAX_ROW or sum(map(len, rows)) > MAX_BUTTONS):
        raise bad_request("reply markup is too long")
    return rows


def _button(button: Json, classic: bool) -> Button:
    text, data, url, style = button.get("text"), button.get("callback_data"), button.get("url"), button.get("style")
    disabled = button.get("disabled") is not None
    if classic:
        style, disabled = None, False
    if not isinstance(text, str) or not text.strip():
        raise bad_request('can\'t parse inline keyboard button: Field "text" must be a non-empty String')
    if style not in _STYLES:
        raise bad_request("can't parse inline keyboard button: Invalid button style specified")
    kinds = (data is not None) + (url is not None) + disabled
    if not kinds:
        raise bad_request("can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard")
    if kinds > 1:
        raise bad_request("BUTTON_TYPE_INVALID")
    if data is not None and not 1 <= len(data.encode()) <= MAX_CALLBACK_DATA:
        raise bad_request("BUTTON_DATA_INVALID")
    if url is not None and not _BUTTON_URL.fullmatch(url):
        raise bad_request(f"inline keyboard button URL '{url}' is invalid: Wrong HTTP URL")
    return Button(text, data, url, style, disabled)


def read_file(state: TelegramState, params: Json, field: str) -> File:
    """Returns the file uploaded under "photo" or "document", or the earlier file whose id is there."""
    given = params.get(field)
    if not given:
        raise bad_request(f"there is no {field} in the request")
    if isinstance(given, str):
        known = state.files.get(given)
        if known is None or bool(known.dimensions) != (field == "photo"):
            raise bad_request("wrong file identifier/HTTP URL specified")
        # The id of any size stands for the whole photo.
        return state.photo_sizes.get(given, [known])[-1]
    name, data = given
    if not data:
        raise bad_request("file must be non-empty")
    return new_file(name, data, _dimensions(data) if field == "photo" else None)


def _dimensions(data: bytes) -> tuple[int, int]:
    if len(data) > MAX_PHOTO_BYTES:
        raise bad_request(f"file of size {len(data)} bytes is too big for a photo")
    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP")) as image:
            width, height = image.size
    except (OSError, Image.DecompressionBombError):
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    if width + height > 10_000 or max(width, height) > 20 * min(width, height):
        raise bad_request("PHOTO_INVALID_DIMENSIONS")
    return width, height
