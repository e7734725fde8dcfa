"""aiogram's HTTP session, less the work that this bot has no use for.

Telegram echoes the whole card with every tap, send and edit. Making models of its buttons and entities, which nothing
here reads, costs more than the game's move. So does quoting Russian text for a form byte by byte in Python.
"""

import json
from http import HTTPStatus
from typing import Any, TypeVar

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.exceptions import ClientDecodeError
from aiogram.methods import AnswerCallbackQuery, EditMessageMedia, EditMessageText, Response, TelegramMethod
from aiogram.types import InputFile
from aiohttp import BytesPayload

from tgbot.delivery.older_servers import add_missing_rights
from tgbot.delivery.proxy_connector import Connector
from tgbot.proxy import Proxy

T = TypeVar("T")
_UNREAD = ("reply_markup", "entities", "caption_entities")
_RESULT_UNREAD = (EditMessageText, EditMessageMedia, AnswerCallbackQuery)
_DONE = Response[bool](ok=True, result=True)


def _trim(message: object) -> None:
    if isinstance(message, dict):
        for field in _UNREAD:
            message.pop(field, None)


def _loads(content: str) -> Any:
    """The bot's own messages lose their buttons and entities. People's messages stay whole."""
    answer = json.loads(content)
    if not isinstance(answer, dict):
        return answer
    if answer.get("ok") is False and not answer.get("description"):
        # A relay's own refusal. aiogram takes a description for granted.
        answer["description"] = "no reason was given"
    # A webhook's update comes with no envelope.
    result = answer.get("result", answer)
    _trim(result)
    for update in result if isinstance(result, list) else (result,):
        add_missing_rights(update)
        if isinstance(update, dict) and isinstance(tap := update.get("callback_query"), dict):
            _trim(tap.get("message"))
    return answer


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
            # A provider's or a relay's error page, in another encoding.
            raise ClientDecodeError("Failed to decode text", error, None) from None

    def build_form_data(self, bot: Bot, method: TelegramMethod[T]) -> Any:
        files: dict[str, InputFile] = {}
        fields = [(name, self.prepare_value(value, bot, files)) for name, value in method if value is not None]
        if files:
            return super().build_form_data(bot, method)
        form = "&".join(f"{name}=%{value.encode().hex('%')}" for name, value in fields if value)
        return BytesPayload(form.encode(), content_type="application/x-www-form-urlencoded")

    def check_response(self, bot: Bot, method: TelegramMethod[T], status_code: int, content: str) -> Response[Any]:
        # Telegram itself answers some edits with a plain `true`.
        if isinstance(method, _RESULT_UNREAD) and status_code == HTTPStatus.OK and content.startswith('{"ok":true'):
            return _DONE
        return super().check_response(bot, method, status_code, content)
