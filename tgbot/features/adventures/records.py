"""A screen reads the viewer's uploads here."""

from typing import NamedTuple

from engine.content.base import Text
from tgbot.ui.context import Context


class OwnUpload(NamedTuple):
    id: int
    scenario: str
    name: Text
    intro: Text
    fits: bool
    """An upload fits if the present station still has all that the upload names."""


def uploads(ui: Context) -> list[OwnUpload]:
    library, found = ui.records.library, []
    for row in ui.records.store.contents.uploads(ui.records.user_id):
        scenario = library.scenario(row.hash)
        found.append(OwnUpload(row.id, row.scenario, scenario.name, scenario.intro, library.fits(row.hash)))
    return found


def upload(ui: Context, upload_id: int) -> OwnUpload | None:
    return next((it for it in uploads(ui) if it.id == upload_id), None)
