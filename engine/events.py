"""What happened, as typed facts. Texts are paths into content, and dice that the party may not see are left out."""

from typing import Literal

from msgspec import Struct

from engine.actions import AttackMode, snake_case
from engine.content.base import Attribute, MoveKind, SheetStat, Stat
from engine.dice import Roll
from engine.state import Cause, Ending, Node, PushKind, Score, Unranked
from engine.terms import Direction, Layout, Motion, Pace, Purpose, Remains, Replacement, Ruling, Seating

EVERYONE = 0
GM = -1
WhenTold = Literal["now", "in_summary", "never"]
SceneKind = Literal[
    "intro", "room", "beat", "scene", "sphere", "finale", "retreat", "rest", "obstacle", "ending", "hub"
]


class Who(Struct, frozen=True, array_like=True):
    """A hero (`seat` above 0; `key` is the callsign) or an enemy (`key` is its kind)."""

    uid: int
    key: str
    seat: int = 0
    number: int = 0


class Event(Struct, frozen=True, tag=snake_case, tag_field="is", omit_defaults=True, kw_only=True):
    audience: int = EVERYONE
    """Or `GM`, or one seat."""


class HeroEvent(Event, frozen=True):
    who: Who


# The story
class SceneOpened(Event, frozen=True):
    kind: SceneKind
    name: str | None = None
    depth: int = 0
    ending: Ending | None = None


class Told(Event, frozen=True):
    path: str
    style: Literal["scene", "result", "sense", "twist", "aside", "cause", "secret"] = "scene"
    speaker: str | None = None


class Pictured(Event, frozen=True):
    """The scene or the epilogue that opens next has a picture."""

    path: str


class Tip(Event, frozen=True):
    """A rule matters at this table for the first time."""

    topic: str


class Chose(Event, frozen=True):
    label: str | None
    target: Who | None = None


class Checked(HeroEvent, frozen=True):
    label: str | None
    attribute: Attribute
    roll: Roll
    needs: int
    retry: bool = False
    improvised: bool = False
    helpers: tuple[Who, ...] = ()


class Declared(HeroEvent, frozen=True):
    """A hero tries an idea of their own. Its roll follows."""

    purpose: Purpose
    text: int = 0


class Discovered(HeroEvent, frozen=True):
    """A player's words have opened a hidden option to the whole party."""

    text: int
    label: str


class Asked(HeroEvent, frozen=True):
    """The character's answer follows."""

    label: str


class TurnedOut(Event, frozen=True):
    """How an idea went, as a line of a written table."""

    table: str
    line: int


class Sheltered(HeroEvent, frozen=True):
    wounds: int


class Side(Struct, frozen=True, omit_defaults=True):
    """The players who are for one thing."""

    kind: Literal["option", "door", "improvise", "ruling", "walk_on", "go_on", "rest", "return", "recruit", "let_go"]
    seats: tuple[int, ...]
    label: str | None = None
    """The path of its words, if content has some."""
    target: Who | None = None


class Voted(Event, frozen=True):
    sides: tuple[Side, ...]
    """The winner comes first."""
    by_lot: bool = False


class Forestalled(Event, frozen=True):
    """The scene has ended, or been cut short, before these were tried."""

    sides: tuple[Side, ...]


class Undecided(Event, frozen=True):
    """Nothing that was picked had the majority or the dice for it."""


class Picked(Event, frozen=True):
    """A player has picked, and the wait goes on. It says no more, since a pick may be a secret."""


class Pocketed(HeroEvent, frozen=True):
    """Only the hero's player and the GM are told of a success."""

    roll: Roll
    points: int


class Sensed(HeroEvent, frozen=True):
    """A hero tells the others what their Пси senses: a scene's line, or what is behind the doors."""

    path: str | None = None


class Entrusted(Event, frozen=True):
    """A hero of a party has learnt a secret. It names them only if the secret is one that the table notices."""

    who: Who | None = None


class Reckoning(Struct, frozen=True, omit_defaults=True):
    seat: int
    contract: str | None
    kept: bool = False
    pay: int = 0
    pocketed: int = 0
    ward: int = 0
    is_dead: bool = False
    """The hero is, so what they pocketed stays on the station."""
    secrets: tuple[str, ...] = ()


class SecretsShown(Event, frozen=True):
    reckonings: tuple[Reckoning, ...]


class GaveUp(HeroEvent, frozen=True):
    pass


class Stumped(Event, frozen=True):
    """No approach that is left is within anyone's dice."""


class Complicated(Event, frozen=True):
    complication: str


class StoryMoved(Event, frozen=True):
    passed: bool
    heeded: bool = True
    """Otherwise nothing later depends on it."""


class Accompanied(Event, frozen=True):
    character: str
    joined: bool


class Recalled(Event, frozen=True):
    """What the table has kept: of the earlier chapters as one begins, or of this scenario as it ends."""

    memories: tuple[tuple[str, str], ...]
    """Each as its scenario and its id."""
    new: bool = False


class ChapterOpened(Event, frozen=True):
    scenario: str


class MeterMoved(Event, frozen=True):
    meter: str
    value: int
    limit: int
    by: int
    is_first: bool = False


class SphereMoved(Event, frozen=True):
    by: int


class SphereFound(Event, frozen=True):
    chance: int


class SphereLost(Event, frozen=True):
    pass


class PassageChanged(Event, frozen=True):
    blocked: bool


class RestEnded(Event, frozen=True):
    threat: bool


class ExpeditionEnded(Event, frozen=True):
    ending: Ending
    scenario: str
    epilogue: str | None
    """A party that has `returned` has one if it saw a linked story to its end."""
    loot: int
    nodes: list[Node]
    at: int
    story: dict[str, bool]
    survivors: list[Who]
    hazard: int = 0
    score: Score | None = None
    """None if it was abandoned or brought home, and in logs of rules 3 and earlier."""
    points: dict[int, int] = {}
    """Seat → its part of the score, by the rooms that it took part in."""
    unranked: Unranked | None = None
    crew: tuple[int, ...] = ()
    """Every seat that has been on it."""
    types: dict[int, str] = {}
    """A survivor's uid → their Type."""
    layout: Layout | None = None


class Twisted(Event, frozen=True):
    """The special rules that an expedition begins under, besides its scenario's."""

    paths: tuple[str, ...]
    hazard: int = 0


class Recast(HeroEvent, frozen=True):
    """A new hero takes one of the scenario's own Types."""

    type: str


class RemainsFound(HeroEvent, frozen=True):
    remains: Remains


# Loot and kit
class LootChanged(Event, frozen=True):
    by: int
    who: Who | None = None


class ItemGained(HeroEvent, frozen=True):
    item: str
    equipped: bool = False
    face: int = 0
    """The die, when it was rolled on a starting table."""
    offered: bool = False
    """It beats what is worn, but has a drawback."""


class ItemLost(HeroEvent, frozen=True):
    item: str


class ItemLeft(HeroEvent, frozen=True):
    """It is of no use outside its scenario, and stays on the station."""

    item: str


class ItemUsed(HeroEvent, frozen=True):
    name: str
    target: Who | None = None


class Equipped(HeroEvent, frozen=True):
    item: str


class Transferred(HeroEvent, frozen=True):
    to: Who
    item: str | None = None
    points: int = 0


class Sold(HeroEvent, frozen=True):
    item: str
    price: int


class Invested(HeroEvent, frozen=True):
    attribute: Attribute
    points: int
    level: int
    missing: int
    """Points still owed for the next level; 0 when this payment raised it."""


class LootSplit(Event, frozen=True):
    shares: list[tuple[Who, int]]


class Recharged(HeroEvent, frozen=True):
    pass


# Bodies
class Harmed(HeroEvent, frozen=True):
    """The defence against an attack or a threat, and what came of it."""

    potential: int
    defence: Roll | None
    wounds: int
    attack: bool = False
    halved: bool = False
    soaked: int = 0
    immune: bool = False
    spared: bool = False
    """An announced move would have felled an unwounded hero."""


class Wounded(HeroEvent, frozen=True):
    wounds: int


class Healed(HeroEvent, frozen=True):
    wounds: int
    still_bleeding: bool = False


class Fell(HeroEvent, frozen=True):
    pass


class Revived(HeroEvent, frozen=True):
    by: Who | None
    stable: bool


class Died(HeroEvent, frozen=True):
    cause: Cause
    type: str
    trips: int
    place: str | None
    item: str | None = None
    """What their remains will hold."""


class StatusChanged(HeroEvent, frozen=True):
    status: str
    gained: bool


class Boosted(HeroEvent, frozen=True):
    dice: int


class TimerChanged(HeroEvent, frozen=True):
    change: Literal["started", "moved", "cancelled"]
    seconds: int = 0


class TimerWarning(HeroEvent, frozen=True):
    seconds: int


# A fight
class EnemyAppeared(Event, frozen=True):
    enemy: str
    count: int
    surprise: bool
    described: bool


class InitiativeRolled(HeroEvent, frozen=True):
    attribute: Attribute
    roll: Roll
    total: int


class RoundBegan(Event, frozen=True):
    round: int


class Attacked(HeroEvent, frozen=True):
    target: Who
    mode: AttackMode | Literal["blast"]
    roll: Roll
    aimed: bool = False
    bonus: int = 0
    move: str | None = None
    meant_for: Who | None = None
    """The ally whom the target is covering."""


class Covered(HeroEvent, frozen=True):
    ally: Who


class LetBleed(HeroEvent, frozen=True):
    """A hero who had the means to save this ally has done something else."""

    ally: Who


class MoveFoiled(HeroEvent, frozen=True):
    move: str
    by: list[Who]
    kind: MoveKind | None = None


class Moved(HeroEvent, frozen=True):
    closer: bool
    other: Who | None = None


class BrokeAway(HeroEvent, frozen=True):
    roll: Roll
    needs: int


class Fled(HeroEvent, frozen=True):
    direction: Direction
    roll: Roll | None
    """None when surplus successes carried it."""


class Acted(HeroEvent, frozen=True):
    """Something with no dice to it."""

    act: Literal[
        "aim", "pass", "stunned", "stun", "idle", "slain", "dismissed", "exposed", "unrested", "parry", "rethink",
        "retarget", "awaits",
    ]  # fmt: skip
    again: bool = False
    """Another enemy of its kind has been slain in this fight."""


class Studied(HeroEvent, frozen=True):
    target: Who
    roll: Roll


class Learned(Event, frozen=True):
    enemy: str
    stat: Stat
    wounds: int = 0


class RemedyTried(HeroEvent, frozen=True):
    enemy: str
    roll: Roll
    missing: int


class FightEnded(Event, frozen=True):
    result: Literal["won", "fled", "lost", "called_off"]
    rounds: int


# The table
class HeroRolled(HeroEvent, frozen=True):
    type: str
    replacement: bool


class Inherited(HeroEvent, frozen=True):
    item: str
    giver: Who


class Travelled(HeroEvent, frozen=True):
    way: Literal["arrived", "left", "came_home", "went_visiting", "unbenched"]
    """The first two are a guest's at a group's table, and the next two the same hero's in the solo game."""


class LeftRankings(Event, frozen=True):
    reason: Unranked
    who: Who | None = None
    """None for the expedition."""
    is_guest: bool = False


class HazardChosen(Event, frozen=True):
    level: int


class HazardOpened(Event, frozen=True):
    level: int


class ContractsChanged(Event, frozen=True):
    on: bool


class SeatingChanged(Event, frozen=True):
    rule: Seating


class GuestsChanged(Event, frozen=True):
    on: bool


class Achieved(Event, frozen=True):
    """The bot adds it to the log. The engine cannot, since it does not know what a person has earned elsewhere."""

    achievement: str
    seats: tuple[int, ...]
    told: WhenTold = "now"
    """It does not interrupt a fight, or a GM's table."""


class Radioed(Event, frozen=True):
    seat: int


class Retired(HeroEvent, frozen=True):
    type: str
    points: int
    trips: int
    fortune: int
    """0 to 4 by the points collected; 5 for the Sphere."""


class SheetChanged(HeroEvent, frozen=True):
    initiative: Attribute | None = None
    place: int = 0


class SeatChanged(Event, frozen=True):
    seat: int
    change: Literal["joined", "left", "host", "gm", "ex_gm", "gm_refused", "refused", "missed", "autopilot", "back"]
    hero_stays: bool = False
    """They have left, but their hero is still in the scene."""


class StayedHome(Event, frozen=True):
    """These players are away, so the expedition goes without them."""

    seats: tuple[int, ...]


class BroughtHome(Event, frozen=True):
    """The expedition ends because its players have gone."""

    by: int = 0
    """0 if its last living hero has gone home as a guest."""


class TableChanged(Event, frozen=True):
    change: Literal["asleep", "awake", "paused", "resumed", "undone", "skipped", "mercy_on", "mercy_off"] | Pace


class ReplacementChanged(Event, frozen=True):
    rule: Replacement


class Skipped(Event, frozen=True):
    by: int
    seats: tuple[int, ...]


class VoteCutShort(Event, frozen=True):
    by: int


class GmDismissed(Event, frozen=True):
    by: int


class ScenarioChosen(Event, frozen=True):
    scenario: str | None


class ChoiceChanged(Event, frozen=True):
    """Not by anyone's choosing: the table's content has changed."""

    scenario: str | None


class VoteOpened(Event, frozen=True):
    motion: Motion
    seat: int


class VoteClosed(Event, frozen=True):
    motion: Motion
    carried: bool


class Called(Event, frozen=True):
    """These players must be notified that the table waits for them."""

    seats: tuple[int, ...]
    reminder: bool = False


class Said(HeroEvent, frozen=True):
    text: int


class RolledOpenly(Event, frozen=True):
    seat: int
    roll: Roll
    who: Who | None = None
    attribute: Attribute | None = None
    die: int = 0
    """If set, the dice have so many sides and are added up."""
    bonus: int = 0
    text: int = 0
    """The id of its label."""


# The GM
class HeroEdited(HeroEvent, frozen=True):
    stats: dict[SheetStat, int] = {}
    type: str | None = None
    kit: tuple[str, ...] | None = None


class Narrated(Event, frozen=True):
    text: int
    picture: bool = False


class Whispered(Event, frozen=True):
    text: int


class Requested(Event, frozen=True):
    seat: int
    text: int


class Answered(Event, frozen=True):
    seat: int
    yes: bool
    text: int = 0
    """The request's id; 0 in logs of rules 1."""
    by_roll: bool = False


class Replied(Event, frozen=True):
    """The GM answers a request in words. Both are ids."""

    seat: int
    request: int
    text: int


class PicksDropped(Event, frozen=True):
    """What the GM has done leaves these players' picks with nothing to refer to."""

    seats: tuple[int, ...]


class Confided(Event, frozen=True):
    seat: int
    text: int


class Undone(Event, frozen=True):
    action: int
    """Its serial."""


class CheckCalled(HeroEvent, frozen=True):
    attribute: Attribute
    needs: int
    threshold: int
    ruling: Ruling | None = None
    """Given if it is rolled with no tap."""


class Queued(Event, frozen=True):
    kind: PushKind | Literal["check"]


class GmNeeded(Event, frozen=True):
    need: Literal["seat", "continue", "target", "request", "scene"]
