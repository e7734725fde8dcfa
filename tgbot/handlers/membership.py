"""This module says who may reach a group's table, and frees the places of those who no longer may.

Asking Telegram ends the handler, which then runs again from the start. So call these before doing anything that must
not be done twice.
"""

import sqlite3
from collections.abc import Collection
from contextlib import suppress
from functools import partial

from aiogram.types import Chat, Message

from engine import actions as act
from engine import orders as gm
from engine.actions import Actor
from tgbot.delivery import places
from tgbot.handlers.waiting import wait_once
from tgbot.services import Services
from tgbot.storage.rows import Member
from tgbot.tables.table import Table
from tgbot.telegram.statuses import Status


def status_of(services: Services, chat_id: int, user_id: int, *, ask_anew: bool = False) -> Status:
    """Unless `ask_anew` is set, a recent answer will do."""
    known = services.statuses.known(chat_id, user_id)
    # After no answer nothing is asked for a while, or each message would wait in vain.
    if known is None or (ask_anew and known != "unknown"):
        wait_once((chat_id, user_id), partial(services.statuses.ask, chat_id, user_id))
    return known or "unknown"


def learn(services: Services, chat_id: int, user_ids: Collection[int]) -> None:
    """Waits until Telegram has been asked about all of these people."""
    if not all(services.statuses.known(chat_id, it) for it in user_ids):
        wait_once((chat_id, "many"), partial(services.statuses.learn, chat_id, user_ids))


def is_admin(services: Services, chat_id: int, user_id: int) -> bool | None:
    """Returns None if Telegram would not say."""
    if status_of(services, chat_id, user_id) == "unknown" and services.statuses.is_admin(chat_id, user_id) is None:
        wait_once((chat_id, user_id, "admins"), partial(services.statuses.look_among_admins, chat_id, user_id))
    return services.statuses.is_admin(chat_id, user_id)


def author_of(message: Message) -> int:
    """Returns the id of the sender, or of the chat in whose name they write."""
    return message.sender_chat.id if message.sender_chat else message.from_user.id if message.from_user else 0


def is_from_admin(services: Services, message: Message) -> bool | None:
    """Only an admin can write in the name of the group itself."""
    author = author_of(message)
    return is_admin(services, message.chat.id, author) if author > 0 else author == message.chat.id


def is_elsewhere(services: Services, chat: Chat, thread_id: int) -> bool:
    """Tells whether the chat keeps its games in another place. A topic counts only while the chat has topics."""
    only = services.store.moderation.rules(chat.id).only_thread
    return only is not None and only != thread_id and (only <= 0 or bool(chat.is_forum))


def is_barred(services: Services, message: Message, table_id: int) -> bool:
    """Whoever writes in the group is neither banned nor muted, whatever Telegram has said before."""
    chat_id, author, rows = message.chat.id, author_of(message), services.store.moderation
    if services.statuses.known(chat_id, author) in ("muted", "banned", "left"):
        services.statuses.forget(chat_id, author)
    if any(bar.by_telegram for bar in rows.bars_on(chat_id, author)):
        services.on_status(chat_id, author, "member")
    return bool(rows.bars_on(chat_id, author, table_id))


def why_not(services: Services, chat_id: int, table_id: int, user_id: int, *, ask_anew: bool = False) -> str | None:
    """Returns the refusal for someone who may not play at this table of a group."""
    if chat_id > 0:
        return None
    status = status_of(services, chat_id, user_id, ask_anew=ask_anew)
    bars = services.store.moderation.bars_on(chat_id, user_id, table_id)
    if status == "banned" or any(bar.by_telegram for bar in bars):
        return "not_in_chat"
    return "barred" if bars else "muted" if status == "muted" else None


def why_not_from_private(services: Services, table: Table, user_id: int, *, ask_anew: bool = False) -> str | None:
    """Someone who reaches a table from their private chat must also still be in its group."""
    if (member := table.member(user_id)) is None or not member.in_chat:
        return "not_in_chat"
    reason = why_not(services, table.chat_id, table.id, user_id, ask_anew=ask_anew)
    return reason or ("not_in_chat" if _shut_out_if_gone(services, table, member) else None)


def why_not_play(services: Services, table: Table, user_id: int, *, ask_anew: bool = False) -> str | None:
    """This is `why_not_from_private` for what also needs the table not to have been put away."""
    reason = why_not_from_private(services, table, user_id, ask_anew=ask_anew)
    return reason or ("closed" if table.reach == "closed" else None)


def check_those_in_charge(services: Services, table: Table) -> None:
    """Asks about the host and the GM in the background. One who has gone and keeps silent would stall the table."""
    in_charge = filter(None, (table.gm_user, table.user_at(table.state.host))) if table.is_group else ()
    unknown = [it for it in in_charge if not services.statuses.known(table.chat_id, it)]

    async def ask() -> None:
        await services.statuses.learn(table.chat_id, unknown)
        if not table.erased and table.gm_seat:
            with suppress(sqlite3.Error):  # A later tap asks again.
                _shut_out_if_gone(services, table, table.members[table.gm_seat])

    if unknown:
        services.tasks.latest(("in charge", table.id), ask)


def _shut_out_if_gone(services: Services, table: Table, member: Member) -> bool:
    """They keep their hero, since Telegram guarantees its answer only to an admin bot."""
    user_id = member.user_id or 0
    # People comment on a channel's posts without joining its group.
    if services.statuses.known(table.chat_id, user_id) != "left" or places.is_comments(table):
        return False
    if table.gm_user == user_id:
        services.committer.commit(table, Actor(member.seat), gm.HandSeat(None))
    mark_gone(services, table.chat_id, user_id)
    services.statuses.forget(table.chat_id, user_id)
    return True


def vacate(services: Services, table: Table, seat: int) -> None:
    """Gives up a person's seats, and their requests for any."""
    commit = partial(services.committer.commit, table, Actor(seat))
    if table.gm_seat == seat:
        commit(gm.HandSeat(None))
    for action in (act.AnswerKnock(seat, False), act.AnswerSeat(seat, False), act.Leave()):
        if table.view(seat).allows(action):
            commit(action)


def mark_gone(services: Services, chat_id: int, user_id: int) -> None:
    for table in services.registry.visited_by(chat_id, user_id):
        if member := table.member(user_id):
            services.registry.enrol(table, user_id, member.name, in_chat=False)
    for feature in services.features:
        feature.on_left_chat(services, chat_id, user_id)
