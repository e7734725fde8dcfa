"""An author's slow requests are answered here: an upload's check, after a restart if need be, and a story map."""

import asyncio
import logging
import sqlite3
from contextlib import suppress
from functools import partial
from itertools import count
from zlib import crc32

from aiogram.methods import SendDocument, SendPhoto
from aiogram.types import BufferedInputFile

import scenarios
from engine import api
from engine.content import Content, Scenario
from engine.content.base import BASE_LANGUAGE
from engine.content.erasing import texts_of
from engine.content.station import in_language
from locales import locale
from tgbot.delivery.panels import render
from tgbot.features.adventures import screens
from tgbot.features.adventures.checking import checker
from tgbot.features.adventures.checking.checker import Verdict
from tgbot.features.adventures.rows import UploadChecks
from tgbot.pictures.story.drawer import StoryDrawer
from tgbot.services import Services
from tgbot.tables.table import Table
from tgbot.telegram.calling import API_ERRORS
from tgbot.telegram.client import DOWNLOAD_ERRORS, TooBigError, download
from tgbot.ui.context import Context
from tgbot.ui.contexts import SOLO_SEAT
from tgbot.ui.elements import Screen

log = logging.getLogger(__name__)
TABLES_OFFERED = 8
MAX_TRIES = 3
"""A file whose check was cut short this often may be what stops the bot."""
LONGEST_PHOTO = 3600
"""Telegram shrinks a photo, and a story map of more pixels than this could no longer be read, so it goes as a file."""


class UploadAnswers:
    """A `table` here is the author's solo table, so its chat's id is the author's."""

    def __init__(self, services: Services) -> None:
        self._store, self._library, self._registry = services.store, services.library, services.registry
        self._telegram, self._panels, self._tasks = services.telegram, services.panels, services.tasks
        self._contexts, self._checks = services.contexts, UploadChecks(services.store.db)
        self._one_at_a_time = asyncio.Lock()
        self._asked: dict[int, str] = {}
        """This maps a table's id to the file that would replace another story, and waits for its author's consent."""

    def is_busy(self, author: int) -> bool:
        return self._tasks.is_busy(("upload", author))

    def start(self, table: Table, file_id: str, tries: int = 0, *, agreed: bool = False) -> None:
        """Starts a file's check in the background. `agreed` lets the file replace other stories that have its ids."""
        self._asked.pop(table.id, None)
        self._tasks.latest(("upload", table.chat_id), lambda: self._answer(table, file_id, tries, agreed))

    def replace(self, table: Table, checksum: int) -> bool:
        """Checks a file again with its author's consent. Returns False if another file or a restart has come since."""
        file_id = self._asked.get(table.id)
        if file_id is None or crc32(file_id.encode()) != checksum:
            return False
        self._checks.add(table.chat_id, file_id)
        self.start(table, file_id, agreed=True)
        return True

    def resume(self) -> None:
        for author, file_id, tries in self._checks.unanswered():
            if table := self._registry.readable_at(author):
                self.start(table, file_id, tries)

    def _ui(self, table: Table) -> Context:
        return self._contexts.for_seat(table, SOLO_SEAT)

    async def _answer(self, table: Table, file_id: str, tries: int, agreed: bool) -> None:
        author = table.chat_id
        try:
            pages = await self._check(table, file_id, agreed) if tries < MAX_TRIES else self._refuse(table, "given_up")
        except TooBigError:
            pages = self._refuse(table, "too_big")
        except (*DOWNLOAD_ERRORS, sqlite3.Error) as error:
            log.warning("An upload was not checked: %s", type(error).__name__)
            pages = self._refuse(table, "failed")
        with suppress(*API_ERRORS):
            for rendered in [render(table, self._ui(table), screen) for screen in pages]:
                await self._telegram.call_with_retries(partial(self._panels.send, author, rendered), author)
        for failures in count():
            try:
                self._checks.remove(author)
                return
            except sqlite3.Error as error:
                # Giving up here would check the file again at the next start.
                await self._telegram.back_off(error, failures)

    async def _check(self, table: Table, file_id: str, agreed: bool) -> list[Screen]:
        data = await download(self._telegram, file_id, scenarios.MAX_BYTES)
        async with self._one_at_a_time:
            # The try is counted only now: a file that waits in the queue is not to blame for a crash.
            self._checks.count_try(table.chat_id)
            verdict = await checker.check(data, table.language)
        await self._library.read_aside(table.chat_id)
        if table.erased:
            # Its author has asked to be forgotten meanwhile.
            return []
        return self._store_or_refuse(table, verdict, file_id, agreed) if verdict else self._refuse(table, "failed")

    def _refuse(self, table: Table, reason: str) -> list[Screen]:
        return screens.refused(self._ui(table), reason)

    def _store_or_refuse(self, table: Table, verdict: Verdict, file_id: str, agreed: bool) -> list[Screen]:
        author, ui = table.chat_id, self._ui(table)
        if verdict.trouble:
            return screens.refused(ui, verdict.trouble, verdict.warnings)
        if not verdict.chapters:
            return screens.faults(ui, verdict)
        chapters = [Scenario.model_validate_json(chapter.json) for chapter in verdict.chapters]
        sizes = {scenario.id: chapter.size for scenario, chapter in zip(chapters, verdict.chapters, strict=True)}
        if not self._library.has_room_for(author, sizes.keys()):
            return screens.refused(ui, "too_many", verdict.warnings)
        if self._library.is_too_large(author, sizes):
            return screens.refused(ui, "shelf_full", verdict.warnings)
        own_uploads = {upload.scenario: upload.hash for upload in self._store.contents.uploads(author)}
        pairs = [(self._library.scenario(own_uploads[new.id]), new) for new in chapters if new.id in own_uploads]
        if not agreed and (others := [pair for pair in pairs if not _is_revision(*pair)]):
            self._asked[table.id] = file_id
            return screens.ask_to_replace(ui, others, crc32(file_id.encode()))
        self._library.add_upload(author, *chapters)
        tables = [table, *self._registry.mastered_by(author)[-TABLES_OFFERED:]]
        return screens.accepted(ui, [*sizes], verdict, {it.id: it.title for it in tables}, replaced=bool(pairs))


