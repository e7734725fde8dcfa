"""A person who leaves a group, or deletes their data, gives up their places here.

Large groups, and those with hidden members, send no message when a member goes. So `Membership` checks that someone who
reaches a group's table from their private chat is still in that group.
"""

import sqlite3
from contextlib import suppress
from math import inf

from aiogram.types import ChatMemberRestricted, ResultChatMemberUnion
from cachetools import TTLCache

from engine import actions as act
from engine import orders as gm
from engine.actions import Actor
from tgbot.delivery import places
from tgbot.handlers.waiting import MustWaitError, Waiting
from tgbot.services import Services
from tgbot.storage.rows import Member
from tgbot.tables.table import Table

ANSWER_SECONDS = 1
TRUST_SECONDS = 30


def is_out(member: ResultChatMemberUnion) -> bool:
    return not member.is_member if isinstance(member, ChatMemberRestricted) else member.status in ("left", "kicked")


class Membership:
    def __init__(self, services: Services, waiting: Waiting) -> None:
        self._services, self._waiting = services, waiting
        self._answers = TTLCache[tuple[int, int], bool, float](inf, TRUST_SECONDS, services.clock.now)
        """Each chat and person that was let through lately maps to whether Telegram confirmed the membership."""

    def is_in_chat(self, table: Table, user_id: int, *, ask_anew: bool = False) -> bool:
        """Tells whether the user is still in the table's chat. Unless `ask_anew` is set, a recent answer will do.

        Asking Telegram ends the handler, which then runs again from the start. So call this before doing anything that
        must not be done twice."""
        member = table.member(user_id)
        if member is None or not member.in_chat:
            return False
        if table.is_group and not self._waiting.has_waited(user_id, table.chat_id):
            confirmed = self._answers.get((table.chat_id, user_id))
            # After no answer nothing is asked for a while, or each message would wait in vain.
            if confirmed is None or (ask_anew and confirmed):
                raise MustWaitError(table.chat_id, lambda: self._ask(table, user_id))
        return True

    def check_gm(self, table: Table) -> None:
        """Checks in the background that the GM is still in the group. One who has gone and keeps silent would stall the
        table, and still see its console."""

        async def ask() -> None:
            if (user_id := table.gm_user) and (table.chat_id, user_id) not in self._answers:
                with suppress(sqlite3.Error):  # The next tap asks again.
                    await self._ask(table, user_id)

        if table.is_group and table.gm_user and (table.chat_id, table.gm_user) not in self._answers:
            self._services.tasks.latest(("check gm", table.id), ask)

    async def _ask(self, table: Table, user_id: int) -> None:
        key = table.chat_id, user_id
        found = await self._services.telegram.member(*key, within=ANSWER_SECONDS)
        self._answers.pop(key, None)
        # People comment on a channel's posts without joining its group.
        if found and is_out(found) and (found.status == "kicked" or not places.is_comments(table)):
            self._shut_out(table, user_id)
        else:
            self._answers[key] = found is not None

    def _shut_out(self, table: Table, user_id: int) -> None:
        """Marks a user as gone. They keep their hero, since Telegram guarantees its answer only to an admin bot."""
        if table.erased or (member := table.member(user_id)) is None:
            return
        if table.gm_user == user_id:
            self._services.committer.commit(table, Actor(member.seat), gm.HandSeat(None))
        mark_gone(self._services, table, member)


def vacate(services: Services, table: Table, seat: int) -> None:
    if table.gm_seat == seat:
        services.committer.commit(table, Actor(seat), gm.HandSeat(None))
    if seat in table.view().seats:
        services.committer.commit(table, Actor(seat), act.Leave())


def mark_gone(services: Services, table: Table, member: Member) -> None:
    assert member.user_id is not None
    services.registry.enrol(table, member.user_id, member.name, in_chat=False)
    for feature in services.features:
        feature.on_left_chat(services, table, member.user_id)
