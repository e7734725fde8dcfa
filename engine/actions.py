"""Everything that can be done to a table, each with its traits. The GM's orders are in `orders`.

A player's action belongs to one family below. The module named there offers it and carries it out, and type checking
fails until the action is in the family's union and has a case in that module's `perform`.
"""

import re
from typing import ClassVar, Literal
from zlib import crc32

from msgspec import Struct, json

from engine.content.base import Attribute, ItemKind, Stat
from engine.terms import Direction, Layout, Motion, Pace, Purpose, Remains, Replacement, Seating

AttackMode = Literal["melee", "pointblank", "ranged", "psi"]
Stamp = Literal["decision", "player", "gm", "serial", "none"]
ACTIVE = 0
"""Stands for the Type's active where an item's uid is expected."""


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Actor(Struct, frozen=True):
    seat: int
    admin: bool = False
    """They are an admin of the table's chat."""


SYSTEM = Actor(0)


class Action(Struct, frozen=True, tag=snake_case, tag_field="do", omit_defaults=True):
    """The class variables are its traits. Their defaults describe an ordinary move."""

    stamp: ClassVar[Stamp] = "decision"
    """The counter that its buttons carry. A button is refused once that counter has moved."""
    personal: ClassVar[Literal["never", "outside_fights", "always"]] = "never"
    """When it concerns only its own player. It then has the player's stamp, and ends no decision."""
    ends_decision: ClassVar[bool] = True
    """If false, the shared buttons and the turn clock stay, unless the table's question has changed."""
    undoable: ClassVar[bool] = True
    """If false, the GM's undo steps over it."""
    clears_undo: ClassVar[bool] = False
    runs_autopilot: ClassVar[bool] = True
    """If false, no move is made for absent players after it, so it rolls no dice."""
    needs_keeper: ClassVar[bool] = True
    """It is refused while the expedition waits for absent players, unless it comes from one of them."""
    shows_presence: ClassVar[bool] = True
    """If false, it does not prove that its actor is here: the bot also takes it for someone who has left the chat."""
    changes_seats: ClassVar[bool] = False
    """It only changes who is at the table, so the game stops short of any death or ending that would follow."""
    admins_may: ClassVar[bool] = False
    """A chat's admin may take it where another member may not."""
    rate_limited: ClassVar[bool] = False
    """It can be repeated without end, so it counts against its actor's share of a group's messages."""
    notifies: ClassVar[bool] = False
    """The card comes as a new message, since nobody is watching for this and an edit notifies nobody."""
    has_text: ClassVar[bool] = False
    """It is made of typed text, or refers to some by id, so no button may carry it."""
    irreversible: ClassVar[bool] = False
    """It gives up something for good, so its button is refused right after another tap."""

    def as_request(self) -> "Action | None":
        """How someone who may not do this asks the table for it."""
        return None

    def checksum(self) -> int:
        """Tells it from the other actions on offer, in fewer bytes than its fields."""
        return crc32(json.encode(self))

    def dice_key(self) -> str:
        """Its dice depend on this. The log omits defaults, so a new field with a default changes no roll."""
        return json.encode(self).decode()


class HeroAction(Action, frozen=True):
    hero: int


# Seats and settings: `table.administration`
class _BesidePlay(Action, frozen=True):
    stamp = "none"
    ends_decision = False
    undoable = False
    needs_keeper = False


class Join(_BesidePlay, frozen=True):
    """Sit down, or get a new hero when seated without one."""

    runs_autopilot = False
    needs_keeper = True
    changes_seats = True
    rate_limited = True

    def as_request(self) -> Action:
        return Knock()


class Knock(_BesidePlay, frozen=True):
    """Ask the table for a player's seat."""

    runs_autopilot = False
    needs_keeper = True


class AnswerKnock(_BesidePlay, frozen=True):
    """Let someone in, or turn them away. They may also take their own request back."""

    seat: int
    granted: bool
    runs_autopilot = False
    changes_seats = True
    admins_may = True


class Leave(_BesidePlay, frozen=True):
    runs_autopilot = False
    shows_presence = False
    changes_seats = True
    irreversible = True
    rate_limited = True


class Wake(_BesidePlay, frozen=True):
    needs_keeper = True


