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
from aiogram.methods import EditMessageText, Response, TelegramMethod
from aiogram.types import InputFile
from aiohttp import BytesPayload

T = TypeVar("T")
_UNREAD = ("reply_markup", "entities", "caption_entities")
_EDITED = Response[bool](ok=True, result=True)


def _trim(message: object) -> None:
    if isinstance(message, dict):
        for field in _UNREAD:
            message.pop(field, None)


def _loads(content: str) -> Any:
    """The bot's own messages lose their buttons and entities. People's messages stay whole."""
    answer = json.loads(content)
    result = answer.get("result") if isinstance(answer, dict) else None
    _trim(result)
    for update in result if isinstance(result, list) else ():
        if isinstance(update, dict) and isinstance(tap := update.get("callback_query"), dict):
            _trim(tap.get("message"))
    return answer


class LeanSession(AiohttpSession):
    def __init__(self, api: TelegramAPIServer, timeout: float, limit: int) -> None:
        super().__init__(api=api, timeout=timeout, limit=limit, json_loads=_loads)

    def build_form_data(self, bot: Bot, method: TelegramMethod[T]) -> Any:
        files: dict[str, InputFile] = {}
        fields = [(name, self.prepare_value(value, bot, files)) for name, value in method if value is not None]
        if files:
            return super().build_form_data(bot, method)
        form = "&".join(f"{name}=%{value.encode().hex('%')}" for name, value in fields if value)
        return BytesPayload(form.encode(), content_type="application/x-www-form-urlencoded")

    def check_response(self, bot: Bot, method: TelegramMethod[T], status_code: int, content: str) -> Response[Any]:
        # Telegram itself answers some edits with a plain `true`.
        if isinstance(method, EditMessageText) and status_code == HTTPStatus.OK and content.startswith('{"ok":true'):
            return _EDITED
        return super().check_response(bot, method, status_code, content)
