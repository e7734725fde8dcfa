"""A hero's dossier is drawn and sent to their table's chat here."""

import logging
from functools import partial

from aiogram.methods import SendPhoto

from locales import locale
from tgbot.delivery import places
from tgbot.delivery.attachments import Attachment, AttachmentJob
from tgbot.features.hero.screens import personas
from tgbot.pictures.station.dossier import draw_dossier_aside
from tgbot.pictures.station.portrait import PORTRAIT_BYTES
from tgbot.services import Services
from tgbot.tables.table import Table
from tgbot.telegram.client import DOWNLOAD_ERRORS, TooBigError, download

log = logging.getLogger(__name__)


def send_dossier(services: Services, table: Table, uid: int, asker: int) -> None:
    say = partial(services.attachments.say, table, table.chat_id)

    async def build() -> Attachment | None:
        if (found := personas.dossier(services.contexts.for_card(table), uid)) is None:
            return None
        portrait = await _fetch(services, found.portrait) if found.portrait else None
        async with services.workshop.pictures:
            picture = await draw_dossier_aside(found.picture, portrait)
        return Attachment("dossier.jpg", picture, found.caption, found.as_text)

    async def send(built: Attachment) -> bool:
        photo = SendPhoto(photo=built.input_file(), caption=built.caption, **places.address(table))
        if error := await services.attachments.upload(photo, table.chat_id):
            await say(built.as_text)
        return error is None

    job = AttachmentJob(build, send, lambda: say(locale(table.language).html("refusal.gone")))
    services.attachments.queue(("dossier", table.id, uid), ("picture", asker), table, job)


async def _fetch(services: Services, portrait: str) -> bytes | None:
    try:
        return await download(services.telegram, portrait, PORTRAIT_BYTES)
    except (*DOWNLOAD_ERRORS, TooBigError) as error:
        log.info("A portrait was not fetched: %s", type(error).__name__)
        return None
