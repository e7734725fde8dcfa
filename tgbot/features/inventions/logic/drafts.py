"""A draft is a typed line that is not settled yet: it waits for an answer, or for a sheet's preview to be accepted."""

from msgspec import Struct
from msgspec.structs import replace

from tgbot.features.inventions.logic import making
from tgbot.features.inventions.logic.invention import Invention, Kind
from tgbot.features.inventions.logic.questions import Choice, Question
from tgbot.features.inventions.logic.sources import Sources
from tgbot.features.inventions.logic.spans import whole
from tgbot.ui.tokens import is_named


class Draft(Struct, frozen=True, omit_defaults=True):
    kind: Kind | None
    """A hero's sheet has no kind."""
    line: str
    entry_id: int = 0
    """The line changes this entry of the shelf, or with 0 makes a new one."""
    hero: int = 0
    """This hero's sheet is being changed, or the item is meant for them."""
    picture: str = ""
    kept: list[str] = []
    may_be_twin: bool = False

    def answered(self, question: Question, choice: Choice) -> "Draft":
        line, kept = question.answered(choice)
        entry_id, may_be_twin = choice.entry_id or self.entry_id, self.may_be_twin or choice.label == "twin"
        return replace(self, line=line, kept=kept, entry_id=entry_id, may_be_twin=may_be_twin)


def read(kind: Kind, draft: Draft, sources: Sources, earlier: Invention | None) -> Invention:
    """Raises `Question` or `Unreadable`."""
    made = making.read(kind, draft.line, sources, earlier, draft.kept) if draft.line or not earlier else earlier
    made = replace(made, picture=draft.picture or made.picture)
    twins = [it for it in sources.shelf if it.invention.kind == kind and is_named(it.invention.name, made.name)]
    if twins and draft.line and not (earlier or draft.may_be_twin or any(it.invention == made for it in twins)):
        change = Choice("change", draft.line, entry_id=twins[0].id)
        raise Question("twin", whole(draft.line, draft.kept), [change, Choice("twin", draft.line)])
    return made
