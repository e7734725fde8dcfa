"""A file or a draft is checked here, after a restart if need be, and what its author has asked for is then done."""

import asyncio
import logging
import sqlite3
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Literal
from zlib import crc32

from cachetools import LRUCache
from msgspec import Struct, json
from msgspec.structs import replace

import scenarios
from tgbot.delivery.panels import render
from tgbot.features.adventures import records
from tgbot.features.adventures.checking import checker
from tgbot.features.adventures.checking.verdict import Verdict
from tgbot.features.adventures.logic import files, releasing, sharing
from tgbot.features.adventures.logic.drafts import Draft, Drafts
from tgbot.features.adventures.logic.parts import Fields
from tgbot.features.adventures.logic.review import review
from tgbot.features.adventures.rows import CheckRows
from tgbot.features.adventures.screens import answers
from tgbot.services import Services
from tgbot.tables.table import Table
from tgbot.telegram.calling import API_ERRORS
from tgbot.telegram.client import DOWNLOAD_ERRORS, TooBigError, download
from tgbot.ui import routes, routing
from tgbot.ui.context import Context
from tgbot.ui.contexts import SOLO_SEAT
from tgbot.ui.elements import Screen, paragraphs, require
from tgbot.ui.unreadable import Unreadable

log = logging.getLogger(__name__)
TABLES_OFFERED = 5
MAX_TRIES = 3
"""A file whose check was cut short this often may be what stops the bot."""
SAME_STORY = 0.5
"""A file that keeps this share of a draft's texts replaces it unasked. Either may be the template's."""
REMEMBERED_DRAFTS = 1000


class Request(Struct, frozen=True, omit_defaults=True):
    purpose: Literal["file", "replace", "beside", "rehearse", "release", "share"] = "file"
    """The first three are about a file, and say what it may do to another story with its id."""
    file_id: str = ""
    pasted: str = ""
    adventure_id: int = 0
    chapter: int = 0
    start: str = ""


