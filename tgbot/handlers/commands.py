"""A feature registers a chat command with `@command`. This module finds the command's table and calls its handler."""

from collections.abc import Callable
from itertools import product
from typing import Literal, NamedTuple

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.types import Message, Update

from tgbot.handlers import opening
from tgbot.handlers.chat_command import ChatCommand
from tgbot.handlers.membership import Membership
from tgbot.handlers.messages import in_group, locale_at, locale_of, reply, title_of
from tgbot.handlers.place import thread_of
from tgbot.services import Services
from tgbot.tables.table import Table

CommandHandler = Callable[[ChatCommand], None]


class _Registered(NamedTuple):
    handle: CommandHandler
    opens_table: bool
    finds_game: bool
    follows_daily: bool


_COMMANDS: dict[tuple[str, bool], _Registered] = {}
"""The key is a command's name, and whether it is sent in a group."""


def command(
    *names: str,
    where: Literal["anywhere", "private", "group"] = "anywhere",
    opens_table: bool = False,
    finds_game: bool = False,
    follows_daily: bool = False,
) -> Callable[[CommandHandler], CommandHandler]:
    """Registers the handler of these commands.

    With `opens_table`, the command opens a table in a group that has none; in private every command does.
    With `finds_game`, a command in a topic where nobody plays is for the chat's game in another topic.
    With `follows_daily`, a private command is for the station of the day while that is the game on screen."""

    def register(handle: CommandHandler) -> CommandHandler:
        for key in product(names, (False, True) if where == "anywhere" else (where == "group",)):
            assert key not in _COMMANDS
            _COMMANDS[key] = _Registered(handle, opens_table, finds_game, follows_daily)
        return handle

    return register


def router() -> Router:
    made = Router()
    made.message.register(_on_help_in_group, Command("help", ignore_case=True), in_group)
    made.message.register(_on_command, Command(*{name for name, _ in _COMMANDS}, ignore_case=True))
    return made


async def _on_help_in_group(message: Message, services: Services) -> None:
    """This is the one command that needs no table, and that stores nothing about its sender."""
    reply(services, message, locale_of(services, message).html("menu.help"))


async def _on_command(
    message: Message, command: CommandObject, services: Services, membership: Membership, event_update: Update
) -> None:
    chat_id, thread = message.chat.id, thread_of(services, message)
    registered = _COMMANDS[command.command.lower(), chat_id < 0]
    if chat_id > 0:
        services.notes.resume(chat_id)
    if (table := _table_for(services, registered, chat_id, thread, title_of(message, thread))) is None:
        reply(services, message, locale_at(services, chat_id).html("toast.no_table"))
        return
    is_here = table.thread_id == thread
    services.registry.set_reach(table, "open", title_of(message, thread, table.title) if is_here else None)
    if services.feeds.of(table).behind:
        services.cards.refresh(table, urgent=False)
    membership.check_gm(table)
    registered.handle(ChatCommand(services, message, command, table, membership, event_update.update_id))


def _table_for(services: Services, registered: _Registered, chat_id: int, thread: int, title: str) -> Table | None:
    if chat_id > 0:
        table = opening.open_table(services, chat_id, thread, title)
        return opening.on_screen(services, table) if registered.follows_daily else table
    if registered.finds_game and (game := opening.game_in_chat(services, chat_id, thread)):
        return game
    if registered.opens_table:
        return opening.open_table(services, chat_id, thread, title)
    return services.registry.at(chat_id, thread)
