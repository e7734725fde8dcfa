"""These routes check the token, inject faults, and wrap each answer as the Bot API does."""

from types import CoroutineType

import msgspec
from aiohttp import web

from tgbot.sandbox.api.methods import Methods
from tgbot.sandbox.api.params import read_params
from tgbot.sandbox.errors import ApiError, bad_request
from tgbot.sandbox.faults import Fault
from tgbot.sandbox.model import Json
from tgbot.sandbox.state import TelegramState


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
        return _json({"ok": True, "result": result})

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
        if self._state.files_folder or not (file := self._state.files.get(request.match_info["id"])):
            return _refusal(ApiError(404, "Not Found"))
        headers = {"Content-Disposition": "attachment", "X-Content-Type-Options": "nosniff"}
        return web.Response(body=file.data, content_type="application/octet-stream", headers=headers)


def _refusal(error: ApiError) -> web.Response:
    body: Json = {"ok": False, "error_code": error.status, "description": error.description}
    if error.parameters:
        body["parameters"] = error.parameters
    return _json(body, error.status)


def _json(body: Json, status: int = 200) -> web.Response:
    return web.Response(body=msgspec.json.encode(body), status=status, content_type="application/json")
