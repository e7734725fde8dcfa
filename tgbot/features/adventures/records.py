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
    """The present station still has all that it names."""


def uploads(ui: Context) -> list[OwnUpload]:
    library, found = ui.records.library, []
    for upload in ui.records.store.contents.uploads(ui.records.user_id):
        scenario = library.scenario(upload.hash)
        found.append(OwnUpload(upload.id, upload.scenario, scenario.name, scenario.intro, library.fits(upload.hash)))
    return found
