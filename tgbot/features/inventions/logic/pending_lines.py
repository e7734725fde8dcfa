"""A pending line is not settled yet: it waits for an answer, or for a sheet's preview to be accepted."""

from msgspec import Struct
from msgspec.structs import replace

from tgbot.features.inventions.logic import making
from tgbot.features.inventions.logic.invention import Invention, Kind
from tgbot.features.inventions.logic.questions import Choice, Question
from tgbot.features.inventions.logic.sources import Sources
from tgbot.features.inventions.logic.spans import whole
from tgbot.ui.tokens import is_named


class PendingLine(Struct, frozen=True, omit_defaults=True):
    kind: Kind | None
    """A hero's sheet has no kind."""
    line: str
    entry_id: int = 0
    """The line changes this entry of the notebook, or with 0 makes a new one."""
    hero: int = 0
    """This hero's sheet is being changed, or the item is meant for them."""
    picture: str = ""
    kept: list[str] = []
    may_be_twin: bool = False

    def answered(self, question: Question, choice: Choice) -> "PendingLine":
        line, kept = question.answered(choice)
        entry_id, may_be_twin = choice.entry_id or self.entry_id, self.may_be_twin or choice.label == "twin"
        return replace(self, line=line, kept=kept, entry_id=entry_id, may_be_twin=may_be_twin)


def read(kind: Kind, pending: PendingLine, sources: Sources, earlier: Invention | None) -> Invention:
    """Raises `Question` or `Unreadable`."""
    made = making.read(kind, pending.line, sources, earlier, pending.kept) if pending.line or not earlier else earlier
    made = replace(made, picture=pending.picture or made.picture)
    twins = [it for it in sources.notebook if it.invention.kind == kind and is_named(it.invention.name, made.name)]
    if (
        twins
        and pending.line
        and not (earlier or pending.may_be_twin or any(it.invention.stored() == made.stored() for it in twins))
    ):
        change = Choice("change", pending.line, entry_id=twins[0].id)
        raise Question("twin", whole(pending.line, pending.kept), [change, Choice("twin", pending.line)])
    return made
