"""A scenario sent as a document."""

import io
import sqlite3

from aiogram.types import Document, Message
from aiohttp import ClientError

import scenarios
from engine.content import Scenario
from tgbot.delivery.wire import FAILURES
from tgbot.handlers.visit import Visit, reply
from tgbot.screens import text
from tgbot.screens.parts import Button, Screen, grid, lines, paragraphs
from tgbot.tables.library import MAX_UPLOADS
from tgbot.uploads.verdict import Verdict

SUFFIXES = (".yaml", ".yml", ".txt")
FAULTS_SHOWN = 10
FAULT_LIMIT = 350
TABLES_OFFERED = 8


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
        services.tasks.latest(key, lambda: _examine(visit, document))


async def _examine(visit: Visit, document: Document) -> None:
    services, file = visit.services, io.BytesIO()
    verdict = None
    try:
        await services.wire.insist(lambda: services.wire.bot.download(document, file), None)
        verdict = await services.examiner.examine(file.getvalue(), visit.table.language)
        screen = _judge(visit, verdict) if verdict and not visit.table.erased else None
    except (*FAILURES, ClientError, OSError, sqlite3.Error):
        screen = None
    look = visit.look()
    services.panels.open_private(
        visit.user_id, services.panels.render(look, screen or Screen(look.html("uploads.failed")), "")
    )


def _judge(visit: Visit, verdict: Verdict) -> Screen:
    services, look = visit.services, visit.look()
    if verdict.scenario is None:
        shown = verdict.faults[:FAULTS_SHOWN]
        faults = (look.html("uploads.fault", line=line, message=text.clip(said, FAULT_LIMIT)) for line, said in shown)
        unseen = len(verdict.faults) - len(shown)
        more = look.html("uploads.more_faults", count=unseen) if unseen else None
        return Screen(paragraphs(look.html("uploads.faults", count=len(verdict.faults)), lines(*faults, more)))
    if verdict.stuck:
        return Screen(look.html("uploads.stuck"))
    scenario = Scenario.model_validate_json(verdict.scenario)
    if not services.library.has_room_for(visit.user_id, scenario.id):
        return Screen(look.html("uploads.too_many", limit=MAX_UPLOADS))
    services.library.add_upload(visit.user_id, scenario)
    upload = next(u for u in services.store.contents.uploads(visit.user_id) if u.scenario == scenario.id)
    tables = [visit.table, *services.registry.mastered_by(visit.user_id)[-TABLES_OFFERED:]]
    buttons = (
        Button(
            look.plain("button.try_upload", title=t.title), errand=f"try-{upload.id}", style="primary", table_id=t.id
        )
        for t in tables
    )
    name = look.v.say(scenario.name)
    return Screen(
        look.html("uploads.accepted", name=name, solo=verdict.solo, party=verdict.party, rooms=verdict.rooms),
        grid(buttons),
    )
