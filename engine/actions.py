"""Everything that can be done to a table. Players' actions are offered by `legal`; the GM's are in `orders`."""

import re
from typing import Literal

from msgspec import Struct

from engine.content.base import Attribute, ItemKind, Stat
from engine.state import Direction, Motion, Pace

AttackMode = Literal["melee", "pointblank", "ranged", "psi"]
ACTIVE = 0
"""Stands for the Type's active where an item's uid is expected."""


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Actor(Struct, frozen=True):
    seat: int
    admin: bool = False
    """The chat vouches for them."""


SYSTEM = Actor(0)


class Action(Struct, frozen=True, tag=snake_case, tag_field="do", omit_defaults=True):
    pass


class HeroAction(Action, frozen=True):
    hero: int


# Seats and settings
class Join(Action, frozen=True):
    """Sit down, or get a new hero when seated without one."""


class Leave(Action, frozen=True):
    pass


class Wake(Action, frozen=True):
    pass


class SetPace(Action, frozen=True):
    pace: Pace


class SetMercy(Action, frozen=True):
    on: bool


class TakeHost(Action, frozen=True):
    pass


class Abandon(Action, frozen=True):
    pass


class Skip(Action, frozen=True):
    """Settle the decision at hand as its timeout would."""


class ChooseScenario(Action, frozen=True):
    scenario: str | None


class TakeSeat(Action, frozen=True):
    pass


class AskSeat(Action, frozen=True):
    pass


class AnswerSeat(Action, frozen=True):
    seat: int
    granted: bool


class Request(Action, frozen=True):
    """A free-form wish for the GM; `text` is an id."""

    text: int


# The party's way
class Depart(Action, frozen=True):
    pass


class Attempt(HeroAction, frozen=True):
    option: str


class WalkOn(Action, frozen=True):
    pass


class RollCalled(HeroAction, frozen=True):
    pass


class GiveUp(HeroAction, frozen=True):
    pass


class OpenDoor(Action, frozen=True):
    room: str


class BreakCamp(Action, frozen=True):
    pass


class LetGo(Action, frozen=True):
    """Stop trying to save those who bleed."""


class Propose(Action, frozen=True):
    motion: Motion


class Ballot(Action, frozen=True):
    choice: int


class ProposeSplit(Action, frozen=True):
    shares: tuple[tuple[int, int], ...]


class CloseVote(Action, frozen=True):
    pass


# A fight
class Attack(HeroAction, frozen=True):
    """Melee closes in first; a shot from melee breaks away first."""

    target: int
    mode: AttackMode


class BreakAway(HeroAction, frozen=True):
    pass


class CloseIn(HeroAction, frozen=True):
    target: int


class Aim(HeroAction, frozen=True):
    pass


class Study(HeroAction, frozen=True):
    target: int
    first: Stat


class TryRemedy(HeroAction, frozen=True):
    target: int


class Flee(HeroAction, frozen=True):
    direction: Direction


class Pass(HeroAction, frozen=True):
    pass


class Sacrifice(HeroAction, frozen=True):
    item: int


class Succumb(HeroAction, frozen=True):
    pass


class Use(HeroAction, frozen=True):
    item: int
    target: int


# The hero's sheet and the Hub
class Equip(HeroAction, frozen=True):
    item: int


class SetInitiative(HeroAction, frozen=True):
    attribute: Attribute


class StepUp(HeroAction, frozen=True):
    """One place forward in the marching order."""


class Transfer(HeroAction, frozen=True):
    item: int
    to: int


class RollKit(HeroAction, frozen=True):
    kind: ItemKind


class Invest(HeroAction, frozen=True):
    attribute: Attribute
    points: int


class Sell(HeroAction, frozen=True):
    item: int


class Gift(HeroAction, frozen=True):
    to: int
    points: int


class Retire(HeroAction, frozen=True):
    pass


# The bot's own
class SystemAction(Action, frozen=True):
    pass


class Timeout(SystemAction, frozen=True):
    decision: int


class Remind(SystemAction, frozen=True):
    decision: int


class Tick(SystemAction, frozen=True):
    """A bleeding-out timer has reached its warning or its end."""


class AdoptContent(SystemAction, frozen=True):
    """The table moves to other content, and keeps what its heroes hold of the old."""

    keepsakes: str


class Offer(Struct, frozen=True):
    """A legal action, and who may take it."""

    action: Action
    seats: tuple[int, ...]


class Refused(Exception):
    """The action is not legal for this actor now. `reason` is a key for the interface to put into words."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason
