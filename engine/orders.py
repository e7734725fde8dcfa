"""The GM's orders. Their arguments are free, so they are checked one by one rather than listed."""

from engine.actions import Action
from engine.content.base import Attribute, Stat
from engine.state import PushKind, State

MIN_TIMER = 5
MAX_TIMER = 7 * 24 * 3600


class Order(Action, frozen=True):
    pass


class HandSeat(Order, frozen=True):
    """To a player, or with None back to the automatic master."""

    to: int | None


class Narrate(Order, frozen=True):
    text: int


class Whisper(Order, frozen=True):
    seat: int
    text: int


class Answer(Order, frozen=True):
    seat: int
    yes: bool


class CallCheck(Order, frozen=True):
    hero: int
    attribute: Attribute
    needs: int
    threshold: int = 5
    retry: bool = False


class Push(Order, frozen=True):
    """With no key: the next beat, or a random one of its kind."""

    kind: PushKind
    key: str | None = None


class ClearQueue(Order, frozen=True):
    pass


class AddEnemy(Order, frozen=True):
    enemy: str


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


class ShiftTimer(Order, frozen=True):
    hero: int
    seconds: int


class CancelTimer(Order, frozen=True):
    hero: int


class SetHold(Order, frozen=True):
    on: bool


class Continue(Order, frozen=True):
    pass


class SetTargeting(Order, frozen=True):
    on: bool


class PickTarget(Order, frozen=True):
    hero: int


class SetPause(Order, frozen=True):
    on: bool


class Undo(Order, frozen=True):
    """Carries the snapshot to go back to, so that the log replays with no history of its own."""

    to: State
