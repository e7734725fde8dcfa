"""Registers the bot's commands and descriptions, for each language and kind of chat."""

from aiogram.methods import SetMyCommands, SetMyDescription, SetMyShortDescription
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats

from locales import BASE_LANGUAGE, languages, locale
from tgbot.delivery.telegram import Telegram

IN_PRIVATE = ("play", "hero", "map", "rules", "chronicle", "settings", "scenarios", "gm", "help")
IN_GROUPS = (
    "play", "join", "go", "leave", "hero", "map", "rules", "chronicle", "do", "gm", "event", "bleed",
    "settings", "help",
)  # fmt: skip


async def register(telegram: Telegram) -> None:
    for language in languages():
        words, code = locale(language), None if language == BASE_LANGUAGE else language
        for scope, names in (
            (BotCommandScopeAllPrivateChats(), IN_PRIVATE),
            (BotCommandScopeAllGroupChats(), IN_GROUPS),
        ):
            commands = [BotCommand(command=name, description=words.plain(f"command.{name}")) for name in names]
            await telegram.try_send(SetMyCommands(commands=commands, scope=scope, language_code=code), None)
        await telegram.try_send(
            SetMyDescription(description=words.plain("profile.description"), language_code=code), None
        )
        short = words.plain("profile.short_description")
        await telegram.try_send(SetMyShortDescription(short_description=short, language_code=code), None)