class SetPace(_BesidePlay, frozen=True):
    pace: Pace
    admins_may = True
    rate_limited = True


class SetMercy(_BesidePlay, frozen=True):
    on: bool
    admins_may = True
    rate_limited = True


class SetReplacement(_BesidePlay, frozen=True):
    rule: Replacement

    admins_may = True
    rate_limited = True


class SetHazard(_BesidePlay, frozen=True):
    level: int

    rate_limited = True


class SetGuests(_BesidePlay, frozen=True):
    on: bool

    admins_may = True
    rate_limited = True


class SetSeating(_BesidePlay, frozen=True):
    rule: Seating
    admins_may = True
    rate_limited = True


class SetContracts(_BesidePlay, frozen=True):
    on: bool
    admins_may = True
    rate_limited = True


class SetPrivateCalls(_BesidePlay, frozen=True):
    """Whether this player is also told in private when the table waits for them."""

    on: bool
    runs_autopilot = False


class TakeHost(_BesidePlay, frozen=True):
    admins_may = True
    rate_limited = True


class Abandon(Action, frozen=True):
    irreversible = True
    admins_may = True


class BringHome(Action, frozen=True):
    """End an expedition whose players have gone, with everyone alive and the loot shared by default."""

    needs_keeper = False
    irreversible = True
    admins_may = True


class ChooseScenario(_BesidePlay, frozen=True):
    scenario: str | None
    admins_may = True


class TakeSeat(_BesidePlay, frozen=True):
    admins_may = True
    rate_limited = True

    def as_request(self) -> Action:
        return AskSeat()


class AskSeat(_BesidePlay, frozen=True):
    runs_autopilot = False


class AnswerSeat(_BesidePlay, frozen=True):
    seat: int
    granted: bool
    admins_may = True


class DismissGm(Action, frozen=True):
    """Give the seat back to the bot, when the table has long waited for a GM who is silent."""

    undoable = False
    needs_keeper = False
    irreversible = True


SeatAction = (
    Join | Leave | Wake | SetPace | SetMercy | SetReplacement | TakeHost | Abandon | ChooseScenario | TakeSeat | AskSeat
    | AnswerSeat | DismissGm | SetHazard | SetGuests | BringHome | SetContracts | SetPrivateCalls | SetSeating
    | Knock | AnswerKnock
)  # fmt: skip


class Skip(Action, frozen=True):
    """Stop waiting for someone. What is done for them may be of any family, so `performing` carries it out."""

    irreversible = True
    admins_may = True


# Words and dice beside the game: `table.talk`
class _Talk(_BesidePlay, frozen=True):
    runs_autopilot = False


class Request(_Talk, frozen=True):
    """A declaration for the GM, which is also its hero's move in an open scene or round; `text` is an id."""

    text: int
    notifies = True
    has_text = True


class Describe(_Talk, frozen=True):
    """The words for this player's next `Declare`. Nobody sees them until then; `text` is an id."""

    text: int
    has_text = True


class Discover(_Talk, frozen=True):
    """This player's words have named a hidden option of the open scene (S18). They are matched outside the engine,
    which never sees them; `text` is an id."""

    text: int
    option: str
    notifies = True
    has_text = True


class Confide(_Talk, frozen=True):
    """A player's private answer to a whisper; `text` is an id."""

    text: int
    has_text = True


class Say(_Talk, frozen=True):
    """In character; `text` is an id."""

    text: int
    notifies = True
    has_text = True


class RollOpenly(_Talk, frozen=True):
    """So many dice, and those of the hero's attribute. Nothing comes of them."""

    dice: int = 0
    attribute: Attribute | None = None
    threshold: int = 5
    sides: int = 0
    """If set, the dice have so many sides and are added up with the `bonus`. With 66, two dice are tens and units."""
    bonus: int = 0
    label: int = 0
    """The id of a text."""
    notifies = True
    rate_limited = True


TalkAction = Request | Describe | Discover | Confide | Say | RollOpenly


# The party's way: `table.party`
class Depart(Action, frozen=True):
    def as_request(self) -> Action:
        return Propose("depart")


class Attempt(HeroAction, frozen=True):
    option: str
    target: int = 0
    """The hero who is to do it, where the option has the party pick one."""


