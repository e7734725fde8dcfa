"""The map, the chronicle, a dossier, a story map and an exported scenario, sent on request."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from aiogram.methods import SendDocument, SendMessage, SendPhoto
from aiogram.types import BufferedInputFile, EphemeralMessageParameters

from engine.content import Content
from engine.content.station import in_language
from locales import locale
from tgbot.clock import Clock
from tgbot.delivery import markup, places
from tgbot.delivery.cards import Cards
from tgbot.delivery.downloads import DOWNLOAD_ERRORS, TooBigError, download
from tgbot.delivery.pacer import Priority
from tgbot.delivery.records import Build, Record, RecordBuilder
from tgbot.delivery.tasks import Tasks
from tgbot.delivery.telegram import API_ERRORS, Telegram, error_mentions
from tgbot.limits import PORTRAIT_BYTES
from tgbot.screens import text
from tgbot.screens.elements import paragraphs
from tgbot.screens.operations import SendChronicle
from tgbot.storymap.drawer import StoryDrawer
from tgbot.tables.table import Table

log = logging.getLogger(__name__)
PATIENCE = 20
"""Seconds from the first try to send a file, after which text goes in its place."""
LONGEST_PHOTO = 3600
"""Pixels. Telegram shrinks a photo, and a longer story map could no longer be read, so it goes as a file."""
MAP_LINK = "map"
"""This stands in place of a route in the link that brings a group's map to the private chat."""
_FORBIDDEN = ("not enough rights", "CHAT_SEND_")


class OnlyFor(NamedTuple):
    """The one person in a group who is to see it, and their tap."""

    user_id: int
    query_id: str | None
    """There is none where the server has no ephemeral messages."""


class _Job(NamedTuple):
    build: Build
    send: Callable[[Record], Awaitable[bool]]
    """It tells whether the file arrived."""
    if_nothing: str
    """The key of what to say if there is nothing to build."""
    only_for: OnlyFor | None = None


class _Way(NamedTuple):
    """One way to get a message to its reader."""

    address: dict[str, Any]
    destination: Hashable
    heading: str = ""


