"""These routes check the token, read a call's parameters, inject faults, and wrap each answer as the Bot API does."""

import binascii
from types import CoroutineType
from typing import Any
from urllib.parse import unquote_to_bytes

import msgspec
from aiohttp import web

from tgbot.sandbox.api.methods import Methods
from tgbot.sandbox.errors import ApiError, Fault, bad_request
from tgbot.sandbox.model import Json
from tgbot.sandbox.state import TelegramState

# A form carries these fields as JSON text.
_DECODED: dict[str, Any] = {
    **dict.fromkeys(("message_id", "message_thread_id", "ephemeral_message_id"), int),
    **dict.fromkeys(("chat_id", "user_id", "receiver_user_id", "offset", "limit", "timeout"), int),
    **dict.fromkeys(("show_alert", "disable_notification", "has_spoiler"), bool),
    **dict.fromkeys(("reply_markup", "reply_parameters", "ephemeral_message_parameters", "scope"), dict),
    "media": dict | list,
    **dict.fromkeys(("entities", "caption_entities", "allowed_updates", "commands"), list),
}


class BotApi:
    def __init__(self, state: TelegramState, methods: Methods) -> None:
        self._state, self._methods = state, methods
        self._spelling = {name.lower(): name for name in methods}  # Method names are case-insensitive.

    def routes(self, prefix: str = "") -> list[web.RouteDef]:
        return [
            web.route("*", prefix + "/bot{token}/{method}", self._call),
            web.get(prefix + "/file/bot{token}/{folder}/{id}", self._download),
        ]

    async def _call(self, request: web.Request) -> web.Response:
        state, method = self._state, request.match_info["method"]
        method = self._spelling.get(method.lower(), method)
        params: Json = {}
        try:
            if request.match_info["token"] != state.token:
                raise ApiError(401, "Unauthorized")
            if method not in self._methods or (state.classic and "Ephemeral" in method):
                raise ApiError(404, "Not Found: method not found")
            params = await read_params(request)
            if fault := state.take_fault(method, params):
                return await self._fail(request, fault, method, params)
            result = await self._perform(method, params)
        except ApiError as error:
            state.note_call(method, params, error)
            return _refusal(error)
        state.note_call(method, params)
        return json_response({"ok": True, "result": result})

    async def _perform(self, method: str, params: Json) -> object:
        try:
            result = self._methods[method](self._state, params)
            return await result if isinstance(result, CoroutineType) else result
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            # Nested JSON has the wrong shape. A 500 would just be retried, so the call is refused.
            raise bad_request(f"can't parse the parameters of {method}: {error!r}") from error

    async def _fail(self, request: web.Request, fault: Fault, method: str, params: Json) -> web.Response:
        state, error = self._state, fault.error()
        state.note_call(method, params, error, injected=True)
        state.mark_changed()
        if error.status:
            return _refusal(error)
        if fault.kind == "timeout":
            # The server cancels this handler when the client gives up.
            await state.changed.until(lambda: state.stopping)
        if request.transport:
            request.transport.abort()
        return web.Response(status=502)

    async def _download(self, request: web.Request) -> web.Response:
        if request.match_info["token"] != self._state.token:
            return _refusal(ApiError(401, "Unauthorized"))
        if not (file := self._state.served_file(request.match_info["id"])):
            return _refusal(ApiError(404, "Not Found"))
        headers = {"Content-Disposition": "attachment", "X-Content-Type-Options": "nosniff"}
        return web.Response(body=file.data, content_type="application/octet-stream", headers=headers)


def _refusal(error: ApiError) -> web.Response:
    body: Json = {"ok": False, "error_code": error.status, "description": error.description}
    if error.parameters:
        body["parameters"] = error.parameters
    return json_response(body, error.status)


def json_response(body: Json, status: int = 200) -> web.Response:
    return web.Response(body=msgspec.json.encode(body), status=status, content_type="application/json")


async def read_params(request: web.Request) -> Json:
    """Reads a query string, a form, a multipart upload or JSON.
    An uploaded file becomes a `(name, bytes)` pair under the field that refers to it."""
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
