"""A link to the bot arrives as /start with a payload. One that leads nowhere counts as a plain /start."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.filters import CommandObject, CommandStart
from aiogram.types import Message, Update, User

from tgbot.handlers import membership
from tgbot.handlers.messages import in_private, refuse, sender_of
from tgbot.handlers.table_user import TableUser
from tgbot.services import Services
from tgbot.storage.rows import CONSOLE
from tgbot.tables.table import NO_TABLE, Table
from tgbot.ui import routes


class LinkCall(NamedTuple):
    """The handler of a link is given this object, which knows who has followed it."""

    services: Services
    message: Message
    sender: User
    update_id: int

    def user_at(self, table: Table) -> TableUser:
        return TableUser(self.services, table, self.sender, self.update_id)

    def own_table(self, table_id: str) -> Table | None:
        """Returns the linked table, or None, with a reply, if the sender may not play there. A stranger gets /start.
        A link from a place with no table leads to the sender's solo one."""
        if int(table_id) == NO_TABLE:
            return self.services.registry.open(self.sender.id, 0, "")
        table = self.services.registry.get(int(table_id))
        if not (table and table.member(self.sender.id)):
            raise SkipHandler
        if reason := membership.why_not_play(self.services, table, self.sender.id, ask_anew=True):
            refuse(self.services, self.message, table, reason)
        return None if reason else table


LinkHandler = Callable[[LinkCall, re.Match[str]], None]

TABLE_LINK = "t([0-9]{1,12})"
_LINKS: dict[str, LinkHandler] = {}


def link(pattern: str) -> Callable[[LinkHandler], LinkHandler]:
    """Registers the handler of matching payloads. The handler raises `SkipHandler` for one that is not its own."""
    return lambda handle: _LINKS.setdefault(pattern, handle)


def router() -> Router:
    made = Router()
    made.message.register(on_link, CommandStart(deep_link=True, ignore_case=True), in_private)
    return made


async def on_link(message: Message, command: CommandObject, services: Services, event_update: Update) -> None:
    sender = sender_of(message)
    for pattern, handle in _LINKS.items():
        if sender and (match := re.fullmatch(pattern, (command.args or "").strip())):
            with suppress(SkipHandler):
                return handle(LinkCall(services, message, sender, event_update.update_id), match)
    raise SkipHandler


@link("notes")
def _to_notes(call: LinkCall, _: re.Match[str]) -> None:
    if not call.services.notes.resume(call.sender.id):
        raise SkipHandler


@link(f"{TABLE_LINK}-(.+)")
def _to_panel(call: LinkCall, match: re.Match[str]) -> None:
    if (route := routes.parse(match[2])) is None:
        raise SkipHandler
    if table := call.own_table(match[1]):
        user = call.user_at(table)
        call.services.store.notes.cancel(table.id, user.id, CONSOLE)
        call.services.notes.resume(user.id)
        user.open_private_panel(route)
