"""This module records which private messages ask for typed text, and which of them is its chat's newest.

Text goes where the message that it replies to says, or else where the newest message says. `Prompts` sees every call
to a private chat, so any other message ends a prompt by itself. While it cannot be sure what the chat shows, there is
no prompt: text is then refused, and never sent to the wrong people.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple, TypeVar

from aiogram import Bot
from aiogram.client.session.middlewares.base import NextRequestMiddlewareType
from aiogram.exceptions import TelegramAPIError
from aiogram.methods import Response, TelegramMethod
from cachetools import LRUCache

from tgbot.runtime.clock import Uptime
from tgbot.storage import Store
from tgbot.storage.rows import PromptRow
from tgbot.telegram.calling import error_mentions
from tgbot.ui import routes
from tgbot.ui.routes import Route

T = TypeVar("T")
REMEMBERED_CHATS = 5000


class Question(NamedTuple):
    table_id: int
    route: Route
    by_reply: bool = False
    """Only a reply answers this question. It came unasked, perhaps while its reader was typing something else."""


_being_shown: ContextVar[Question | None] = ContextVar("question", default=None)


def _question(row: PromptRow | None) -> Question | None:
    route = routes.parse(row.route) if row else None
    return Question(row.table_id, route, bool(row.by_reply)) if row and route else None


class Prompts:
    def __init__(self, store: Store, bot: Bot, uptime: Uptime) -> None:
        self._store, self._rows, self._bot, self._uptime = store, store.prompts, bot, uptime
        self._newest = LRUCache[int, int](REMEMBERED_CHATS)
        self._sending: defaultdict[int, list[Question | None]] = defaultdict(list)
        self._unsaved: set[int] = set()
        """The database has refused to bring these people's rows up to date."""
        bot.session.middleware(self._watch)

    async def show(self, method: TelegramMethod[T], question: Question | None) -> T:
        """Sends or edits a message that asks this question."""
        token = _being_shown.set(question)
        try:
            return await self._bot(method)
        finally:
            _being_shown.reset(token)

    async def edit(self, method: TelegramMethod[Any], question: Question | None) -> None:
        """Edits as `show` does, but takes it for a success if the message already says the same."""
        try:
            await self.show(method, question)
        except TelegramAPIError as error:
            if not error_mentions(error, "message is not modified"):
                raise

    def asked_in(self, user_id: int, message_id: int) -> Question | None:
        return None if user_id in self._unsaved else _question(self._rows.in_message(user_id, message_id))

    def live(self, user_id: int, above: int | None = None) -> Question | None:
        """Returns what the newest message asks. With `above`, it must have asked that before message `above` came."""
        row = None if user_id in self._unsaved else self._rows.live(user_id)
        if row is None or (above is not None and above < (row.live_since or 0)):
            return None
        question = _question(row)
        return question if all(other == question for other in self._sending.get(user_id, ())) else None

    def is_newest(self, user_id: int, message_id: int | None) -> bool:
        """Tells whether the message is known to be its chat's newest. After a restart that may not be known."""
        if user_id in self._newest:
            return self._newest[user_id] == message_id and user_id not in self._sending
        return (row := self._rows.live(user_id)) is not None and row.message_id == message_id

    async def _watch(
        self, make_request: NextRequestMiddlewareType[T], bot: Bot, method: TelegramMethod[T]
    ) -> Response[T]:
        user_id, question = getattr(method, "chat_id", None), _being_shown.get()
        if not isinstance(user_id, int) or user_id < 0:
            return await make_request(bot, method)
        if method.__api_method__ in ("editMessageText", "deleteMessage"):
            with self._editing(user_id, vars(method)["message_id"], question):
                return await make_request(bot, method)
        if not method.__api_method__.startswith("send"):
            return await make_request(bot, method)
        self._end_live_unless(user_id, question)
        self._sending[user_id].append(question)
        sent: Any = None
        try:
            sent = response = await make_request(bot, method)
            return response
        finally:
            self._sending[user_id].remove(question)
            if not self._sending[user_id]:
                del self._sending[user_id]
            self._after_send(user_id, getattr(sent, "message_id", None), question)

    def _after_send(self, user_id: int, message_id: int | None, question: Question | None) -> None:
        """Records a send. With no `message_id`, the message may or may not be in the chat."""
        is_newest = message_id is not None and message_id > self._newest.get(user_id, 0)
        if is_newest or message_id is None:
            self._end_live_unless(user_id, question)
            self._newest.pop(user_id, None)
        if is_newest and message_id:
            self._newest[user_id] = message_id
        if question and message_id:
            self._put(user_id, message_id, question, live=is_newest)

    @contextmanager
    def _editing(self, user_id: int, message_id: int, question: Question | None) -> Iterator[None]:
        if user_id not in self._unsaved and self.asked_in(user_id, message_id) == question:
            yield
            return
        was_newest = self.is_newest(user_id, message_id)
        if was_newest:
            self._newest[user_id] = message_id
        with self._writing(user_id):
            self._rows.remove(user_id, message_id)
        try:
            yield
        except TelegramAPIError as error:
            if error_mentions(error, "message is not modified"):
                self._put_edited(user_id, message_id, question)
            raise
        self._put_edited(user_id, message_id, question)

    def _put_edited(self, user_id: int, message_id: int, question: Question | None) -> None:
        if question:
            self._put(user_id, message_id, question, live=self.is_newest(user_id, message_id))

    def _end_live_unless(self, user_id: int, question: Question | None) -> None:
        if (row := self._rows.live(user_id)) and _question(row) != question:
            with self._writing(user_id):
                self._rows.end_live(user_id)

    def _put(self, user_id: int, message_id: int, question: Question, *, live: bool) -> None:
        with self._writing(user_id):
            since = None
            if user_id in self._unsaved:
                self._rows.erase(user_id)
                self._unsaved.discard(user_id)
            if live:
                before = self._rows.live(user_id)
                since = before.live_since if before and _question(before) == question else message_id
                self._rows.end_live(user_id)
            row = PromptRow(message_id, question.table_id, question.route.pack(), question.by_reply, since)
            self._rows.put(user_id, row, self._uptime.now())

    @contextmanager
    def _writing(self, user_id: int) -> Iterator[None]:
        """Notes a refused write and raises nothing, since a message must go out even then."""
        try:
            with self._store.atomic():
                yield
        except sqlite3.Error:
            self._unsaved.add(user_id)
