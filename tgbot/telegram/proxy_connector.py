"""This module connects through a proxy. It translates aiohttp-socks's errors, which aiogram would not retry."""

from http import HTTPStatus
from typing import Any, Literal

from aiohttp import ClientConnectionError
from aiohttp.connector import Connection
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError, ProxyType

from tgbot.runtime.proxy import Proxy

Cause = Literal["unreachable", "login", "protocol", "destination"]
_REASONS: dict[Cause, str] = {
    "unreachable": "the proxy cannot be reached",
    "login": "the proxy refuses the login",
    "protocol": "the proxy's answer is not of the expected protocol",
    "destination": "the proxy cannot or will not connect to the server",
}


class ProxyFailedError(ClientConnectionError):
    """Its message is worded here, so that nothing a proxy sends back gets into a log."""

    def __init__(self, cause: Cause, code: int | None = None) -> None:
        super().__init__(_REASONS[cause] + (f" (its code is {int(code)})" if code else ""))
        self.cause = cause


class Connector(ProxyConnector):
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
