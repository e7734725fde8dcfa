"""A feature registers a chat command with `@command`. This module finds the command's table and calls its handler."""

from collections.abc import Callable
from itertools import product
from typing import Any, Literal, NamedTuple

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.types import Message, Update
from markupsafe import escape

from engine.actions import Action
from engine.view import SPECTATOR, HeroView
from tgbot.delivery import markup
from tgbot.handlers import membership, opening
from tgbot.handlers.messages import (
    in_group,
    locale_at,
    locale_of,
    queue_reply,
    reply,
    sender_of,
    thread_of,
    title_of,
    within_share,
)
from tgbot.handlers.table_user import OnDone, TableUser
from tgbot.services import Services
from tgbot.tables.committer import Typed
from tgbot.tables.table import NO_TABLE, Table
from tgbot.telegram import incoming
from tgbot.ui.context import Context
from tgbot.ui.routes import Route


class ChatCommand:
    """The handler of a chat command is given this object, which knows the table and how to answer."""

    def __init__(
        self,
        services: Services,
        message: Message,
        typed: CommandObject,
        table: Table,
        update_id: int,
    ) -> None:
        self.services, self.message, self.table = services, message, table
        self.name, self.args = typed.command.lower(), typed.args or ""
        self._update_id, sender = update_id, sender_of(message)
        self.user = TableUser(services, table, sender, update_id, message) if sender else None
        """The user is None when the sender is an anonymous admin or a channel."""

    def ui(self) -> Context:
        return self.services.contexts.for_seat(self.table, self.user.seat if self.user else SPECTATOR)

    def user_at(self, table: Table) -> TableUser:
        """Returns the sender of a private command as a user of one of their groups' tables."""
        assert self.message.from_user is not None
        return TableUser(self.services, table, self.message.from_user, self._update_id)

    def hero_replied_to(self) -> HeroView | None:
        quoted = self.message.reply_to_message
        # In a topic, every message "replies" to the one that opened it.
        player = sender_of(quoted) if quoted and not quoted.forum_topic_created else None
        return next(
            (it for it in self.table.view().in_room if player and self.table.user_at(it.seat) == player.id), None
        )

    def open_screen(self, button: str, route: Route) -> None:
        """Shows a screen on the solo card. In a group only a tap can open a panel, so the reply is a `button` to it."""
        if self.table.is_blank:
            self.say("message.shortcut", markup.keyboard(ui := self.ui(), [[ui.button(button, route)]]))
        elif self.table.is_group:
            self.say("message.shortcut", markup.panel_button(self.ui().plain(f"button.{button}"), route, self.table.id))
        else:
            self.services.cards.repost(self.table, route)

    def is_from_admin(self) -> bool | None:
        """Returns None if Telegram would not say. It may put the update off, as `membership` does."""
        return self.table.is_group and membership.is_from_admin(self.services, self.message)

    def allow_extra(self) -> bool:
        is_unlimited = _COMMANDS[self.name, self.table.is_group].for_admins and self.is_from_admin()
        return is_unlimited or within_share(self.services, self.message)

    def say(self, key: str, keys: str | None = None, **values: Any) -> None:
        if self.allow_extra():
            html = self.ui().html(key, **values)
            queue_reply(self.services, self.message, (html, keys), lambda: (html, keys))

    def refuse(self, reason: str) -> None:
        assert self.user is not None
        # The text for "stale" speaks of buttons, so it does not suit a command.
        reply(self.services, self.message, escape(self.user.refusal("not_now" if reason == "stale" else reason)))

    def show_to_all(self, route: Route, seat: int = SPECTATOR) -> None:
        def draw() -> tuple[str, str | None]:
            rendered = self.services.panels.draw(self.table, seat, route, in_group=True)
            return rendered.html, rendered.keys

        if self.allow_extra():
            queue_reply(self.services, self.message, route, draw)

    def attempt(self, action: Action, typed: Typed | None = None, done: OnDone = lambda _: None) -> None:
        assert self.user is not None
        self.user.attempt(action, done, self.refuse, typed)


PLAIN_WORDS = "plain words"
"""A handler registered under this name gets text that is no command: a solo player's, or a reply to the bot."""

GROUP_LINK = "group link"
"""A handler registered under this name gets the payload of a link that has brought the bot to a group."""

TableWanted = Literal["here", "opened", "played", "any"]
CommandHandler = Callable[[ChatCommand], None]


class _Registered(NamedTuple):
    handle: CommandHandler
    table: TableWanted
    follows_daily: bool
    for_admins: bool


_COMMANDS: dict[tuple[str, bool], _Registered] = {}
"""The key is a command's name, and whether it is sent in a group."""