class Checks:
    """A `table` here is the author's solo table, so its chat's id is the author's."""

    def __init__(self, services: Services) -> None:
        self._services, self._rows = services, CheckRows(services.store.db)
        self._one_at_a_time = asyncio.Lock()
        self._asked: dict[int, Request] = {}
        """This maps a table's id to the file that would replace another story, and waits for its author's word."""
        self._passed = LRUCache[int, None](REMEMBERED_DRAFTS)
        """These revisions have been checked since the start."""

    def is_busy(self, author: int) -> bool:
        return self._services.tasks.is_busy(("check", author))

    def has_passed(self, draft: Draft) -> bool:
        return draft.revision in self._passed

    def start(self, table: Table, request: Request) -> None:
        """The request is stored before it is promised, so that a restart cannot lose it."""
        self._rows.add(table.chat_id, json.encode(request).decode())
        self._asked.pop(table.id, None)
        self._run(table, request, 0)

    def go_on(self, table: Table, checksum: int, *, beside: bool) -> bool:
        """Checks a file again with its author's word. Returns False if another request or a restart has come since."""
        request = self._asked.get(table.id)
        if request is None or crc32(json.encode(request)) != checksum:
            return False
        self.start(table, replace(request, purpose="beside" if beside else "replace"))
        return True

    def resume(self) -> None:
        for author, request, tries in self._rows.unanswered():
            if table := self._services.registry.readable_at(author):
                self._run(table, json.decode(request, type=Request), tries)

    def _run(self, table: Table, request: Request, tries: int) -> None:
        self._services.tasks.latest(("check", table.chat_id), lambda: self._answer(table, request, tries))

    def _ui(self, table: Table) -> Context:
        return self._services.contexts.for_seat(table, SOLO_SEAT)

    def _refuse(self, table: Table, reason: str) -> list[Screen]:
        return answers.refused(self._ui(table), reason)

    def _page(self, table: Table, route: routes.Route, notice: str = "") -> list[Screen]:
        page = require(routing.draw(self._ui(table), route)).screen
        return [Screen(paragraphs(notice, page.text), page.rows, page.asks)]

    async def _answer(self, table: Table, request: Request, tries: int) -> None:
        author, telegram = table.chat_id, self._services.telegram
        check = self._check_draft if request.adventure_id else self._check_file
        try:
            pages = await check(table, request) if tries < MAX_TRIES else self._refuse(table, "given_up")
        except TooBigError:
            pages = self._refuse(table, "too_big")
        except Unreadable as error:
            pages = [Screen(error.explained(self._ui(table).words.locale))]
        except (*DOWNLOAD_ERRORS, sqlite3.Error) as error:
            log.warning("An upload was not checked: %s", type(error).__name__)
            pages = self._refuse(table, "failed")
        with suppress(*API_ERRORS):
            for rendered in [render(table, self._ui(table), screen) for screen in pages if not table.erased]:
                await telegram.call_with_retries(partial(self._services.panels.send, author, rendered), author)
        for failures in count():
            try:
                self._rows.remove(author)
                return
            except sqlite3.Error as error:
                # Giving up here would check the file again at the next start.
                await telegram.back_off(error, failures)

    async def _examine(self, table: Table, data: bytes) -> Verdict | None:
        """Returns None if the check has failed, or if the author has asked to be forgotten meanwhile."""
        async with self._one_at_a_time, self._services.child_turn:
            # The try is counted only now: a file that waits in the queue is not to blame for a crash.
            self._rows.count_try(table.chat_id)
            verdict = await checker.check(data, table.language, self._services.library.bundled_json)
        await self._services.library.read_aside(table.chat_id)
        return None if table.erased else verdict

    async def _check_draft(self, table: Table, request: Request) -> list[Screen]:
        services, author, ui = self._services, table.chat_id, self._ui(table)
        await services.library.read_aside(author)
        draft, found = records.drafts(ui).get(request.adventure_id), records.authored(ui, request.adventure_id)
        if draft is None or found is None or request.chapter >= len(draft.chapters):
            return []
        is_released = not found.is_changed and records.fits(ui, found.id)
        # An upload from before the limit on size plays at its author's tables, but must pass it to be shared.
        if not (self.has_passed(draft) or (is_released and request.purpose == "rehearse")):
            file = await asyncio.to_thread(files.as_file, draft.chapters)
            if (verdict := await self._examine(table, file)) is None or verdict.trouble:
                return self._refuse(table, verdict.trouble if verdict and verdict.trouble else "failed")
            if records.authored(ui, found.id) is None:
                return []
            if verdict.faults:
                return answers.draft_faults(ui, draft, file, verdict)
            self._passed[draft.revision] = None
        if request.purpose == "rehearse":
            releasing.rehearse(services, table, draft, request.chapter, request.start, is_released=is_released)
            return []
        if not is_released:
            releasing.release(services, author, draft)
        if request.purpose == "share":
            sharing.share(services, found.id)
        return self._page(table, routes.Sharing(found.id) if request.purpose == "share" else routes.Adventure(found.id))

    async def _check_file(self, table: Table, request: Request) -> list[Screen]:
        data = request.pasted.encode() or await download(self._services.telegram, request.file_id, scenarios.MAX_BYTES)
        if (verdict := await self._examine(table, data)) is None:
            return self._refuse(table, "failed")
        ui, drafts = self._ui(table), Drafts(self._services.store, table.chat_id)
        if verdict.trouble:
            return answers.refused(ui, verdict.trouble, verdict.warnings)
        chapters: list[Fields] = [json.decode(it) for it in verdict.unfinished or [it.json for it in verdict.chapters]]
        alike = [] if request.purpose == "beside" else drafts.with_ids_of(chapters)
        old = max(alike, key=lambda it: files.likeness(it.chapters, chapters), default=None)
        is_revision = old is not None and files.likeness(old.chapters, chapters) >= SAME_STORY
        if verdict.faults:
            if old and is_revision:
                drafts.save(old.adventure_id, chapters, is_file=True)
            return answers.faults(ui, verdict, is_kept=is_revision)
        if old and not is_revision and request.purpose == "file":
            self._asked[table.id] = request
            return answers.ask_to_replace(ui, old, chapters, crc32(json.encode(request)))
        return self._take(table, chapters, verdict, old)

    def _take(self, table: Table, chapters: list[Fields], verdict: Verdict, old: Draft | None) -> list[Screen]:
        """A file is released at once, unless it has scenes that are still to be written."""
        services, author, ui = self._services, table.chat_id, self._ui(table)
        releasing.check_room(services, author, old.adventure_id if old else 0, sum(it.size for it in verdict.chapters))
        drafts = Drafts(services.store, author)
        with services.store.atomic():
            adventure_id = old.adventure_id if old else drafts.create(chapters, is_file=True)
            drafts.save(adventure_id, chapters, is_file=True)
            draft = require(drafts.get(adventure_id))
            if any(review(it).unwritten for it in chapters):
                return self._page(table, routes.Adventure(adventure_id), ui.html("uploads.kept"))
            releasing.release(services, author, draft)
        self._passed[draft.revision] = None
        tables = [table, *services.registry.mastered_by(author)[-TABLES_OFFERED:]]
        return answers.accepted(ui, draft, verdict, {it.id: it.title for it in tables}, replaced=old is not None)