class Declare(HeroAction, frozen=True, tag="improvise"):
    """Try an idea of one's own, in a scene or as a turn of a fight, at a table with no GM (C8)."""

    attribute: Attribute
    purpose: Purpose = "through"
    target: int = 0
    """The enemy to hurt or hinder, where there are several."""


class AwaitRuling(HeroAction, frozen=True):
    """The pick that a `Request` makes for its hero. It is on no list of legal actions."""


class WalkOn(Action, frozen=True):
    """Stand aside. The party walks on if most of it does."""


class Pocket(HeroAction, frozen=True):
    """Seem to stand aside, and take something for oneself (G8)."""


class PassOn(HeroAction, frozen=True):
    """Tell the table what this hero's Пси senses (G6)."""

    ends_decision = False
    undoable = False


class Ask(HeroAction, frozen=True):
    """Put a question to a character. It is answered at once, and is nobody's move (S20)."""

    character: str
    question: str
    ends_decision = False


class RollCalled(HeroAction, frozen=True):
    pass


class GiveUp(HeroAction, frozen=True):
    pass


class OpenDoor(Action, frozen=True):
    room: str


class BreakCamp(Action, frozen=True):
    """Only the logs of rules 4 and earlier hold it."""


class LetGo(Action, frozen=True):
    """Stop trying to save those who bleed."""

    irreversible = True


PartyAction = Depart | PassOn | Ask | RollCalled | GiveUp


# Players whose hero is dead: `table.dead_players`


class Radio(Action, frozen=True):
    """Lend a die to the party's next roll."""

    ends_decision = False


class Recruit(Action, frozen=True):
    """Pay for a new hero for this seat."""

    seat: int

    irreversible = True


# Votes. Those in the Hub are in `table.votes`; a motion on the station is a pick.
class Propose(Action, frozen=True):
    motion: Motion


class Ballot(Action, frozen=True):
    choice: int
    ends_decision = False


class ProposeSplit(Action, frozen=True):
    shares: tuple[tuple[int, int], ...]
    ends_decision = False


class CloseVote(Action, frozen=True):
    irreversible = True


VoteAction = Propose | Ballot | ProposeSplit | CloseVote


# A fight: `combat.turns`
class Attack(HeroAction, frozen=True):
    """Melee closes in first; a shot from melee breaks away first."""

    target: int
    mode: AttackMode


class BreakAway(HeroAction, frozen=True):
    and_wait: bool = False
    """The hero then keeps their distance, which makes this a whole move."""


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


class Cover(HeroAction, frozen=True):
    """Take the blows that are aimed at this ally (G8)."""

    ally: int


class FightOn(HeroAction, frozen=True):
    """Strike as well as the hero can, in this round and in the next ones: a standing order (G5)."""


class Persist(HeroAction, frozen=True):
    """Keep the move that was picked before an ally fell (G2)."""


class Sacrifice(HeroAction, frozen=True):
    item: int
    stamp = "player"
    irreversible = True


class Succumb(HeroAction, frozen=True):
    irreversible = True


class Use(HeroAction, frozen=True):
    item: int
    target: int
    and_strike: bool = False
    """The hero's best attack follows, which makes a free action a whole move."""
    personal = "outside_fights"


Step = (
    Attack | BreakAway | CloseIn | Aim | Study | TryRemedy | Flee | Pass | Use | Cover | FightOn | Persist | Declare
    | AwaitRuling
)  # fmt: skip
"""A part of a hero's move in a round."""
FightAction = Step | Sacrifice | Succumb


# The hero's sheet and the Hub: `table.sheet`
class _OnTheSheet(HeroAction, frozen=True):
    personal = "always"
    needs_keeper = False


class Equip(_OnTheSheet, frozen=True):
    item: int


class SetInitiative(_OnTheSheet, frozen=True):
    attribute: Attribute


class StepUp(_OnTheSheet, frozen=True):
    """One place forward in the marching order."""


class Transfer(_OnTheSheet, frozen=True):
    item: int
    to: int
    irreversible = True


class RollKit(_OnTheSheet, frozen=True):
    kind: ItemKind
    irreversible = True


class Invest(_OnTheSheet, frozen=True):
    attribute: Attribute
    points: int
    irreversible = True


