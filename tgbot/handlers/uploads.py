"""A scenario sent as a document."""

import io
import logging
import sqlite3
from contextlib import suppress
from functools import partial
from typing import Any

from aiogram.types import Document, Message
from aiohttp import ClientError

import scenarios
from engine.content import Scenario
from tgbot.delivery.wire import FAILURES
from tgbot.handlers.visit import Visit, reply
from tgbot.screens import uploads
from tgbot.screens.parts import Screen
from tgbot.tables.library import MAX_UPLOADS
from tgbot.uploads.verdict import Verdict

log = logging.getLogger(__name__)
SUFFIXES = (".yaml", ".yml", ".txt")
TABLES_OFFERED = 8


class _TooBigError(Exception):
    pass


class _Download(io.BytesIO):
    """Stops at the limit, since the size that a message states is optional and may be wrong."""

    def write(self, chunk: Any, /) -> int:
        if self.tell() + len(chunk) > scenarios.MAX_BYTES:
            raise _TooBigError
        return super().write(chunk)


def receive(visit: Visit, message: Message) -> None:
    services, document, key = visit.services, message.document, ("upload", visit.user_id)
    assert document is not None
    if not (document.file_name or "").lower().endswith(SUFFIXES):
        said = "not_yaml"
    elif (document.file_size or 0) > scenarios.MAX_BYTES:
        said = "too_big"
    elif services.tasks.is_busy(key):
        said = "busy"
    else:
        said = "checking"
    reply(services, message, visit.look().html(f"uploads.{said}"))
    if said == "checking":
        services.tasks.latest(key, lambda: _answer(visit, document))


async def _answer(visit: Visit, document: Document) -> None:
    services = visit.services
    try:
        screens = await _examine(visit, document)
    except _TooBigError:
        screens = _say(visit, "too_big")
    except (*FAILURES, ClientError, OSError, sqlite3.Error) as error:
        # Only the type: a failed download's message holds the bot's token.
        log.warning("An upload was not checked: %s", type(error).__name__)
        screens = _say(visit, "failed")
    with suppress(*FAILURES):
        for drawn in [services.panels.render(visit.look(), screen, "") for screen in screens]:
            await services.wire.insist(partial(services.panels.send, visit.user_id, drawn), visit.user_id)


async def _examine(visit: Visit, document: Document) -> list[Screen]:
    wire = visit.services.wire

    async def download() -> bytes:
        file = _Download()
        await wire.bot.download(document, file)
        return file.getvalue()

    verdict = await visit.services.examiner.examine(await wire.insist(download, None), visit.table.language)
    if visit.table.erased:
        # Its author has asked to be forgotten meanwhile.
        return []
    return _judge(visit, verdict) if verdict else _say(visit, "failed")


def _say(visit: Visit, key: str) -> list[Screen]:
    return [Screen(visit.look().html(f"uploads.{key}", limit=MAX_UPLOADS))]


def _judge(visit: Visit, verdict: Verdict) -> list[Screen]:
    services, author = visit.services, visit.user_id
    if verdict.trouble:
        return _say(visit, verdict.trouble)
    if verdict.scenario is None:
        return uploads.faults(visit.look(), verdict.faults)
    scenario = Scenario.model_validate_json(verdict.scenario)
    if not services.library.has_room_for(author, scenario.id):
        return _say(visit, "too_many")
    replaced = any(upload.scenario == scenario.id for upload in services.store.contents.uploads(author))
    services.library.add_upload(author, scenario)
    upload = next(upload for upload in services.store.contents.uploads(author) if upload.scenario == scenario.id)
    tables = [visit.table, *services.registry.mastered_by(author)[-TABLES_OFFERED:]]
    return [uploads.accepted(visit.look(), upload, verdict, tables, replaced=replaced)]
