"""Checks that someone who reaches a group's table from their private chat is still in that group. Large groups, and
those with hidden members, send no message when a member goes.

The update waits for Telegram's answer in the background and is then handled again. That person's later updates wait
behind it, and nobody else's do.
"""

import sqlite3
from collections import Counter, OrderedDict
from contextlib import suppress
from typing import Any, NamedTuple

from aiogram import Dispatcher
from aiogram.types import ChatMemberRestricted, ResultChatMemberUnion, TelegramObject, Update

from engine import orders as gm
from engine.actions import Actor
from tgbot.delivery import places
from tgbot.handlers import privacy
from tgbot.handlers.repeats import Handler
from tgbot.services import Services
from tgbot.tables.table import Table

ANSWER_SECONDS = 1
TRUST_SECONDS = 30


def is_out(member: ResultChatMemberUnion) -> bool:
    return not member.is_member if isinstance(member, ChatMemberRestricted) else member.status in ("left", "kicked")


class _Answer(NamedTuple):
    at: float
    confirmed: bool
    """False if Telegram would not say."""


class _MustAskError(Exception):
    def __init__(self, table: Table) -> None:
        self.table = table


class Membership:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._waiting: Counter[int] = Counter()
        """How many updates of each person are in the background."""
        self._just_asked: set[int] = set()
        self._answers: OrderedDict[tuple[int, int], _Answer] = OrderedDict()
        """By chat and person, for those who were let through."""

    def is_in_chat(self, table: Table, user_id: int, *, ask_anew: bool = False) -> bool:
        """It may end the handler, which then runs again from the start; so call it before doing anything that must
        not be done twice. Without `ask_anew`, an answer from the last `TRUST_SECONDS` will do."""
        member = table.member(user_id)
        if member is None or not member.in_chat:
            return False
        if table.is_group and user_id not in self._just_asked:
            last = self._recent_answer(table, user_id)
            # After no answer nothing is asked for a while, or each message would wait in vain.
            if last is None or (ask_anew and last.confirmed):
                raise _MustAskError(table)
        return True

    def check_gm(self, table: Table) -> None:
        """In the background. A GM who has gone and keeps silent would stall the table, and still see its console."""

        async def ask() -> None:
            if (user_id := table.gm_user) and not self._recent_answer(table, user_id):
                with suppress(sqlite3.Error):  # The next tap asks again.
                    await self._ask(table, user_id)

        if table.is_group and table.gm_user and not self._recent_answer(table, table.gm_user):
            self._services.tasks.latest(("check gm", table.id), ask)

    async def middleware(self, handler: Handler, update: TelegramObject, data: dict[str, Any]) -> None:
        assert isinstance(update, Update)
        user_id = user.id if (user := data.get("event_from_user")) else 0
        in_background = data.get("in_background", False)
        if user_id in self._waiting and not in_background:
            self._postpone(data["dispatcher"], update, user_id)
            return
        try:
            await handler(update, data)
        except _MustAskError as question:
            if not in_background:
                self._postpone(data["dispatcher"], update, user_id)
                return
            await self._ask(question.table, user_id)
            self._just_asked.add(user_id)
            try:
                await handler(update, data)
            finally:
                self._just_asked.remove(user_id)

    def _postpone(self, dispatcher: Dispatcher, update: Update, user_id: int) -> None:
        async def handle() -> None:
            try:
                await dispatcher.feed_update(self._services.telegram.bot, update, in_background=True)
            finally:
                self._waiting[user_id] -= 1
                if not self._waiting[user_id]:
                    del self._waiting[user_id]

        self._waiting[user_id] += 1
        self._services.tasks.in_order(("updates", user_id), handle)

    async def _ask(self, table: Table, user_id: int) -> None:
        key = table.chat_id, user_id
        found = await self._services.telegram.member(*key, within=ANSWER_SECONDS)
        self._answers.pop(key, None)
        # People comment on a channel's posts without joining its group.
        if found and is_out(found) and (found.status == "kicked" or not places.is_comments(table)):
            self._shut_out(table, user_id)
        else:
            self._answers[key] = _Answer(self._services.clock.now(), confirmed=found is not None)

    def _shut_out(self, table: Table, user_id: int) -> None:
        """A player keeps their hero: Telegram guarantees its answer only to a bot that is an admin."""
        if table.erased or (member := table.member(user_id)) is None:
            return
        if table.gm_user == user_id:
            self._services.committer.commit(table, Actor(member.seat), gm.HandSeat(None))
        privacy.note_gone(self._services, table, member)

    def _recent_answer(self, table: Table, user_id: int) -> _Answer | None:
        oldest = self._services.clock.now() - TRUST_SECONDS
        while self._answers and next(iter(self._answers.values())).at <= oldest:
            self._answers.popitem(last=False)
        return self._answers.get((table.chat_id, user_id))
