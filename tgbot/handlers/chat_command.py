"""The handler of a chat command is given this object, which knows the table and how to answer."""

from typing import Any

from aiogram.filters import CommandObject
from aiogram.types import Message
from markupsafe import escape

from engine.actions import Action
from engine.view import SPECTATOR, HeroView
from tgbot.delivery import markup
from tgbot.handlers.membership import Membership
from tgbot.handlers.messages import queue_reply, reply, sender_of, within_share
from tgbot.handlers.table_user import OnDone, TableUser
from tgbot.services import Services
from tgbot.tables.committer import Typed
from tgbot.tables.table import Table
from tgbot.ui.context import Context
from tgbot.ui.routes import Route


class ChatCommand:
    def __init__(
        self,
        services: Services,
        message: Message,
        typed: CommandObject,
        table: Table,
        membership: Membership,
        update_id: int,
    ) -> None:
        self.services, self.message, self.table, self.membership = services, message, table, membership
        self.name, self.args = typed.command.lower(), typed.args or ""
        self._update_id, sender = update_id, sender_of(message)
        self.user = TableUser(services, table, sender, update_id) if sender else None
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
