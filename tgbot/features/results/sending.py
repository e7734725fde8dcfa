"""An ending's picture is drawn and sent to its table's chat here, from where people forward it."""

from aiogram.methods import SendMessage, SendPhoto

from engine.events import Died
from locales import locale
from tgbot.delivery import markup, places
from tgbot.delivery.attachments import Attachment, AttachmentJob
from tgbot.delivery.workshop import read_in_slices
from tgbot.features.adventures import public as adventures
from tgbot.features.results import logic
from tgbot.features.results.screens import ending
from tgbot.pictures.station.poster import draw_poster_aside
from tgbot.services import Services
from tgbot.tables.table import Table


def _adventure(services: Services, table: Table, seat: int, seq: int) -> str | None:
    if (ended := logic.ending_at(services.store, table.id, seq)) is None:
        return None
    return adventures.share_link(services, table, table.user_at(seat) or 0, ended.content, ended.event.scenario)


def send_picture(services: Services, table: Table, seat: int, seq: int) -> None:
    async def build() -> Attachment | None:
        deaths: list[Died] = []
        moves = services.contexts.for_card(table).records.trip_moves(seq)
        await read_in_slices(moves, lambda move: deaths.extend(it for it in move.events if isinstance(it, Died)))
        async with services.workshop.pictures:
            ui = services.contexts.for_seat(table, seat, on_card=True)
            if (
                table.erased
                or (found := ending.shared(ui, seq, deaths, _adventure(services, table, seat, seq))) is None
            ):
                return None
            keys = markup.keyboard(ui, found.caption.rows) if found.caption.rows else None
            return Attachment("ending.jpg", await draw_poster_aside(found.poster), found.caption.text, keys=keys)

    async def send(built: Attachment) -> bool:
        photo = SendPhoto(photo=built.input_file(), caption=built.caption, **places.address(table))
        if error := await services.attachments.upload(markup.attach(photo, built.keys), table.chat_id):
            words = SendMessage(text=built.caption, **places.address(table))
            await services.telegram.try_send(markup.attach(words, built.keys), table.chat_id)
        return error is None

    async def say_undone() -> None:
        await services.attachments.say(table, table.chat_id, locale(table.language).html("refusal.ending_undone"))

    job = AttachmentJob(build, send, say_undone)
    services.attachments.queue(("ending", table.id, seat, seq), ("picture", table.user_at(seat)), table, job)
