"""Other features may import these names, and nothing else of this one."""

from tgbot.features.adventures.logic.drafts import Draft, Drafts
from tgbot.features.adventures.logic.files import printable
from tgbot.features.adventures.logic.parts import (
    UNWRITTEN,
    Fields,
    Place,
    checksum,
    is_unwritten,
    map_texts,
    mappings,
    named_in,
    places,
)
from tgbot.features.adventures.logic.review import review
from tgbot.features.adventures.logic.sharing import share_link
from tgbot.features.adventures.records import drafts, offered, own
from tgbot.features.adventures.screens.buttons import OpenDraft, Rehearse, Share
from tgbot.features.adventures.screens.library import after_rehearsal, back_to_draft, obstacles, ranking_warning

__all__ = [
    "UNWRITTEN", "Draft", "Drafts", "Fields", "OpenDraft", "Place", "Rehearse", "Share", "after_rehearsal",
    "back_to_draft", "checksum", "drafts", "is_unwritten", "map_texts", "mappings", "named_in", "obstacles", "offered",
    "own", "places", "printable", "ranking_warning", "review", "share_link",
]  # fmt: skip
