"""A GM gets an expedition here as a scenario file, or as several if it is long."""

from functools import partial

from aiogram.methods import SendDocument

from locales import locale
from tgbot.delivery.attachments import Attachment, AttachmentJob, numbered
from tgbot.delivery.workshop import read_in_slices
from tgbot.features.inventions.logic import export
from tgbot.features.inventions.logic.invention import Played
from tgbot.services import Services
from tgbot.tables.table import Table
from tgbot.ui.context import Context
from tgbot.ui.elements import paragraphs


def send_scenario(services: Services, table: Table, seat: int, asker: int) -> None:
    async def say(key: str) -> None:
        await services.attachments.say(table, asker, locale(table.language).html(key))

    async def build() -> Attachment | None:
        walk = export.Walk()
        await read_in_slices(services.contexts.for_card(table).records.trip_moves(table.serial), walk.add)
        return await _build_file(services, table, seat, walk.contents(), 1)

    async def send(built: Attachment) -> bool:
        document = SendDocument(chat_id=asker, document=built.input_file(), caption=built.caption)
        if error := await services.attachments.upload(document, asker):
            await say("invent.export.failed")
        return error is None

    job = AttachmentJob(build, send, partial(say, "invent.export.nothing"))
    services.attachments.queue(("scenario", table.id, asker), ("file", asker), table, job)


async def _build_file(
    services: Services, table: Table, seat: int, contents: export.Contents, number: int
) -> Attachment | None:
    station = table.content.station

    def write(ui: Context) -> Attachment | None:
        own = {row[0]: Played(*row) for row in ui.records.store.inventions.by(table.id, seat)}
        if (file := export.next_file(contents, own, station, ui.words.locale, number)) is None:
            return None
        name = numbered("scenario", file.number, "yaml")
        caption = paragraphs(ui.html("invent.export.caption"), ui.html("invent.export.remarks", file=file))
        rest = partial(_build_file, services, table, seat, file.rest, number + 1) if file.rest else None
        return Attachment(name, file.yaml, caption, build_next=rest)

    async with services.workshop.files:
        return await services.workshop.read(table, write)
