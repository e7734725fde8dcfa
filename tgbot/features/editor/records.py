"""The editor reads the draft that a page is about here."""

from typing import NamedTuple

from tgbot.features.adventures import public as adventures
from tgbot.features.adventures.public import Draft, Place
from tgbot.features.editor.logic.cast import Cast
from tgbot.features.editor.logic.chapter import Chapter
from tgbot.features.inventions import public as inventions
from tgbot.ui.context import Context
from tgbot.ui.elements import first, nth, require


class Opened(NamedTuple):
    draft: Draft
    number: int
    chapter: Chapter

    @property
    def last(self) -> Place | None:
        """This is the part that was written last, if it is in this chapter."""
        places = adventures.places(self.chapter.data)
        return next((it for it in places if self.path(it) == self.draft.last_written), None)

    def path(self, place: Place | None) -> str:
        return f"{self.number}.{place}" if place else ""

    def place(self, checksum: int) -> Place:
        return first(it for it in adventures.places(self.chapter.data) if adventures.checksum(it) == checksum)


def opened(ui: Context, adventure_id: int, number: int) -> Opened:
    """Raises `Gone` unless the viewer has such a draft."""
    draft = require(adventures.drafts(ui).get(adventure_id))
    return Opened(draft, number, Chapter(nth(draft.chapters, number), ui.words.locale))


def cast(ui: Context, chapter: Chapter) -> Cast:
    return Cast(chapter, ui.records.library.bundled.station, inventions.notebook(ui))
