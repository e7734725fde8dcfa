"""The editor's buttons ask for this operation, and its prompts give these answers."""

from dataclasses import dataclass

from tgbot.ui import routes
from tgbot.ui.operations import Operation
from tgbot.ui.registry import Answer

REVISIONS = 1000
"""A button has room for only so much of a revision."""


class Change(Operation, frozen=True, tag="edit"):
    adventure_id: int
    chapter: int
    revision: int
    """The draft was at this revision when the button was drawn, so a second tap changes nothing more."""
    how: str
    checksum: int = 0

    works_in = "private"


@dataclass(frozen=True)
class Named(Answer):
    name: str


@dataclass(frozen=True)
class Written(Answer):
    page: routes.EditorPage
    picture: str = ""