def command(
    *names: str,
    where: Literal["anywhere", "private", "group"] = "anywhere",
    table: TableWanted = "here",
    follows_daily: bool = False,
    for_admins: bool = False,
) -> Callable[[CommandHandler], CommandHandler]:
    """Registers the handler of these commands.

    In private every command has a table. In a group, `table` says which one it needs: the one that is `here`, one
    that is `opened` if there is none, the one last `played` in the chat, or `any`, for which a blank one will do.
    With `follows_daily`, a private command is for the station of the day while that is the game on screen.
    With `for_admins`, an admin is heard even where games are not allowed, and any number of times."""

    def register(handle: CommandHandler) -> CommandHandler:
        for key in product(names, (False, True) if where == "anywhere" else (where == "group",)):
            assert key not in _COMMANDS
            _COMMANDS[key] = _Registered(handle, table, follows_daily, for_admins)
        return handle

    return register


def router() -> Router:
    made = Router()
    made.message.register(_on_help_in_group, Command("help", ignore_case=True), in_group)
    names = {name for name, _ in _COMMANDS} - {PLAIN_WORDS, GROUP_LINK}
    made.message.register(_on_group_link, Command("start"), in_group, _has_payload)
    made.message.register(on_command, Command(*names, ignore_case=True))
    made.message.register(_on_group_text, in_group)
    return made


async def _on_help_in_group(message: Message, services: Services) -> None:
    """This is the one command that needs no table, and that stores nothing about its sender."""
    thread = thread_of(services, message)
    if not _is_unheard(services, message, thread, services.store.tables.at(message.chat.id, thread)):
        reply(services, message, locale_of(services, message).html("menu.help"))


async def _has_payload(_: Message, command: CommandObject) -> bool:
    """The link that only invites the bot has no dash in its payload."""
    return "-" in (command.args or "")


async def _on_group_link(message: Message, command: CommandObject, services: Services, event_update: Update) -> None:
    await on_command(message, CommandObject(command=GROUP_LINK, args=command.args), services, event_update)


async def _on_group_text(message: Message, services: Services, event_update: Update) -> None:
    quoted = message.reply_to_message if incoming.is_reply(message) else None
    is_to_us = quoted and quoted.from_user and quoted.from_user.id == services.telegram.bot.id
    if is_to_us and message.text and not message.text.startswith("/"):
        await on_command(message, plain_words(message.text), services, event_update)


def plain_words(typed: str) -> CommandObject:
    return CommandObject(command=PLAIN_WORDS, args=typed)


async def on_command(message: Message, command: CommandObject, services: Services, event_update: Update) -> None:
    chat_id, thread = message.chat.id, thread_of(services, message)
    registered = _COMMANDS[command.command.lower(), chat_id < 0]
    if chat_id > 0:
        services.notes.resume(chat_id)
        own = opening.open_table(services, chat_id, thread, "")
        table: Table | None = opening.on_screen(services, own) if registered.follows_daily else own
    else:
        table = _table_in_group(services, message, registered, thread)
    if table is None:
        return
    if not table.is_blank:
        is_here = table.thread_id == thread
        services.registry.set_reach(table, "open", title_of(message, thread, table.title) if is_here else None)
        if services.feeds.of(table).behind:
            services.cards.refresh(table, urgent=False)
        membership.check_those_in_charge(services, table)
    registered.handle(ChatCommand(services, message, command, table, event_update.update_id))


def _is_unheard(services: Services, message: Message, thread: int, table_id: int | None) -> bool:
    """Any answer would spend the group's messages, so a barred person gets none, nor does anyone where games are not
    allowed."""
    is_elsewhere = membership.is_elsewhere(services, message.chat, thread)
    return is_elsewhere or membership.is_barred(services, message, table_id or NO_TABLE)


def _table_in_group(services: Services, message: Message, registered: _Registered, thread: int) -> Table | None:
    """Returns the table that the command is for. Otherwise it says why there is none, if the sender is to be heard."""
    chat_id, title = message.chat.id, title_of(message, thread)
    game = opening.game_in_chat(services, chat_id, thread) if registered.table == "played" else None
    is_unheard = _is_unheard(services, message, thread, game.id if game else services.store.tables.at(chat_id, thread))
    if is_unheard and not (registered.for_admins and membership.is_from_admin(services, message)):
        return None
    table, reason = game or services.registry.at(chat_id, thread), None
    if registered.table == "opened" or (registered.table == "played" and table is None):
        reason = opening.why_not_open(services, chat_id, table, lambda: membership.is_from_admin(services, message))
        table = None if reason else opening.open_table(services, chat_id, thread, title)
    if table and table.reach != "closed":
        return table
    if registered.table == "any":
        return services.registry.blank(chat_id, thread, title)
    reason = reason or ("closed" if table else "no_table")
    reply(services, message, locale_at(services, chat_id, thread).html(f"refusal.{reason}"))
    return None
