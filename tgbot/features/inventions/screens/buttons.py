"""The buttons of the notebook ask for these operations, and its prompts give these answers."""

from dataclasses import dataclass

from tgbot.features.inventions.logic.pending_lines import PendingLine
from tgbot.ui.operations import Operation
from tgbot.ui.registry import Answer


class NotebookOperation(Operation, frozen=True):
    """Only the GM may ask for these, and only on the console. A `kind` is a place in `routes.INVENTION_KINDS`."""

    works_in = "private"


class StartInvention(NotebookOperation, frozen=True, tag="blank"):
    kind: int


class CopyPiece(NotebookOperation, frozen=True, tag="remake"):
    kind: int
    checksum: int
    """The checksum is that of the piece's id."""


class CopyInvention(NotebookOperation, frozen=True, tag="copy"):
    entry_id: int


class AdjustInvention(NotebookOperation, frozen=True, tag="adjust"):
    """This operation sets one field of an invention. `making.adjusted` explains its values."""

    entry_id: int
    field: str
    value: int
    place: int = 0


class RemoveInvention(NotebookOperation, frozen=True, tag="unshelve"):
    entry_id: int
    irreversible = True


class PlayInvention(NotebookOperation, frozen=True, tag="bring"):
    entry_id: int
    revision: int
    stamp: int
    """This is the GM's stamp, as on an order's button, so that a second tap brings no second enemy."""
    hero: int = 0
    """If the invention is an item, this hero gets it."""


class DraftEvening(NotebookOperation, frozen=True, tag="export"):
    pass


class AnswerQuestion(NotebookOperation, frozen=True, tag="meant"):
    line_id: int
    choice: int


class AcceptLine(NotebookOperation, frozen=True, tag="accept"):
    line_id: int


@dataclass(frozen=True)
class TypedLine(Answer):
    pending: PendingLine
