"""An operation is what a button can ask of the bot besides a game action or another screen."""

from typing import ClassVar, Literal

from tgbot.ui.packing import Packable, unpack


class Operation(Packable, frozen=True):
    """An operation that flips a switch says which way it goes, so that a second tap does not turn it back."""

    works_in: ClassVar[Literal["any", "private", "group"]] = "any"
    """The operation works anywhere, only in the tapper's private chat, or only at a group's table."""
    in_any_topic: ClassVar[bool] = False
    """Its button may be in another topic than its table."""
    needs_table: ClassVar[bool] = True
    """If false, it also works in a group where no table is open."""
    for_admins: ClassVar[bool] = False
    """It also works where games are not allowed, and an admin may ask for it any number of times."""
    irreversible: ClassVar[bool] = False
    """Its button is refused right after another tap, as an irreversible action's is."""
    only_alerts: ClassVar[bool] = False
    """Its whole answer is an alert. That costs the chat no message, so it may be asked for any number of times."""


def parse(packed: str) -> Operation | None:
    return unpack(Operation, packed)


class SendMap(Operation, frozen=True, tag="map"):
    pass


class SendChronicle(Operation, frozen=True, tag="chronicle"):
    up_to: int = 0
    """This is an action of the expedition to tell, or 0 for the present or the last expedition."""
    part: int = 1
    """This is the number of the first file to send. That file starts at event `index` of action `seq`."""
    seq: int = 0
    index: int = 0


class ShareEnding(Operation, frozen=True, tag="poster"):
    seq: int
    """This action ended the expedition."""
    irreversible = True


class ReadSecrets(Operation, frozen=True, tag="secrets"):
    only_alerts = True


class SetLanguage(Operation, frozen=True, tag="language"):
    code: str


class SendStoryMap(Operation, frozen=True, tag="plot"):
    adventure_id: int = 0
    """An id of 0 means the table's running or chosen scenario, which only its GM may see."""
    works_in = "private"


class OpenTable(Operation, frozen=True, tag="play"):
    pass


class ReplaceDamagedTable(Operation, frozen=True, tag="fresh"):
    pass


class ShowCampaign(Operation, frozen=True, tag="campaign"):
    works_in = "private"


class ListTables(Operation, frozen=True, tag="tables"):
    works_in = "private"