class Attachments:
    """Unless it says otherwise, a method returns False because the table has had no expedition.
    `asker` is a user's id."""

    def __init__(self, builder: RecordBuilder, telegram: Telegram, tasks: Tasks, cards: Cards, clock: Clock) -> None:
        self._builder, self._telegram, self._tasks, self._cards, self._clock = builder, telegram, tasks, cards, clock
        self._turns: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
        self._drawer = StoryDrawer()

    def send_map(self, table: Table, chat_id: int, asker: int, only_for: OnlyFor | None = None) -> bool:
        """A map that is `only_for` someone never goes to the whole group, as a picture or in words."""

        async def send(record: Record) -> bool:
            words, error = locale(table.language), None
            photo = SendPhoto(chat_id=chat_id, photo=BufferedInputFile(record.file, record.name))
            for way in _ways(table, chat_id, only_for):
                caption = text.fit(paragraphs(way.heading, record.caption), text.CAPTION_LIMIT)
                method = photo.model_copy(update=way.address | {"caption": caption})
                if (failure := await self._upload(method, way.destination)) is None:
                    return True
                error = error or failure
            why = words.html("attachments.no_map", forbidden=error and error_mentions(error, *_FORBIDDEN))
            await self._say(table, chat_id, paragraphs(why, record.as_text), only_for)
            return False

        key = ("map", table.id, chat_id, only_for and only_for.user_id)
        job = _Job(partial(self._builder.map, table), send, "toast.no_trip", only_for)
        return self._start(key, ("map", asker), table, chat_id, job)

    def send_chronicle(self, table: Table, chat_id: int, asker: int, asked: SendChronicle | None = None) -> bool:
        async def send(record: Record) -> bool:
            file = BufferedInputFile(record.file, record.name)
            document = SendDocument(**places.address(table, chat_id), document=file, caption=record.caption)
            if error := await self._upload(markup.attach(document, record.keys), chat_id):
                words = self._telegram.words(table.language, chat_id)
                why = words.html("attachments.no_chronicle", forbidden=error_mentions(error, *_FORBIDDEN))
                await self._say(table, chat_id, why)
            return error is None

        job = _Job(partial(self._builder.chronicle, table, asked or SendChronicle()), send, "toast.no_trip")
        return self._start(("chronicle", table.id, chat_id), ("chronicle", asker), table, chat_id, job)

    def send_dossier(self, table: Table, uid: int, asker: int) -> None:
        """To the table's own chat."""

        async def fetch(portrait: str) -> bytes | None:
            try:
                return await download(self._telegram, portrait, PORTRAIT_BYTES)
            except (*DOWNLOAD_ERRORS, TooBigError) as error:
                log.info("A portrait was not fetched: %s", type(error).__name__)
                return None

        async def send(record: Record) -> bool:
            picture = BufferedInputFile(record.file, record.name)
            photo = SendPhoto(photo=picture, caption=record.caption, **places.address(table))
            if error := await self._upload(photo, table.chat_id):
                await self._say(table, table.chat_id, record.as_text)
            return error is None

        build = partial(self._builder.dossier, table, uid, fetch)
        self._queue(("dossier", table.id, uid), ("map", asker), table, table.chat_id, _Job(build, send, "refusal.gone"))

    def send_scenario(self, table: Table, seat: int, asker: int) -> None:
        """To the asker in private."""

        async def send(record: Record) -> bool:
            file = BufferedInputFile(record.file, record.name)
            if error := await self._upload(SendDocument(chat_id=asker, document=file, caption=record.caption), asker):
                await self._say(table, asker, locale(table.language).html("invent.export.failed"))
            return error is None

        job = _Job(partial(self._builder.scenario, table, seat), send, "invent.export.nothing")
        self._queue(("scenario", table.id, asker), ("chronicle", asker), table, asker, job)

    def send_story_map(self, table: Table, content: Content, chapters: list[str], asker: int) -> bool:
        """To the asker in private, a picture for each chapter. False if they are still waiting for one."""
        words = locale(table.language)

        async def deliver() -> None:
            pictures = await self._drawer.draw(content, chapters, words.code)
            if table.erased:
                return
            if isinstance(pictures, str):
                await self._say(table, asker, words.html(f"story_map.{pictures}"))
                return
            for key, picture in zip(chapters, pictures, strict=True):
                file = BufferedInputFile(picture.png, "story.png")
                caption = words.html("story_map.caption", name=in_language(content.scenarios[key].name, words.code))
                method: SendPhoto | SendDocument = SendPhoto(chat_id=asker, photo=file, caption=caption)
                if picture.longer_side > LONGEST_PHOTO:
                    method = SendDocument(chat_id=asker, document=file, caption=caption)
                if await self._upload(method, asker):
                    await self._say(table, asker, words.html("story_map.not_sent"))
                    return

        if self._tasks.is_busy(("story map", asker)):
            return False
        self._tasks.latest(("story map", asker), deliver)
        return True

    def _start(self, key: Hashable, turn: Hashable, table: Table, chat_id: int, job: _Job) -> bool:
        if table.state.totals.started:
            self._queue(key, turn, table, chat_id, job)
        return bool(table.state.totals.started)

    def _queue(self, key: Hashable, turn: Hashable, table: Table, chat_id: int, job: _Job) -> None:
        """Requests with one `key` merge. Those with one `turn` join the builder's queue one by one, so a person with
        many tables gets no more of it than a person with one."""

        async def deliver_one(build: Build) -> Build | None:
            wording, record = None, None
            # A name that is erased meanwhile must not be sent.
            while wording != table.text_version:
                wording = table.text_version
                record = await build()
            if table.erased:
                return None
            if record is None:
                await self._say(table, chat_id, locale(table.language).html(job.if_nothing), job.only_for)
            return record.build_next if record and await job.send(record) else None

        async def deliver() -> None:
            build: Build | None = job.build
            async with self._turns.setdefault(turn, asyncio.Lock()):
                while build:
                    build = await deliver_one(build)
            if not (table.is_group or table.erased):
                self._cards.repost(table)

        self._tasks.latest(key, deliver)

    async def _upload(self, method: SendPhoto | SendDocument, destination: Hashable) -> Exception | None:
        """Returns what kept it from arriving."""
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

    async def _say(self, table: Table, chat_id: int, html: str, only_for: OnlyFor | None = None) -> None:
        for way in _ways(table, chat_id, only_for):
            message = SendMessage(text=text.fit(paragraphs(way.heading, html), text.MESSAGE_LIMIT), **way.address)
            if await self._telegram.try_send(message, way.destination):
                return
        if only_for:
            await self._invite(table, only_for.user_id)

    async def _invite(self, table: Table, user_id: int) -> None:
        """Posts a link in the group that opens the private chat and brings the map there."""
        if table.erased or (member := table.member(user_id)) is None:
            return
        words = self._builder.contexts.for_card(table).words
        keys = markup.link_button(words.plain("button.open_private"), self._telegram.link(f"t{table.id}-{MAP_LINK}"))
        html = words.html("attachments.come_for_map", mention=words.mention(member.seat))
        invitation = SendMessage(text=html, **places.address(table))
        await self._telegram.try_send(markup.attach(invitation, keys), table.chat_id)


def _ways(table: Table, chat_id: int, only_for: OnlyFor | None) -> list[_Way]:
    """Lists the ways to try, in order. What is `only_for` someone goes as an ephemeral message, or else in private."""
    address = places.address(table, chat_id)
    if only_for is None:
        return [_Way(address, chat_id)]
    user_id, query_id = only_for
    private = _Way({"chat_id": user_id}, user_id, locale(table.language).html("message.at_table", title=table.title))
    if query_id is None:
        return [private]
    hidden = EphemeralMessageParameters(receiver_user_id=user_id, callback_query_id=query_id)
    return [_Way(address | {"ephemeral_message_parameters": hidden}, (chat_id, user_id)), private]
