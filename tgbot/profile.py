"""Registers the bot's commands and descriptions, for each language and kind of chat."""

from aiogram.methods import SetMyCommands, SetMyDescription, SetMyShortDescription
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats

from locales import BASE_LANGUAGE, languages, locale
from tgbot.delivery.wire import Wire
from tgbot.handlers.commands import IN_GROUPS, IN_PRIVATE


async def register(wire: Wire) -> None:
    for language in languages():
        words, code = locale(language), None if language == BASE_LANGUAGE else language
        for scope, names in (
            (BotCommandScopeAllPrivateChats(), IN_PRIVATE),
            (BotCommandScopeAllGroupChats(), IN_GROUPS),
        ):
            commands = [BotCommand(command=name, description=words.plain(f"command.{name}")) for name in names]
            await wire.send(SetMyCommands(commands=commands, scope=scope, language_code=code), None)
        await wire.send(SetMyDescription(description=words.plain("profile.description"), language_code=code), None)
        short = words.plain("profile.short_description")
        await wire.send(SetMyShortDescription(short_description=short, language_code=code), None)
