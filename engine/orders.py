"""The GM's orders. Their arguments are free, so they are checked one by one rather than listed.

`table.master` checks them and carries them out. Type checking fails until an order is in a union below and has a case
there."""

from typing import ClassVar

from engine.actions import Action, Stamp
from engine.content.base import MAX_DICE, Attribute, SheetStat, Stat
from engine.state import PushKind, State
from engine.terms import Ruling

MIN_TIMER = 5
MAX_TIMER = 7 * 24 * 3600
MAX_KIT = 20
"""Items in one `EnterSheet`."""


def sheet_range(stat: SheetStat) -> range:
    return range(1, MAX_DICE + 1) if stat == "wounds" else range(13)


class Order(Action, frozen=True):
    stamp: ClassVar[Stamp] = "gm"
    ends_decision = False


class HandSeat(Order, frozen=True):
    """To a player, or with None back to the automatic master."""

    to: int | None
    shows_presence = False
    changes_seats = True
    irreversible = True
    undoable = False


class _Talk(Order, frozen=True):
    undoable = False
    runs_autopilot = False


class Narrate(_Talk, frozen=True):
    text: int
    picture: bool = False
    notifies = True
    has_text = True


class Whisper(_Talk, frozen=True):
    seat: int
    text: int
    has_text = True


class Answer(Order, frozen=True):
    seat: int
    yes: bool
    wish: int = 0
    """The id of the request; 0 for that seat's oldest."""
    runs_autopilot = False
    notifies = True


class Reply(Order, frozen=True):
    """Answer a request in words. Both are ids."""

    wish: int
    text: int
    runs_autopilot = False
    notifies = True
    has_text = True


class Rule(Order, frozen=True):
    """Answer a request with a roll, and say what hangs on it."""

    wish: int
    ruling: Ruling
    notifies = True
    has_text = True


class CallCheck(Order, frozen=True):
    hero: int
    attribute: Attribute
    needs: int
    threshold: int = 5
    retry: bool = False
    wish: int = 0
    """The id of the request that this check answers, if any."""
    notifies = True


class Push(Order, frozen=True):
    """With no key: the next beat, or a random one of its kind."""

    kind: PushKind
    key: str | None = None
    notifies = True


class ClearQueue(Order, frozen=True):
    pass


class AddEnemy(Order, frozen=True):
    enemy: str | None
    """None for a random one that suits the depth."""


class RemoveEnemy(Order, frozen=True):
    target: int


class RevealStat(Order, frozen=True):
    target: int
    stat: Stat


class ExposeEnemy(Order, frozen=True):
    target: int


class ShiftWounds(Order, frozen=True):
    target: int
    by: int
    defended: bool = False
    """A defence roll can avert the wounds (W1)."""


class GiveItem(Order, frozen=True):
    hero: int
    item: str


class TakeItem(Order, frozen=True):
    hero: int
    item: int


class ShiftLoot(Order, frozen=True):
    """The common loot, or with a hero their own points."""

    by: int
    hero: int | None = None


class ShiftSphere(Order, frozen=True):
    by: int


class SetPassage(Order, frozen=True):
    blocked: bool


class SetPrice(Order, frozen=True):
    item: str
    price: int


class StartTimer(Order, frozen=True):
    hero: int
    seconds: int
    notifies = True
    irreversible = True


class ShiftTimer(Order, frozen=True):
    hero: int
    seconds: int


class CancelTimer(Order, frozen=True):
    hero: int


class SetHold(Order, frozen=True):
    """This and `SetByHand` are one choice of three, so each undoes the other."""

    on: bool
    undoable = False


class Continue(Order, frozen=True):
    pass


class SetTargeting(Order, frozen=True):
    on: bool
    undoable = False


class PickTarget(Order, frozen=True):
    hero: int
    ends_decision = True


class SetPause(Order, frozen=True):
    on: bool
    undoable = False


class SetByHand(Order, frozen=True):
    on: bool
    undoable = False


class DealDoors(Order, frozen=True):
    """Once, in an expedition that is run by hand."""


class AwardSphere(Order, frozen=True):
    """The party has the Sphere, with no finale."""

    irreversible = True
    ends_decision = True


class SetStat(Order, frozen=True):
    hero: int
    stat: SheetStat
    value: int


class SetType(Order, frozen=True):
    hero: int
    type: str


class SetStatus(Order, frozen=True):
    hero: int
    status: str
    on: bool


class EnterSheet(Order, frozen=True):
    """Much of a sheet at once. What is left out stays as it is."""

    hero: int
    stats: dict[SheetStat, int] = {}
    type: str | None = None
    statuses: tuple[str, ...] = ()
    kit: tuple[str, ...] | None = None
    """It replaces all that the hero has."""
    added: tuple[str, ...] = ()
    """These items join what the hero has."""
    has_text = True


SheetOrder = SetStat | SetType | SetStatus | EnterSheet


class Invent(Order, frozen=True):
    """Brings the GM's own pieces to the table, with the order that uses them."""

    pieces: str
    """JSON of `Keepsakes`, in which every text is a stand-in."""
    then: AddEnemy | GiveItem | Push | EnterSheet
    picture: int = 0
    """The id of the text that holds a picture to show with it."""
    notifies = True
    has_text = True

    def dice_key(self) -> str:
        """The pieces' stored form may change between releases, so it stays out of the key."""
        return self.then.dice_key()


class Undo(Order, frozen=True):
    """Carries the snapshot to go back to, so that the log replays with no history of its own."""

    to: State
    stamp = "serial"
    ends_decision = True
    undoable = False
    runs_autopilot = False

    def dice_key(self) -> str:
        """The snapshot's shape changes between releases, so it stays out of the key."""
        return Continue().dice_key()


TimerOrder = StartTimer | ShiftTimer | CancelTimer
StationOrder = (
    ShiftSphere | SetPassage | AddEnemy | RemoveEnemy | RevealStat | ExposeEnemy | ShiftWounds | PickTarget | DealDoors
    | AwardSphere
)  # fmt: skip
"""Those that need an expedition under way."""
AnyOrder = (
    HandSeat | Narrate | Whisper | Answer | CallCheck | Push | ClearQueue | GiveItem | TakeItem | ShiftLoot | SetPrice
    | Reply | Rule | SetHold | Continue | SetTargeting | SetPause | SetByHand | Undo | Invent | SheetOrder | TimerOrder
    | StationOrder
)  # fmt: skip
