"""Checks that someone who reaches a group's table from their private chat is still in that group. Large groups, and
those with hidden members, send no message when a member goes.

The update waits for Telegram's answer in the background and is then handled again. That person's later updates wait
behind it, and nobody else's do. A waiting message is stored, since Telegram will not send it again.
"""

import sqlite3
from collections import OrderedDict, deque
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
        self._waiting: dict[int, deque[Update]] = {}
        self._asked_for: dict[tuple[int, int], set[int]] = {}
        """By chat and person, these are the waiting updates that had come when Telegram was last asked."""
        self._handling: dict[int, int] = {}
        """This is the waiting update that is being handled now for each person."""
        self._answers: OrderedDict[tuple[int, int], _Answer] = OrderedDict()
        """By chat and person, for those who were let through."""

    def is_in_chat(self, table: Table, user_id: int, *, ask_anew: bool = False) -> bool:
        """It may end the handler, which then runs again from the start; so call it before doing anything that must
        not be done twice. Without `ask_anew`, an answer from the last `TRUST_SECONDS` will do."""
        member = table.member(user_id)
        if member is None or not member.in_chat:
            return False
        is_answered = self._handling.get(user_id) in self._asked_for.get((table.chat_id, user_id), ())
        if table.is_group and not is_answered:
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
        is_waiting_one = self._handling.get(user_id) == update.update_id and data.get("in_background")
        if user_id in self._waiting and not is_waiting_one:
            self._postpone(data["dispatcher"], update, user_id)
            return
        while True:
            try:
                await handler(update, data)
                return
            except _MustAskError as question:
                if not is_waiting_one:
                    self._postpone(data["dispatcher"], update, user_id)
                    return
                # One answer serves all that has come so far, so the queue cannot outgrow one question's wait.
                self._asked_for[question.table.chat_id, user_id] = {it.update_id for it in self._waiting[user_id]}
                await self._ask(question.table, user_id)

    def resume(self, dispatcher: Dispatcher) -> None:
        """Takes up the messages that were waiting when the bot last stopped."""
        for user_id, json in self._services.store.waiting_updates.all():
            update = Update.model_validate_json(json, context={"bot": self._services.telegram.bot})
            self._enqueue(dispatcher, update, user_id)

    def _postpone(self, dispatcher: Dispatcher, update: Update, user_id: int) -> None:
        if update.message:
            json = update.model_dump_json(exclude_unset=True, by_alias=True)
            self._services.store.waiting_updates.add(update.update_id, user_id, json)
        self._enqueue(dispatcher, update, user_id)

    def _enqueue(self, dispatcher: Dispatcher, update: Update, user_id: int) -> None:
        if user_id not in self._waiting:
            self._services.tasks.spawn(self._handle_waiting(dispatcher, user_id))
        self._waiting.setdefault(user_id, deque()).append(update)

    async def _handle_waiting(self, dispatcher: Dispatcher, user_id: int) -> None:
        services, queue = self._services, self._waiting[user_id]
        try:
            while queue:
                self._handling[user_id] = update_id = queue[0].update_id
                await dispatcher.feed_update(services.telegram.bot, queue[0], in_background=True)
                queue.popleft()
                with suppress(sqlite3.Error):  # At the next start it is dropped as a repeat.
                    services.store.waiting_updates.remove(update_id)
                services.flusher.note_commit()
        finally:
            del self._waiting[user_id], self._handling[user_id]
            self._asked_for = {key: ids for key, ids in self._asked_for.items() if key[1] != user_id}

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
