"""This module remembers what Telegram has lately said of the people in a group.

A large group tells the bot nothing of a ban or a mute, and a muted person can still press buttons. So the bot asks.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Iterable
from math import inf
from typing import Literal

from aiogram.types import ChatMemberRestricted, ResultChatMemberUnion
from cachetools import TTLCache

from tgbot.runtime.clock import Clock
from tgbot.telegram.calling import Telegram

Status = Literal["admin", "member", "muted", "left", "banned", "unknown"]
ANSWER_SECONDS = 1
TRUST_SECONDS = 60
_STATUSES: dict[str, Status] = {"creator": "admin", "administrator": "admin", "left": "left", "kicked": "banned"}


def is_out(member: ResultChatMemberUnion) -> bool:
    return not member.is_member if isinstance(member, ChatMemberRestricted) else member.status in ("left", "kicked")


def _status(member: ResultChatMemberUnion | None) -> Status:
    if isinstance(member, ChatMemberRestricted):
        return "muted" if not member.can_send_messages else "member" if member.is_member else "left"
    return _STATUSES.get(member.status, "member") if member else "unknown"


class Statuses:
    def __init__(self, telegram: Telegram, clock: Clock, on_answer: Callable[[int, int, Status], None]) -> None:
        self._telegram, self._on_answer = telegram, on_answer
        self._known = TTLCache[tuple[int, int], Status, float](inf, TRUST_SECONDS, clock.now)
        self._on_list = TTLCache[tuple[int, int], bool | None, float](inf, TRUST_SECONDS, clock.now)

    def known(self, chat_id: int, user_id: int) -> Status | None:
        return self._known.get((chat_id, user_id))

    def forget(self, chat_id: int, user_id: int) -> None:
        self._known.pop((chat_id, user_id), None)

    async def ask(self, chat_id: int, user_id: int) -> None:
        status = _status(await self._telegram.member(chat_id, user_id, within=ANSWER_SECONDS))
        self._known[chat_id, user_id] = status
        try:
            self._on_answer(chat_id, user_id, status)
        except sqlite3.Error:
            # The answer holds all the same, and is acted on when it is next asked for.
            return

    async def learn(self, chat_id: int, user_ids: Iterable[int]) -> None:
        """Asks about those of these people of whom nothing is known."""
        await asyncio.gather(*(self.ask(chat_id, it) for it in set(user_ids) if not self.known(chat_id, it)))

    def is_admin(self, chat_id: int, user_id: int) -> bool | None:
        """Returns None if Telegram has not said lately."""
        status = self.known(chat_id, user_id)
        return self._on_list.get((chat_id, user_id)) if status in (None, "unknown") else status == "admin"

    async def look_among_admins(self, chat_id: int, user_id: int) -> None:
        """A group that hides its members still lists its admins."""
        self._on_list[chat_id, user_id] = await self._telegram.is_among_admins(chat_id, user_id)