def _is_revision(old: Scenario, new: Scenario) -> bool:
    """A story is the same if it keeps its name and at least half of its texts. Either may be the template's."""
    before, after = (texts_of(api.dump_content(it)) for it in (old, new))
    return old.name[BASE_LANGUAGE] == new.name[BASE_LANGUAGE] and 2 * len(before & after) >= len(before)


class StoryMaps:
    def __init__(self, services: Services) -> None:
        self._attachments, self._tasks, self._drawer = services.attachments, services.tasks, StoryDrawer()

    def send(self, table: Table, content: Content, chapters: list[str], asker: int) -> bool:
        """Returns False if the asker is still waiting for an earlier one."""
        words = locale(table.language)

        async def deliver() -> None:
            pictures = await self._drawer.draw(content, chapters, words.code)
            if table.erased:
                return
            if isinstance(pictures, str):
                await self._attachments.say(table, asker, words.html(f"story_map.{pictures}"))
                return
            for key, picture in zip(chapters, pictures, strict=True):
                file = BufferedInputFile(picture.png, "story.png")
                caption = words.html("story_map.caption", name=in_language(content.scenarios[key].name, words.code))
                method: SendPhoto | SendDocument = SendPhoto(chat_id=asker, photo=file, caption=caption)
                if picture.longer_side > LONGEST_PHOTO:
                    method = SendDocument(chat_id=asker, document=file, caption=caption)
                if await self._attachments.upload(method, asker):
                    await self._attachments.say(table, asker, words.html("story_map.not_sent"))
                    return

        if self._tasks.is_busy(("story map", asker)):
            return False
        self._tasks.latest(("story map", asker), deliver)
        return True
