"""This is aiogram's HTTP session, made to read only what `incoming` lists and to use the operator's proxy."""

import json
from functools import cache
from http import HTTPStatus
from typing import Any, Literal, TypeVar

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.exceptions import ClientDecodeError
from aiogram.methods import (
    GetChatAdministrators,
    GetChatMember,
    GetUpdates,
    Response,
    SendMediaGroup,
    TelegramMethod,
)
from aiogram.types import Message
from aiohttp import ClientConnectionError
from aiohttp.connector import Connection
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError, ProxyType
from pydantic import TypeAdapter

from tgbot.runtime.proxy import Proxy
from tgbot.telegram import incoming

Cause = Literal["unreachable", "login", "protocol", "destination"]
_REASONS: dict[Cause, str] = {
    "unreachable": "the proxy cannot be reached",
    "login": "the proxy refuses the login",
    "protocol": "the proxy's answer is not of the expected protocol",
    "destination": "the proxy cannot or will not connect to the server",
}
T = TypeVar("T")
_adapter = cache(TypeAdapter)


class ProxyFailedError(ClientConnectionError):
    """Its message is worded here, so that nothing a proxy sends back gets into a log."""

    def __init__(self, cause: Cause, code: int | None = None) -> None:
        super().__init__(_REASONS[cause] + (f" (its code is {int(code)})" if code else ""))
        self.cause = cause


class Connector(ProxyConnector):
    """This connector translates aiohttp-socks's errors, which aiogram would not retry."""

    def __init__(self, proxy: Proxy, **options: Any) -> None:
        kind = ProxyType.HTTP if proxy.scheme == "http" else ProxyType.SOCKS5
        super().__init__(proxy.host, proxy.port, kind, proxy.username, proxy.password, rdns=True, **options)

    async def connect(self, *arguments: Any, **options: Any) -> Connection:
        try:
            return await super().connect(*arguments, **options)
        except (ProxyConnectionError, ProxyTimeoutError):
            raise ProxyFailedError("unreachable") from None
        except ProxyError as error:
            # SOCKS has no code for a refused login.
            if error.error_code == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED or "authentication" in str(error):
                raise ProxyFailedError("login") from None
            raise ProxyFailedError("destination" if error.error_code else "protocol", error.error_code) from None


def _loads(content: str) -> Any:
    answer = json.loads(content)
    if isinstance(answer, dict) and answer.get("ok") is False and not answer.get("description"):
        # A relay's own refusal has no description, and aiogram takes one for granted.
        answer["description"] = "no reason was given"
    return answer


def _read_result(bot: Bot, method: TelegramMethod[T], raw: Any) -> Any:
    if method.__returning__ is Message:
        return incoming.read_sent(raw)
    if method.__api_method__.startswith(("edit", "delete", "answer", "set")):
        return True
    match method:
        case GetUpdates():
            return [incoming.read_update(bot, update) for update in raw]
        case SendMediaGroup():
            return [incoming.read_sent(it) for it in (raw if isinstance(raw, list) and raw else [raw])]
        case GetChatMember():
            raw = incoming.member_fields(raw)
        case GetChatAdministrators():
            raw = [incoming.member_fields(member) for member in raw]
    return _adapter(method.__returning__).validate_python(raw, context={"bot": bot})


class LeanSession(AiohttpSession):
    def __init__(self, api: TelegramAPIServer, timeout: float, limit: int, proxy: Proxy | None = None) -> None:
        super().__init__(api=api, timeout=timeout, limit=limit, json_loads=_loads)
        if proxy:
            # aiogram's own `proxy=` would drop the connection limit and its root certificates.
            self._connector_type = Connector
            self._connector_init["proxy"] = proxy

    async def make_request(self, bot: Bot, method: TelegramMethod[T], timeout: int | None = None) -> T:  # noqa: ASYNC109
        try:
            return await super().make_request(bot, method, timeout)
        except UnicodeDecodeError as error:
            # A provider's or a relay's error page may come in another encoding.
            raise ClientDecodeError("Failed to decode text", error, None) from None

    def check_response(self, bot: Bot, method: TelegramMethod[T], status_code: int, content: str) -> Response[Any]:
        try:
            answer = json.loads(content) if status_code == HTTPStatus.OK else None
            if isinstance(answer, dict) and answer.get("ok") is True:
                return Response(ok=True, result=_read_result(bot, method, answer.get("result")))
        except (ValueError, LookupError, TypeError) as error:
            raise ClientDecodeError("Failed to read the answer", error, None) from None
        return super().check_response(bot, method, status_code, content)
