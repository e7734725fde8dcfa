"""The chronicle goes out as one file, or as several if it is long."""

from functools import partial

from aiogram.methods import SendDocument

from tgbot.delivery import markup, places
from tgbot.delivery.attachments import Attachment, AttachmentJob, is_forbidden, numbered
from tgbot.delivery.workshop import read_in_slices
from tgbot.features.chronicle import screens
from tgbot.pictures.station.picture import draw_aside
from tgbot.services import Services
from tgbot.tables.table import Table
from tgbot.ui import summary
from tgbot.ui.context import Context
from tgbot.ui.operations import SendChronicle

PARTS_AT_ONCE = 3
"""One request brings this many files of a chronicle. The last of them has a button for more, so no chat is flooded."""


def send_chronicle(services: Services, table: Table, chat_id: int, asker: int, asked: SendChronicle) -> None:
    async def say(key: str, **values: object) -> None:
        await services.attachments.say(
            table, chat_id, services.telegram.words(table.language, chat_id).html(key, **values)
        )

    async def send(built: Attachment) -> bool:
        document = SendDocument(**places.address(table, chat_id), document=built.input_file(), caption=built.caption)
        if error := await services.attachments.upload(markup.attach(document, built.keys), chat_id):
            await say("attachments.no_chronicle", forbidden=is_forbidden(error))
        return error is None

    job = AttachmentJob(partial(build_part, services, table, asked), send, partial(say, "toast.no_trip"))
    services.attachments.queue(("chronicle", table.id, chat_id), ("file", asker), table, job)


async def build_part(services: Services, table: Table, asked: SendChronicle) -> Attachment | None:
    # Every file is of the same expedition, even if the next one has begun by then.
    up_to, opening = asked.up_to or table.serial, None
    if asked.part == 1:
        tally = summary.Tally()
        await read_in_slices(services.contexts.for_card(table).records.trip_moves(up_to), tally.add)
        async with services.workshop.pictures:
            if (chart := await services.workshop.read(table, lambda ui: summary.chart(ui, up_to))) is None:
                return None
            opening = screens.Opening(tally, await draw_aside(chart))

    def write(ui: Context) -> Attachment | None:
        if (part := screens.part(ui, up_to, asked.part, (asked.seq, asked.index), opening)) is None:
            return None
        built = Attachment(numbered(ui.plain("message.chronicle_file"), part.number, "html"), part.html, part.caption)
        if part.rest is None:
            return built
        rest = SendChronicle(up_to, asked.part + 1, *part.rest)
        if asked.part % PARTS_AT_ONCE:
            return built._replace(build_next=partial(build_part, services, table, rest))
        return built._replace(keys=markup.operation_button(ui.plain("attachments.next_parts"), rest, table.id))

    async with services.workshop.files:
        return await services.workshop.read(table, write)
