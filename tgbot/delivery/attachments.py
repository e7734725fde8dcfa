"""A picture or a file that someone has asked for is queued and uploaded here. Its feature says how to build it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from typing import NamedTuple
from weakref import WeakValueDictionary

from aiogram.methods import SendDocument, SendMessage, SendPhoto
from aiogram.types import BufferedInputFile

from tgbot.delivery import places
from tgbot.delivery.cards import Cards
from tgbot.runtime.clock import Clock
from tgbot.runtime.tasks import Tasks
from tgbot.tables.table import Table
from tgbot.telegram import text
from tgbot.telegram.calling import API_ERRORS, Telegram, error_mentions
from tgbot.telegram.pacer import Priority

log = logging.getLogger(__name__)

PATIENCE = 20
"""Text goes in a file's place this many seconds after the first try to send it."""


class Attachment(NamedTuple):
    name: str
    file: bytes
    caption: str
    as_text: str = ""
    """This text goes to a chat where the file cannot be sent."""
    keys: str | None = None
    build_next: "Build | None" = None
    """This function builds the file that is to be sent after this one."""

    def input_file(self) -> BufferedInputFile:
        return BufferedInputFile(self.file, self.name)


Build = Callable[[], Awaitable[Attachment | None]]


class AttachmentJob(NamedTuple):
    build: Build
    send: Callable[[Attachment], Awaitable[bool]]
    """This function sends the file, and tells whether it arrived."""
    if_nothing: Callable[[], Awaitable[None]]
    """This function tells the asker that there was nothing to build."""


def numbered(name: str, number: int | None, extension: str) -> str:
    return f"{name}-{number}.{extension}" if number else f"{name}.{extension}"


def is_forbidden(error: Exception) -> bool:
    return error_mentions(error, "not enough rights", "CHAT_SEND_")


class Attachments:
    def __init__(self, telegram: Telegram, tasks: Tasks, cards: Cards, clock: Clock) -> None:
        self._telegram, self._tasks, self._cards, self._clock = telegram, tasks, cards, clock
        self._turns: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def queue(self, key: Hashable, turn: Hashable, table: Table, job: AttachmentJob) -> None:
        """Requests with one `key` merge. Those with one `turn` join the workshop's queue one by one, so a person with
        many tables gets no more of it than a person with one."""

        async def deliver_one(build: Build) -> Build | None:
            wording, built = None, None
            # A name that is erased meanwhile must not be sent.
            while wording != table.text_version:
                wording = table.text_version
                built = await build()
            if table.erased:
                return None
            if built is None:
                await job.if_nothing()
            return built.build_next if built and await job.send(built) else None

        async def deliver() -> None:
            build: Build | None = job.build
            async with self._turns.setdefault(turn, asyncio.Lock()):
                while build:
                    build = await deliver_one(build)
            if not (table.is_group or table.erased):
                self._cards.repost(table)

        self._tasks.latest(key, deliver)

    async def upload(self, method: SendPhoto | SendDocument, destination: Hashable) -> Exception | None:
        """Returns the error that kept the file from arriving, or None if it arrived."""
        timer: asyncio.Task[None] | None = None

        async def expire() -> None:
            await self._clock.sleep(PATIENCE)
            limit.reschedule(0)

        async def call() -> None:
            nonlocal timer
            # Started only now: waiting for the chat's turn is no failure, and text would wait as long.
            if timer is None:
                timer = self._tasks.spawn(expire())
            await self._telegram.bot(method)

        try:
            async with asyncio.timeout(None) as limit:
                await self._telegram.call_with_retries(call, destination, priority=Priority.SPARE)
        except (*API_ERRORS, TimeoutError) as error:
            log.info("%s was not delivered: %s", method.__api_method__, type(error).__name__)
            return error
        finally:
            if timer:
                timer.cancel()
        return None

    async def say(self, table: Table, chat_id: int, html: str) -> None:
        message = SendMessage(text=text.fit(html, text.MESSAGE_LIMIT), **places.address(table, chat_id))
        await self._telegram.try_send(message, chat_id)
