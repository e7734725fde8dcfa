"""Registers the bot's commands and descriptions, for each language and kind of chat."""

from collections.abc import Callable
from typing import Any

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
from tgbot.delivery.telegram import Telegram

IN_PRIVATE = (
    "play", "daily", "profile", "top", "hero", "name", "say", "roll", "map", "rules", "chronicle", "settings",
    "scenarios", "gm", "enemy", "item", "scene", "help",
)  # fmt: skip
IN_GROUPS = (
    "play", "join", "go", "leave", "next", "top", "daily", "profile", "hero", "name", "say", "roll", "map", "rules",
    "chronicle", "do", "gm", "event", "bleed", "enemy", "item", "scene", "settings", "help",
)  # fmt: skip


def _code(language: str) -> str | None:
    return None if language == BASE_LANGUAGE else language


def _commands(names: tuple[str, ...], language: str) -> list[BotCommand]:
    return [BotCommand(command=name, description=locale(language).plain(f"command.{name}")) for name in names]


async def set_menu(telegram: Telegram, chat_id: int, language: str) -> None:
    """Telegram picks a menu by the language of a person's app, which need not be the one that they play in."""
    commands = _commands(IN_PRIVATE if chat_id > 0 else IN_GROUPS, language)
    await telegram.try_send(SetMyCommands(commands=commands, scope=BotCommandScopeChat(chat_id=chat_id)), None)


async def register(telegram: Telegram) -> None:
    for language in languages():
        for scope, names in (
            (BotCommandScopeAllPrivateChats(), IN_PRIVATE),
            (BotCommandScopeAllGroupChats(), IN_GROUPS),
        ):
            method = SetMyCommands(commands=_commands(names, language), scope=scope, language_code=_code(language))
            await telegram.try_send(method, None)
    await _describe(telegram, "description", GetMyDescription, SetMyDescription)
    await _describe(telegram, "short_description", GetMyShortDescription, SetMyShortDescription)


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
