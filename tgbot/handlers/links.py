"""/start with a payload: a link from a group to its table's map or one of its panels, to notes, or to the day."""

import re

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.filters import CommandObject, CommandStart
from aiogram.types import Message, Update

from locales import languages, locale
from tgbot.delivery.attachments import MAP_LINK, OnlyFor
from tgbot.handlers import community
from tgbot.handlers.membership import Membership
from tgbot.handlers.messages import in_private, reply, sender_of, within_share
from tgbot.handlers.table_user import TableUser
from tgbot.screens import routes
from tgbot.screens.context import DAILY_LINK
from tgbot.services import Services
from tgbot.storage.rows import CONSOLE

_PANEL_LINK = re.compile(r"t([0-9]{1,12})-(.+)")


def router() -> Router:
    made = Router()
    made.message.register(on_link, CommandStart(deep_link=True, ignore_case=True), in_private)
    return made


async def on_link(
    message: Message, command: CommandObject, services: Services, membership: Membership, event_update: Update
) -> None:
    """A link that leads nowhere, or to a group where the sender has not been seen, counts as a plain /start."""
    payload, sender = (command.args or "").strip(), sender_of(message)
    if sender is None:
        raise SkipHandler
    if payload == "notes" and services.notes.resume(sender.id):
        return
    name, _, language = payload.partition("-")
    if name == DAILY_LINK:
        is_newcomer = services.store.tables.at(sender.id, 0) is None
        campaign = services.registry.open(sender.id, 0, "")
        if is_newcomer and language in languages():
            community.set_own_language(services, campaign, language)
        services.registry.set_reach(campaign, "open")
        if within_share(services, message):
            community.open_daily(TableUser(services, campaign, sender, event_update.update_id))
        return
    link = _PANEL_LINK.fullmatch(payload)
    route = routes.parse(link[2]) if link else None
    table = services.registry.get(int(link[1])) if link and (route or link[2] == MAP_LINK) else None
    if not (table and table.member(sender.id)):
        raise SkipHandler
    if not membership.is_in_chat(table, sender.id, ask_anew=True):
        reply(services, message, locale(table.language).html("refusal.not_in_chat"))
        return
    if route is None:
        if within_share(services, message):
            services.attachments.send_map(table, table.chat_id, sender.id, OnlyFor(sender.id, None))
        return
    user = TableUser(services, table, sender, event_update.update_id)
    services.store.notes.cancel(table.id, user.id, CONSOLE)
    services.notes.resume(user.id)
    user.open_private_panel(route)
