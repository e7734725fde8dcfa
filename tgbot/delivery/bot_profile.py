"""This module registers the bot's commands and descriptions, for each language and kind of chat."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any
from zlib import crc32

from aiogram.methods import (
    GetMyDescription,
    GetMyShortDescription,
    SetMyCommands,
    SetMyDescription,
    SetMyShortDescription,
    TelegramMethod,
)
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats, BotCommandScopeChat

from locales import BASE_LANGUAGE, languages, locale
from tgbot.storage import Store
from tgbot.telegram.calling import API_ERRORS, Telegram
from tgbot.telegram.pacer import Priority

# The lists are for players. The other commands work too, and /help names them.
IN_PRIVATE = ("play", "daily", "hero", "top", "profile", "library", "adventure", "rules", "settings", "help")
IN_GROUPS = ("play", "join", "leave", "do", "say", "roll", "hero", "top", "rules", "help")


def _code(language: str) -> str | None:
    return None if language == BASE_LANGUAGE else language


def _menu(is_group: bool, language: str) -> list[BotCommand]:
    names = IN_GROUPS if is_group else IN_PRIVATE
    return [BotCommand(command=name, description=locale(language).plain(f"command.{name}")) for name in names]


@cache
def _checksum(is_group: bool, language: str) -> int:
    return crc32(repr(_menu(is_group, language)).encode())


async def set_menu(telegram: Telegram, store: Store, chat_id: int, language: str) -> None:
    """Gives a chat a menu of its own. Otherwise Telegram picks one by the language of each person's app, which need
    not be the one that they play in."""
    method = SetMyCommands(commands=_menu(chat_id < 0, language), scope=BotCommandScopeChat(chat_id=chat_id))
    # A refusal means that the chat is gone or shut, and asking again at every start would not help.
    with suppress(*API_ERRORS):
        await telegram.call_with_retries(lambda: telegram.bot(method), None, tries=None)
    with suppress(sqlite3.Error):
        store.chat_menus.put(chat_id, language, _checksum(chat_id < 0, language))


async def register(telegram: Telegram, store: Store) -> None:
    for language in languages():
        for scope, is_group in ((BotCommandScopeAllPrivateChats(), False), (BotCommandScopeAllGroupChats(), True)):
            method = SetMyCommands(commands=_menu(is_group, language), scope=scope, language_code=_code(language))
            await telegram.try_send(method, None)
    await _describe(telegram, "description", GetMyDescription, SetMyDescription)
    await _describe(telegram, "short_description", GetMyShortDescription, SetMyShortDescription)
    # A chat's own menu hides the general one, so it must follow each release's commands too.
    for chat_id, language, checksum in store.chat_menus.all():
        if checksum != _checksum(chat_id < 0, language):
            async with telegram.pacer.turn("menus", lambda: Priority.SPARE):
                await set_menu(telegram, store, chat_id, store.tables.language_at(chat_id, 0) or language)


async def _describe(
    telegram: Telegram, field: str, get: Callable[..., TelegramMethod[Any]], put: Callable[..., TelegramMethod[bool]]
) -> None:
    """Fills in only what is missing: the operator may have written their own with @BotFather."""
    ours = {_code(language): locale(language).plain(f"profile.{field}").strip() for language in languages()}
    present = {}
    for code in ours:
        answer = await telegram.try_send(get(language_code=code), None)
        if answer is None:
            return
        present[code] = getattr(answer, field)
    # A translation of ours would hide the operator's text from those who speak that language.
    if present[None] not in ("", ours[None]):
        return
    for code, text in ours.items():
        # A language with no text of its own may be answered with the default one.
        if present[code] != text and present[code] in ("", ours[None]):
            await telegram.try_send(put(language_code=code, **{field: text}), None)
