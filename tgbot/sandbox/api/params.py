"""This module reads a call's parameters from a query string, a form, a multipart upload or JSON."""

import binascii
from typing import Any
from urllib.parse import unquote_to_bytes

import msgspec
from aiohttp import web

from tgbot.sandbox.errors import bad_request
from tgbot.sandbox.model import Json

# A form carries these fields as JSON text.
_DECODED: dict[str, type] = {
    **dict.fromkeys(("message_id", "message_thread_id", "ephemeral_message_id", "reply_to_message_id"), int),
    **dict.fromkeys(("chat_id", "user_id", "receiver_user_id", "offset", "limit", "timeout"), int),
    **dict.fromkeys(("show_alert", "disable_notification", "allow_sending_without_reply"), bool),
    **dict.fromkeys(("reply_markup", "reply_parameters", "ephemeral_message_parameters", "scope", "media"), dict),
    **dict.fromkeys(("entities", "caption_entities", "allowed_updates", "commands"), list),
}


async def read_params(request: web.Request) -> Json:
    """An uploaded file becomes a `(name, bytes)` pair under the field that refers to it."""
    params: Json = dict(request.query) if request.query_string else {}
    kind = request.headers.get("Content-Type", "")
    try:
        if kind.startswith("multipart/"):
            params |= await _multipart(request)
        elif body := await request.read():
            params |= msgspec.json.decode(body, type=Json) if kind.startswith("application/json") else _form(body)
    except UnicodeDecodeError:
        raise bad_request("strings must be encoded in UTF-8") from None
    except (ValueError, msgspec.DecodeError):
        raise bad_request("can't parse the request body") from None
    return {name: _decode(name, value) for name, value in params.items() if value is not None}


def _decode(name: str, value: Any) -> Any:
    expected = _DECODED.get(name)
    if expected is None or type(value) is expected:
        return value
    if expected is bool:
        return str(value).lower() in ("true", "yes", "1")
    try:
        return msgspec.json.decode(value, type=expected)
    except (msgspec.DecodeError, TypeError):
        raise bad_request("chat not found" if name == "chat_id" else f'can\'t parse field "{name}"') from None


def _form(body: bytes) -> Json:
    params = {}
    for pair in body.replace(b"+", b" ").split(b"&"):
        name, _, value = pair.partition(b"=")
        # Russian text is nearly all escapes, which urllib decodes in Python. Quoted-printable is the same
        # encoding with "=" for "%", and has a decoder in C.
        raw = unquote_to_bytes(value) if b"=" in value else binascii.a2b_qp(value.replace(b"%", b"="))
        params[name.decode()] = raw.decode()
    return params


async def _multipart(request: web.Request) -> Json:
    params: Json = {}
    for name, value in (await request.post()).items():
        if isinstance(value, web.FileField):
            with value.file as file:
                params[name] = (value.filename, file.read())
        else:
            params[name] = value if isinstance(value, str) else value.decode()
    for name in ("photo", "document"):
        link = params.get(name)
        if isinstance(link, str) and link.startswith("attach://"):
            params[name] = params.pop(link.removeprefix("attach://"), None)
    return params
