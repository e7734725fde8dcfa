"""A chat's table is opened here: by /play, by the greeting's button, or in place of one that is damaged."""

import logging
from collections.abc import Callable
from functools import partial

from aiogram.methods import SendMessage
from aiogram.types import CallbackQuery, Message, Update

from engine import actions as act
from engine.view import Phase
from tgbot.delivery import places
from tgbot.delivery.callbacks import Callback
from tgbot.handlers import membership
from tgbot.handlers.messages import answer, answer_in_chat_language, thread_of, title_of
from tgbot.handlers.table_user import TableUser
from tgbot.services import Services
from tgbot.tables.registry import DamagedTableError
from tgbot.tables.table import ATTEMPT_THREADS, NO_TABLE, Table
from tgbot.ui import operations

log = logging.getLogger(__name__)


def why_not_open(
    services: Services, chat_id: int, table: Table | None, is_admin: Callable[[], bool | None]
) -> str | None:
    """Returns the refusal if this would open a table, and the chat leaves that to its admins."""
    is_open = table and table.reach != "closed" and (table.is_played or services.feeds.of(table).message_id)
    if is_open or not services.store.moderation.rules(chat_id).only_admins_open or (admin := is_admin()):
        return None
    return "admin_unknown" if admin is None else "admins_open"


def open_table(services: Services, chat_id: int, thread_id: int, title: str) -> Table:
    """Returns this place's table. A campaign that lost its topic or post moves here before a new one is opened."""
    registry = services.registry
    if table := registry.at(chat_id, thread_id):
        if table.reach == "closed":
            registry.set_reach(table, "open", reopen=True)
            services.cards.repost(table, asked=True)
        return table
    for table in registry.get_many(services.store.tables.lost_in(chat_id)):
        was_under_post = places.is_comments(table)
        registry.move(table, chat_id, thread_id)
        html = services.contexts.for_card(table).html("message.moved_here", post=was_under_post)
        notice = SendMessage(text=html, **places.address(table))
        services.tasks.spawn(_explain_then_show(services, table, notice))
        return table
    return registry.open(chat_id, thread_id, title)


def game_in_chat(services: Services, chat_id: int, thread_id: int) -> Table | None:
    """Returns this place's table if anyone has played there, or else the reachable one that was played last."""
    tables = services.registry.in_chat(chat_id)
    played = [it for it in tables if it.is_played and (it.reach == "open" or it.thread_id == thread_id)]
    return max(played, key=lambda it: (it.thread_id == thread_id, it.acted_at), default=None)


def on_screen(services: Services, campaign: Table) -> Table:
    """Returns a private chat's campaign or an attempt that is under way there, whichever has the lowest card."""
    attempts = (services.registry.readable_at(campaign.chat_id, it) for it in ATTEMPT_THREADS)
    under_way = [it for it in attempts if it and it.is_on_station]
    return max((*under_way, campaign), key=lambda table: services.feeds.of(table).message_id or 0)


async def _explain_then_show(services: Services, table: Table, notice: SendMessage) -> None:
    await services.telegram.try_send(notice, table.chat_id)
    services.cards.repost(table)


def show_table(services: Services, table: Table, user: TableUser | None, *, may_repost: bool) -> None:
    """Posts the table's card again. In a group's lobby, the user also takes a seat."""
    services.registry.set_reach(table, "open")
    if user and table.is_group and table.view().phase == Phase.LOBBY and not user.is_gm and user.can(act.Join()):
        user.act(act.Join())
    elif user:
        user.mark_present()
    if may_repost or services.feeds.of(table).message_id is None:
        services.cards.repost(table, asked=True)


async def on_tap(query: CallbackQuery, callback_data: Callback, services: Services, event_update: Update) -> None:
    operation = operations.parse(callback_data.target)
    if query.message is None or operation not in (operations.OpenTable(), operations.ReplaceDamagedTable()):
        answer_in_chat_language(services, query, "refusal.stale")
        return
    message, user_id = query.message, query.from_user.id
    chat_id, thread_id, title = message.chat.id, 0, ""
    if isinstance(message, Message):
        title = title_of(message, thread_id := thread_of(services, message))
    table_id = services.store.tables.at(chat_id, thread_id) or NO_TABLE
    is_admin = partial(membership.is_admin, services, chat_id, user_id)
    reason = "elsewhere" if membership.is_elsewhere(services, message.chat, thread_id) else None
    reason = reason or membership.why_not(services, chat_id, table_id, user_id)
    if operation == operations.ReplaceDamagedTable() and not reason:
        reason = _detach_if_damaged(services, table_id, lambda: chat_id == user_id or is_admin())
    if reason := reason or why_not_open(services, chat_id, services.registry.at(chat_id, thread_id), is_admin):
        answer_in_chat_language(services, query, f"refusal.{reason}")
        return
    table = open_table(services, chat_id, thread_id, title)
    user = TableUser(services, table, query.from_user, event_update.update_id)
    show_table(services, table, user, may_repost=user.allow_extra())
    answer(services, query)


def _detach_if_damaged(services: Services, table_id: int, may: Callable[[], bool | None]) -> str | None:
    """Returns the refusal, if there is one."""
    try:
        services.registry.get(table_id)
    except DamagedTableError:
        if not (allowed := may()):
            return "admin_unknown" if allowed is None else "not_admin"
        services.registry.detach(table_id)
        log.warning("Table %d is detached from its chat; `silence tables` can attach it again", table_id)
    return None
