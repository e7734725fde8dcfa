"""What a button can ask of the bot besides a game action or another screen."""

from typing import ClassVar, Literal

from tgbot.screens.packing import Packable, unpack


class Operation(Packable, frozen=True):
    irreversible: ClassVar[bool] = False
    """As for an action: its button is refused right after another tap."""


def parse(packed: str) -> Operation | None:
    return unpack(Operation, packed)


class SendMap(Operation, frozen=True, tag="map"):
    pass


class SendChronicle(Operation, frozen=True, tag="chronicle"):
    up_to: int = 0
    """An action of the expedition to tell; 0 for the present or the last one."""
    part: int = 1
    """The number of the first file to send. That file starts at event `index` of action `seq`."""
    seq: int = 0
    index: int = 0


class SetLanguage(Operation, frozen=True, tag="language"):
    code: str


class SendTemplate(Operation, frozen=True, tag="template"):
    pass


class PlayUpload(Operation, frozen=True, tag="try"):
    upload_id: int


class SendStoryMap(Operation, frozen=True, tag="plot"):
    upload_id: int = 0
    """0 for the table's running or chosen scenario, which only its GM may see."""


class RemoveUpload(Operation, frozen=True, tag="unload"):
    upload_id: int
    irreversible = True


class ReplaceUpload(Operation, frozen=True, tag="reload"):
    file: int
    """A checksum of Telegram's id of the file that was asked about."""

    irreversible = True


class AnswerNote(Operation, frozen=True, tag="answer"):
    """Opens the prompt in a new message, so that the note itself stays."""

    text_id: int


class ListTables(Operation, frozen=True, tag="tables"):
    pass


class Forget(Operation, frozen=True, tag="forget"):
    """Delete the person's data."""

    irreversible = True


class OpenTable(Operation, frozen=True, tag="play"):
    pass


class ReplaceDamagedTable(Operation, frozen=True, tag="fresh"):
    pass


class ShowDossier(Operation, frozen=True, tag="dossier"):
    pass


class ClearPersona(Operation, frozen=True, tag="clear"):
    uid: int
    seat: int
    part: int
    irreversible = True


class CommunityOperation(Operation, frozen=True):
    """For what spans tables. A switch says which way it goes, so that a second tap does not turn it back."""

    place: ClassVar[Literal["private", "group", "any"]] = "private"
    """Where it works: in the tapper's private chat, or at a group's table."""


class StartDaily(CommunityOperation, frozen=True, tag="daily"):
    day: int
    after: int
    """The attempt that was the latest when the button was drawn, so that it starts one attempt at most."""

    irreversible = True


class ResumeDaily(CommunityOperation, frozen=True, tag="resume"):
    pass


class SetOwnLanguage(CommunityOperation, frozen=True, tag="speak"):
    """At the entrance to the station of the day, which a newcomer may reach before any card."""

    code: str


class ShowCampaign(CommunityOperation, frozen=True, tag="campaign"):
    pass


class ShareResults(CommunityOperation, frozen=True, tag="share"):
    on: int

    place = "group"


class HideEverywhere(CommunityOperation, frozen=True, tag="hideall"):
    pass


class SetDigest(CommunityOperation, frozen=True, tag="digest"):
    on: int

    place = "group"


class CallMe(CommunityOperation, frozen=True, tag="call"):
    on: int

    place = "group"


class BringHero(CommunityOperation, frozen=True, tag="guest"):
    uid: int

    place = "group"
    irreversible = True


class RecallHero(CommunityOperation, frozen=True, tag="recall"):
    table_id: int
    uid: int

    place = "any"
    irreversible = True


AnyCommunityOperation = (
    StartDaily
    | ResumeDaily
    | SetOwnLanguage
    | ShowCampaign
    | ShareResults
    | HideEverywhere
    | SetDigest
    | CallMe
    | BringHero
    | RecallHero
)


class EraseLastWords(Operation, frozen=True, tag="unsay"):
    entry_id: int


class ShelfOperation(Operation, frozen=True):
    """Only for the GM, on the console. A `kind` is a place in `making.KINDS`."""


class StartInvention(ShelfOperation, frozen=True, tag="blank"):
    kind: int


class CopyPiece(ShelfOperation, frozen=True, tag="remake"):
    kind: int
    checksum: int
    """Of the piece's id."""


class CopyInvention(ShelfOperation, frozen=True, tag="copy"):
    entry_id: int


class AdjustInvention(ShelfOperation, frozen=True, tag="adjust"):
    """See `making.adjusted`."""

    entry_id: int
    field: str
    value: int
    place: int = 0


class RemoveInvention(ShelfOperation, frozen=True, tag="unshelve"):
    entry_id: int
    irreversible = True


class PlayInvention(ShelfOperation, frozen=True, tag="bring"):
    entry_id: int
    revision: int
    stamp: int
    """The GM's, as on an order's button, so that a second tap brings no second enemy."""
    hero: int = 0
    """Who gets an item."""


class ExportExpedition(ShelfOperation, frozen=True, tag="export"):
    pass
