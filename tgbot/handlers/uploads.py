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
from tgbot.delivery import panels
from tgbot.delivery.telegram import API_ERRORS
from tgbot.handlers.messages import reply
from tgbot.handlers.table_user import TableUser
from tgbot.limits import MAX_UPLOADS
from tgbot.screens import uploads
from tgbot.screens.elements import Screen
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


def receive(user: TableUser, message: Message) -> None:
    services, document, key = user.services, message.document, ("upload", user.id)
    assert document is not None
    if not (document.file_name or "").lower().endswith(SUFFIXES):
        said = "not_yaml"
    elif (document.file_size or 0) > scenarios.MAX_BYTES:
        said = "too_big"
    elif services.tasks.is_busy(key):
        said = "busy"
    else:
        said = "checking"
    reply(services, message, user.ui().html(f"uploads.{said}"))
    if said == "checking":
        services.tasks.latest(key, lambda: _answer(user, document))


async def _answer(user: TableUser, document: Document) -> None:
    services = user.services
    try:
        screens = await _check(user, document)
    except _TooBigError:
        screens = _say(user, "too_big")
    except (*API_ERRORS, ClientError, OSError, sqlite3.Error) as error:
        # Only the type: a failed download's message holds the bot's token.
        log.warning("An upload was not checked: %s", type(error).__name__)
        screens = _say(user, "failed")
    with suppress(*API_ERRORS):
        for rendered in [panels.render(user.table, user.ui(), screen) for screen in screens]:
            await services.telegram.call_with_retries(partial(services.panels.send, user.id, rendered), user.id)


async def _check(user: TableUser, document: Document) -> list[Screen]:
    telegram = user.services.telegram

    async def download() -> bytes:
        file = _Download()
        await telegram.bot.download(document, file)
        return file.getvalue()

    data = await telegram.call_with_retries(download, None)
    verdict = await user.services.upload_checker.check(data, user.table.language)
    if user.table.erased:
        # Its author has asked to be forgotten meanwhile.
        return []
    return _store_or_refuse(user, verdict) if verdict else _say(user, "failed")


def _say(user: TableUser, key: str) -> list[Screen]:
    return [Screen(user.ui().html(f"uploads.{key}", limit=MAX_UPLOADS))]


def _store_or_refuse(user: TableUser, verdict: Verdict) -> list[Screen]:
    services, author = user.services, user.id
    if verdict.trouble:
        return _say(user, verdict.trouble)
    if verdict.scenario is None:
        return uploads.faults(user.ui(), verdict.faults)
    scenario = Scenario.model_validate_json(verdict.scenario)
    if not services.library.has_room_for(author, scenario.id):
        return _say(user, "too_many")
    replaced = any(upload.scenario == scenario.id for upload in services.store.contents.uploads(author))
    services.library.add_upload(author, scenario)
    tables = [user.table, *services.registry.mastered_by(author)[-TABLES_OFFERED:]]
    return [uploads.accepted(user.ui(), scenario.id, verdict, {it.id: it.title for it in tables}, replaced=replaced)]
