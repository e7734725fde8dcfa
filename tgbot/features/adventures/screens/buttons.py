"""The buttons of an adventure's pages ask for these operations."""

from tgbot.ui.operations import Operation


class SendTemplate(Operation, frozen=True, tag="template"):
    works_in = "private"


class KeepFile(Operation, frozen=True, tag="reload"):
    """The author has been asked about a file with the id of another story."""

    file: int
    """This is a checksum of the request that the author was asked about."""
    beside: int = 0
    """With 1 both stories are kept, and otherwise the file replaces the other."""

    irreversible = True
    works_in = "private"


class _OnAdventure(Operation, frozen=True):
    adventure_id: int
    works_in = "private"


class Play(_OnAdventure, frozen=True, tag="try"):
    pass


class Rehearse(_OnAdventure, frozen=True, tag="rehearse"):
    chapter: int = 0
    start: int = 0
    """This is the checksum of the part to begin at."""


class Release(_OnAdventure, frozen=True, tag="release"):
    pass


class Share(_OnAdventure, frozen=True, tag="publish"):
    pass


class Unshare(_OnAdventure, frozen=True, tag="unshare"):
    irreversible = True


class Fetch(_OnAdventure, frozen=True, tag="fetch"):
    pass


class Remove(_OnAdventure, frozen=True, tag="discard"):
    irreversible = True


class OpenDraft(_OnAdventure, frozen=True, tag="reopen"):
    """A rehearsal's table is soon gone, so its button opens the draft at the author's solo table."""
