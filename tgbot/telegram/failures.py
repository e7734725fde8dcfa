"""This module says why a call failed, in words that are safe to show, and is the one place that logs it."""

import logging
import os
import re
import ssl
from typing import TypeVar

from aiogram import Bot
from aiogram.client.session.middlewares.base import BaseRequestMiddleware, NextRequestMiddlewareType
from aiogram.exceptions import (
    ClientDecodeError,
    TelegramAPIError,
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramNetworkError,
    TelegramServerError,
)
from aiogram.methods import Response, TelegramMethod
from aiohttp import ClientConnectorDNSError, ClientOSError, ClientResponseError, ServerDisconnectedError

from tgbot.telegram.session import ProxyFailedError

log = logging.getLogger(__name__)
T = TypeVar("T")
LONGEST_REASON = 200
_QUOTED = re.compile(r"""(?<!\w)["'](.*["'](?!\w)|.*)""", re.DOTALL)
"""This matches from the first quote to the last, since what Telegram quotes from a message may hold quotes itself."""
_ROUTINE = ("query is too old", "message to delete not found", "message can't be deleted")
_OUTAGES = (TelegramNetworkError, TelegramServerError, ClientDecodeError)


def reason(error: BaseException) -> str:
    """Words an error safely. Its own message may hold a URL with the token, a whole answer, or someone's text."""
    if isinstance(error, TelegramNetworkError) and error.__cause__:
        error = error.__cause__
    # aiohttp copies a TLS error's number into its own error, where it would pass for the system's.
    if isinstance(error, ClientOSError) and not isinstance(error, ClientConnectorDNSError):
        error = error.__cause__ or error
    match error:
        case TelegramAPIError():
            return " ".join(_QUOTED.sub("…", error.message).split())[:LONGEST_REASON]
        case ClientDecodeError():
            return "the answer is not in the Bot API's format"
        case ProxyFailedError():
            return str(error)
        case TimeoutError():
            return "no answer in time"
        case ClientResponseError():
            return f"HTTP status {error.status}"
        case ClientConnectorDNSError():
            return "the server's name cannot be resolved"
        case ServerDisconnectedError():
            return "the connection was closed with no answer"
        case ssl.SSLError():
            return f"TLS failed ({getattr(error, 'reason', None) or type(error).__name__})"
        case OSError(errno=int(number)) if number > 0:
            return os.strerror(number)
    return type(error).__name__


def _level(error: Exception, said: str) -> int:
    if "message is not modified" in said:
        return logging.DEBUG
    if isinstance(error, TelegramForbiddenError | TelegramMigrateToChat) or any(it in said for it in _ROUTINE):
        return logging.INFO
    return logging.WARNING


def _place(method: TelegramMethod[T]) -> str:
    chat_id = getattr(method, "chat_id", None)
    if not isinstance(chat_id, int):
        return ""
    # A private chat's id is a person's.
    return f" in chat {chat_id}" if chat_id < 0 else " in a private chat"


class FailureLog(BaseRequestMiddleware):
    """This middleware logs every refusal. An outage is logged when it begins or changes, and when it ends."""

    def __init__(self) -> None:
        self._outages: dict[str, str] = {}

    async def __call__(
        self, make_request: NextRequestMiddlewareType[T], bot: Bot, method: TelegramMethod[T]
    ) -> Response[T]:
        name = method.__api_method__
        try:
            response = await make_request(bot, method)
        except (TelegramAPIError, ClientDecodeError) as error:
            said = reason(error)
            line = f"{name}{_place(method)} failed: {said}"
            if self._outages.get(name) != line:
                log.log(_level(error, said), "%s", line)
            if isinstance(error, _OUTAGES):
                self._outages[name] = line
            raise
        if self._outages.pop(name, None):
            log.info("%s works again", name)
        return response
