"""A command at a table, and the middleware that finds or opens that table."""

from typing import Any

from aiogram.dispatcher.flags import get_flag
from aiogram.types import Message, TelegramObject
from markupsafe import escape

from engine.actions import Action
from engine.view import SPECTATOR, HeroView
from tgbot.delivery import markup
from tgbot.handlers import opening
from tgbot.handlers.membership import Membership
from tgbot.handlers.messages import locale_at, queue_reply, reply, sender_of, title_of, within_share
from tgbot.handlers.place import thread_of
from tgbot.handlers.repeats import Handler
from tgbot.handlers.table_user import OnDone, TableUser
from tgbot.screens.context import Context
from tgbot.screens.routes import Route
from tgbot.services import Services
from tgbot.tables.committer import Typed
from tgbot.tables.table import Table

OPENS_TABLE = "opens_table"
"""A handler's flag: in a group with no table, the command opens one. In private every command does."""
FINDS_GAME = "finds_game"
"""A handler's flag: in a topic where nobody plays, the command is for the chat's game in another."""
FOLLOWS_DAILY = "follows_daily"
"""A handler's flag: in private, the command is for the station of the day while that is the game on screen."""


class ChatCommand:
    def __init__(self, services: Services, message: Message, table: Table, update_id: int) -> None:
        self.services, self.message, self.table = services, message, table
        self._update_id, sender = update_id, sender_of(message)
        self.user = TableUser(services, table, sender, update_id) if sender else None
        """None for an anonymous admin."""

    def ui(self) -> Context:
        return self.services.contexts.for_seat(self.table, self.user.seat if self.user else SPECTATOR)

    def user_at(self, table: Table) -> TableUser:
        """The sender of a private message, at one of their groups' tables."""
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
        """Only a tap can open a panel in a group, so there they get a button with this key."""
        if self.table.is_group:
            self.say("message.shortcut", markup.panel_button(self.ui().plain(f"button.{button}"), route, self.table.id))
        else:
            self.services.cards.repost(self.table, route)

    def allow_extra(self) -> bool:
        return within_share(self.services, self.message)

    def say(self, key: str, keys: str | None = None, **values: Any) -> None:
        reply(self.services, self.message, self.ui().html(key, **values), keys)

    def refuse(self, reason: str) -> None:
        assert self.user is not None
        # "Stale" is about buttons.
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


async def with_chat_command(handler: Handler, message: TelegramObject, data: dict[str, Any]) -> None:
    """Gives the handler a `call`, or says that there is no table."""
    assert isinstance(message, Message)
    services: Services = data["services"]
    chat_id, thread = message.chat.id, thread_of(services, message)
    title = title_of(message, thread)
    if chat_id > 0:
        services.notes.resume(chat_id)
    opens = get_flag(data, OPENS_TABLE) or chat_id > 0
    table = opening.game_in_chat(services, chat_id, thread) if chat_id < 0 and get_flag(data, FINDS_GAME) else None
    if table is None:
        table = opening.open_table(services, chat_id, thread, title) if opens else services.registry.at(chat_id, thread)
    if table is None:
        reply(services, message, locale_at(services, chat_id).html("toast.no_table"))
        return
    if chat_id > 0 and get_flag(data, FOLLOWS_DAILY):
        table = opening.on_screen(services, table)
    is_here = table.thread_id == thread
    services.registry.set_reach(table, "open", title_of(message, thread, table.title) if is_here else None)
    if services.card_records.of(table).behind:
        services.cards.refresh(table, urgent=False)
    membership: Membership = data["membership"]
    membership.check_gm(table)
    await handler(message, data | {"call": ChatCommand(services, message, table, data["event_update"].update_id)})