class Sell(_OnTheSheet, frozen=True):
    item: int
    irreversible = True


class Gift(_OnTheSheet, frozen=True):
    to: int
    points: int
    irreversible = True


class Retire(_OnTheSheet, frozen=True):
    irreversible = True


class Swap(_OnTheSheet, frozen=True):
    """Go to the bench, and let this hero come off it."""

    other: int


SheetAction = Equip | SetInitiative | StepUp | Transfer | RollKit | Invest | Sell | Gift | Retire | Swap
WayPick = Attempt | Declare | AwaitRuling | WalkOn | Pocket | OpenDoor | LetGo | Recruit | Propose
"""What a player can pick outside a fight. `table.party` offers these, and `table.deciding` weighs them."""
Pick = WayPick | Step
"""It waits for the other players' picks, and nothing comes of it until then. See `table.picking`."""
PlayerAction = SeatAction | Skip | TalkAction | PartyAction | Radio | VoteAction | WayPick | FightAction | SheetAction


# The bot's own: `machine`
class SystemAction(Action, frozen=True):
    ends_decision = False


class Timeout(SystemAction, frozen=True):
    decision: int
    ends_decision = True


class Remind(SystemAction, frozen=True):
    decision: int
    undoable = False
    runs_autopilot = False


class Tick(SystemAction, frozen=True):
    """A bleeding-out timer has reached its warning or its end."""

    runs_autopilot = False


class Doze(SystemAction, frozen=True):
    """Puts to sleep a table that runs no clock, once someone has found that its players are away."""

    undoable = False


class AdoptContent(SystemAction, frozen=True):
    """The table moves to other content, and keeps what its heroes hold of the old."""

    keepsakes: str
    choice_changed: bool = False
    """The scenario chosen for the next expedition is gone, or is another one now."""
    undoable = False
    clears_undo = True


# What enters from outside the table: `table.outside`


class _FromOutside(SystemAction, frozen=True):
    undoable = False
    runs_autopilot = False


class OpenHazards(_FromOutside, frozen=True):
    """What this seat's player has opened, at all their tables."""

    seat: int
    level: int


class PlaceRemains(_FromOutside, frozen=True):
    remains: Remains


class BeginDaily(_FromOutside, frozen=True):
    """A new table's first action. It seats the player, and sets out."""

    day: int
    seed: str
    scored: bool
    taught: tuple[str, ...] = ()
    """Tips that the player has had elsewhere."""
    link: int = 0
    """With a link's id and its `layout`, the station is a friend's (R8), and the seed deals only what that lacks."""
    layout: Layout | None = None
    remains: Remains | None = None
    remains_at: int = 0


class BeginRehearsal(_FromOutside, frozen=True):
    """A new table's first action, like `BeginDaily`. An author tries a scenario there."""

    scenario: str
    start: str = ""
    """The path of the scene to begin at."""
    memories: dict[str, list[str]] = {}
    """What earlier rehearsals have left for later chapters."""
    taught: tuple[str, ...] = ()


class CloseSplit(_FromOutside, frozen=True):
    """Pays the default split at a table that has stalled, so that a guest can leave with their share."""

    clears_undo = True


class RecallParty(_FromOutside, frozen=True):
    """Brings home an expedition whose players have all been barred, and so will never wake it."""

    clears_undo = True


class SendHero(_FromOutside, frozen=True):
    """This seat's hero goes to another table."""

    seat: int

    clears_undo = True
    changes_seats = True


class ReceiveHero(_FromOutside, frozen=True):
    seat: int
    traveller: str
    """A snapshot that holds only the hero, their standing and the pieces that they bring, so that it migrates."""
    guest: bool
    """Otherwise they are coming home."""

    clears_undo = True

    def dice_key(self) -> str:
        """The snapshot's shape changes between releases, so it stays out of the key."""
        return SendHero(self.seat).dice_key()


OutsideAction = (
    OpenHazards | PlaceRemains | BeginDaily | BeginRehearsal | CloseSplit | RecallParty | SendHero | ReceiveHero
)


class Offer(Struct, frozen=True):
    """A legal action, and who may take it."""

    action: PlayerAction
    seats: tuple[int, ...]


class Refused(Exception):
    """The action is not legal for this actor now. `reason` is a key for the interface to put into words."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason
