"""A chat's table is opened here: by /play, by the greeting's button, or in place of one that is damaged."""

import logging
import sqlite3

from aiogram.methods import SendMessage
from aiogram.types import CallbackQuery, Message, Update

from engine import actions as act
from engine.view import Phase
from tgbot.delivery import places
from tgbot.delivery.callbacks import Callback
from tgbot.handlers.messages import answer, answer_in_chat_language, chat_of, thread_of, title_of
from tgbot.handlers.table_user import TableUser
from tgbot.services import Services
from tgbot.tables.registry import DamagedTableError
from tgbot.tables.table import DAILY_THREAD, Table
from tgbot.ui import operations

log = logging.getLogger(__name__)


def open_table(services: Services, chat_id: int, thread_id: int, title: str) -> Table:
    """Returns this place's table. A campaign that lost its topic or post moves here before a new one is opened."""
    registry = services.registry
    if table := registry.at(chat_id, thread_id):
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
    """Returns this place's table if anyone has played there, or else the reachable one that was played last. A table
    may exist unplayed, because a command such as /top leaves an empty one in any topic."""
    tables = services.registry.in_chat(chat_id)
    played = [it for it in tables if it.is_played and (it.reach == "open" or it.thread_id == thread_id)]
    return max(played, key=lambda it: (it.thread_id == thread_id, it.acted_at), default=None)


def on_screen(services: Services, campaign: Table) -> Table:
    """Returns a private chat's campaign or its attempt at the station of the day, whichever has the lower card."""
    attempt = services.registry.readable_at(campaign.chat_id, DAILY_THREAD)
    if attempt is None or not attempt.is_on_station:
        return campaign
    return max((attempt, campaign), key=lambda table: services.feeds.of(table).message_id or 0)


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
    try:
        _open(services, query, event_update.update_id)
    except DamagedTableError as damaged:
        if operation == operations.OpenTable():
            raise
        services.tasks.spawn(_replace(services, query, event_update.update_id, damaged.table_id))


def _place(services: Services, query: CallbackQuery) -> tuple[int, int, str]:
    if not isinstance(message := query.message, Message):
        return chat_of(query), 0, ""
    thread_id = thread_of(services, message)
    return message.chat.id, thread_id, title_of(message, thread_id)


def _open(services: Services, query: CallbackQuery, update_id: int) -> None:
    table = open_table(services, *_place(services, query))
    user = TableUser(services, table, query.from_user, update_id)
    show_table(services, table, user, may_repost=user.allow_extra())
    answer(services, query)


async def _replace(services: Services, query: CallbackQuery, update_id: int, damaged_id: int) -> None:
    chat_id, user_id = chat_of(query), query.from_user.id
    if not (may := chat_id == user_id or await services.telegram.is_admin(chat_id, user_id)):
        answer_in_chat_language(services, query, "refusal.admin_unknown" if may is None else "refusal.not_admin")
        return
    try:
        # A second tap may have got here first.
        if services.store.tables.at(*_place(services, query)[:2]) == damaged_id:
            services.registry.detach(damaged_id)
            log.warning("Table %d is detached from its chat; `silence tables` can attach it again", damaged_id)
        _open(services, query, update_id)
    except sqlite3.Error:
        answer_in_chat_language(services, query, "refusal.storage")
