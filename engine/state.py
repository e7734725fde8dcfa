"""The snapshot of one table. It holds ids and numbers only: people are seats, and their names live elsewhere."""

from typing import Literal

import msgspec
from msgspec import Struct

from engine import migrations
from engine.actions import Pick, Step
from engine.content.base import Attribute, ItemKind, MoveKind, Safety, Stat
from engine.phases import Phase
from engine.terms import Direction, Fork, Layout, Motion, Pace, Remains, Replacement, Ruling, Seating

SNAPSHOT_VERSION = len(migrations.SNAPSHOT_STEPS) + 1
RULES_VERSION = 5
"""Raise it whenever an old log could replay differently; a table is then verified from its checkpoint."""

Health = Literal["standing", "bleeding", "stable", "dead"]
Cause = Literal["bled", "finished", "left", "sacrifice"]
Ending = Literal["sphere", "returned", "wiped", "abandoned"]
Unranked = Literal["gm", "upload", "hero"]
"""Why something is out of the rankings; `hero` is an unranked hero's company or gift."""
PushKind = Literal["beat", "complication", "ambush", "find", "room"]
MISSES_TO_AUTOPILOT = 2


class Record(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """An unknown field is refused, so that a rename with no migration step fails and does not lose the value."""


class Owned(Record):
    uid: int
    item: str
    starting: bool = False
    used: int = 0
    offered: bool = False
    """It beats what is worn but has a drawback, so until the next room the card asks about it."""


class Held(Record):
    status: str
    left: int
    fresh: bool = False
    """Gained too late to matter in the turn under way, which therefore does not count against it."""


class Timer(Record):
    """In table time (`State.now`), which stands still whenever the table does."""

    due: float
    warn_at: float | None
    by_gm: bool


class Fighter(Record, kw_only=True):
    uid: int
    max_wounds: int
    wounds: int = 0
    statuses: list[Held] = []
    boost: int = 0
    stunned: int = 0


class Hero(Fighter, kw_only=True):
    seat: int
    callsign: str
    type: str
    attributes: dict[Attribute, int]
    initiative: Attribute
    health: Health = "standing"
    items: list[Owned] = []
    equipped: dict[ItemKind, int] = {}
    active_used: int = 0
    aiming: bool = False
    points: int = 0
    spent: int = 0
    """Points paid for kit and attributes. They still count towards retirement (H5)."""
    invested: dict[Attribute, int] = {}
    kit_rolls: int = 0
    """Bought since their last expedition."""
    trips: int = 0
    timer: Timer | None = None
    grace: list[int] = []
    """Allies who have had no turn since the fall; they matter under the mercy option."""
    doom: Cause | None = None
    """Death is certain, and waits only for the answer about the explosives."""
    radioed: bool = False
    """The hero is dead, and their player has lent this scene's die."""
    guest: bool = False
    """From their player's solo game."""
    last_declared: Attribute | None = None
    """The same attribute makes the hero's next idea harder (C8)."""
    shelter: int = 0
    """Wounds that an ally's idea will keep off this hero in this fight."""
    has_sphere: bool = False
    """They have won a chapter and gone on, so they will retire as its finders do (H6)."""


class Intent(Record):
    """What an enemy has announced for its next turn."""

    targets: list[int]
    """One hero for each strike."""
    ranged: bool = False
    move: str | None = None
    """None for plain attacks."""
    kind: MoveKind | None = None
    needs: int = 0
    """Wounds that would still break a `gather`, or successes a `trick`."""
    aimed_at_it: list[int] = []
    """Heroes who have taken aim since, which answers a `rush`."""


class Foe(Fighter, kw_only=True):
    enemy: str
    number: int = 0
    engaged: list[int] = []
    exposed: bool = False
    remedy: int = 0
    in_sight: bool = False
    """From its melee attack until its next turn, even if it is invisible."""
    surprise: bool = False
    intent: Intent | None = None
    last_move: str | None = None
    open_to: list[int] = []
    """Heroes who foiled its move. In their next turn they hit it on 4+."""
    shrugged: bool = False
    """The party has seen a blow do nothing to it, and no wound since."""


class Heirloom(Record):
    item: str
    uid: int
    callsign: str
    """Of the hero who has left it."""


class Player(Record):
    hero: Hero | None = None
    bench: list[Hero] = []
    """Heroes who wait while another of this player's is at the table. The last comes back first."""
    heirloom: Heirloom | None = None
    words: int = 0
    """The id of what they have typed for their next idea."""
    opened: int = 0
    """The highest hazard level that this person has opened, at any table."""
    misses: int = 0
    stamp: int = 0
    joined: int = 0
    """The serial of the action by which they last sat down or asked for a hero."""
    silent_for: float = 0.0
    """Seconds since their last action, as of the table's last."""
    away: bool = False
    """They are not known to be here. See `table.presence`."""
    private_calls: bool = False
    called_for: str = ""
    """What they were last called to answer, until they do."""
    purse: int = 0
    """The pay for a contract, which waits for their next hero."""

    @property
    def on_autopilot(self) -> bool:
        return self.misses >= MISSES_TO_AUTOPILOT


class Turn(Record):
    uid: int
    strikes: int = 0
    consumables: int = 0
    tried_break: bool = False


class Fight(Record):
    foes: list[Foe] = []
    announced: bool = False
    round: int = 0
    """0 until initiative is rolled."""
    ranks: dict[int, tuple[int, int]] = {}
    """Each fighter's (rolled a success, initiative); higher goes first."""
    order: list[int] = []
    done: list[int] = []
    turn: Turn | None = None
    extra_turns: list[int] = []
    """Enemies owed an attack outside the order: the fast, and those that surprised the party."""
    masters_turn: bool = True
    helpless_rounds: int = 0
    fled: list[int] = []
    direction: Direction | None = None
    beaten: list[str] = []
    fired: list[str] = []
    called_off: bool = False
    """The last enemy has left, and not by a hero's doing, which is no victory."""
    in_lair: bool = False
    """The enemies were waiting in the room, and guard something."""
    unwounded: list[int] = []
    """Heroes who ended their last turn with no wounds. No announced move fells them."""
    fresh: list[int] = []
    """Heroes who came into the fight with no wounds and have not moved yet. Nothing fells them."""
    to_scale: list[int] = []
    """Enemies whose count is still the one for a lone hero."""
    escort: str | None = None
    """The kind of enemy that has come only because the party is large."""
    plans: dict[int, list[Step]] = {}
    """What is left of each hero's move in this round. See `combat.plans`."""
    planned_at: int = 0
    """`State.position` when the round's wait closed."""
    fallen: list[int] = []
    """Heroes who were bleeding by then."""
    sources: list[str] = []
    """The entries of `Expedition.done` that brought these enemies. A flight takes them back."""
    rescuers: list[int] = []
    """Heroes for whom the wait is open again, because someone else has fallen since."""
    covers: dict[int, int] = {}
    """A hero → the ally whose blows they take."""
    rulings: dict[int, Ruling] = {}
    """A hero → the GM's ruling that they will roll in their turn."""
    unanswered: list[int] = []
    """Heroes whose turn went by while they waited for the GM. A ruling for one is rolled at once."""
    orders: dict[int, int] = {}
    """A hero with a standing order → their wounds when it was given."""


class Node(Record):
    """An explored room. Node 0 is the airlock."""

    room: str | None
    parent: int = 0
    doors: list[str] = []
    """Rooms behind the doors not taken."""
    blocked: bool = False
    """The passage to the parent."""
    rested: bool = False
    fights: int = 0
    deaths: int = 0
    sphere: bool = False
    scene: str | None = None
    """In a linked story it stands in place of a room."""
    safety: Safety = "dangerous"
    """For a place with no room, or with a GM's room that has left the state."""


class OpenScene(Record):
    path: str
    ladder: dict[str, int] = {}
    closed: list[str] = []
    roused: list[str] = []
    """Enemies that a botched option of this room has brought."""
    declared: list[int] = []
    """Heroes who have tried an idea of their own here."""
    speakers: list[str] = []
    """The characters who have spoken here."""
    guessed: dict[int, int] = {}
    """A hero → the id of the first line that their player typed here. No later one can find a hidden option."""
    pocketed: list[int] = []
    """Heroes who have tried to take something for themselves here."""
    hushed: bool = False
    """A wait has closed here while the sensitive kept back what they sense."""


class Agenda(Record):
    """A player's secret contract, and how it is going."""

    contract: str
    ward: int = 0
    """The seat of the comrade whom it is about."""


class CalledCheck(Record, tag="check"):
    hero: int
    attribute: Attribute
    needs: int
    threshold: int
    retry: bool
    step: int = 0


class Pushed(Record, tag="push"):
    kind: PushKind
    key: str | None
    waited: bool = False
    """It could not start at once, so the GM's hold applies to it as to any scene."""
    picture: int = 0
    """The id of the text that holds a picture to show first."""


class Daily(Record):
    """This table is one attempt at the station of the day or at a friend's, or a rehearsal."""

    day: int
    scored: bool
    """Otherwise it is practice."""
    link: int = 0
    """The id of the link that has led to a friend's station."""


class Score(Struct, frozen=True, omit_defaults=True):
    """In points, by what earned them."""

    way: int = 0
    """Rooms explored and scenario checks passed."""
    haul: int = 0
    sphere: int = 0
    hazard: int = 0

    @property
    def total(self) -> int:
        return self.way + self.haul + self.sphere + self.hazard


class Standing(Record):
    """What is out of the rankings. See `rules.ranking`."""

    heroes: dict[int, Unranked] = {}
    trip: Unranked | None = None
    """The present or the last expedition."""
    spoils: Unranked | None = None
    """Whoever takes that expedition's finds or loot is unranked too."""
    repriced: list[str] = []
    """Items whose price a GM has set."""
    rewound: list[int] = []
    """Expeditions, counted as in `Totals.started`, that an undo has helped. No undo takes this back."""


class Expedition(Record):
    scenario: str
    nodes: list[Node]
    at: int = 0
    loot: int = 0
    sphere_bonus: int = 0
    sphere_override: int = 0
    """The GM's shift; unlike the bonus it also works near the airlock."""
    rests: int = 0
    marks: dict[str, int] = {}
    story: dict[str, bool] = {}
    fired: list[str] = []
    leads: list[str] = []
    place: str | None = None
    """The scene whose modifiers are in force; it outlasts the scene's options."""
    scene: OpenScene | None = None
    called: CalledCheck | None = None
    fight: Fight | None = None
    heading: str | None = None
    cut_off: bool = False
    """The party fled onward, so enemies hold the way back from the next room."""
    furnished: bool = False
    """This room's doors have been dealt."""
    beat_due: bool = False
    stage: int | None = None
    """The next stage of the finale, once the Sphere is found."""
    returning: bool = False
    turned_at: int = 0
    took_part: dict[int, list[int]] = {}
    """Seat → the rooms in which its player was at the table."""
    door_secrecy: dict[str, int] = {}
    """How hard the door to each room is to read. One that is not here is plain."""
    prowled: list[str] = []
    """Rooms, behind doors that have been dealt, into which a random enemy has strayed."""
    story_ended: int | None = None
    """The depth at which the last scenario check was decided."""
    lent_dice: int = 0
    """By radio, to the party's next roll."""
    first_uid: int = 0
    """`State.last_uid` as it began."""
    hazard: int = 0
    twists: tuple[str, ...] = ()
    """Paths such as `hazards.rust`."""
    remains_at: int | None = None
    """The depth from which the table's remains can be met."""
    layers: list[list[str]] = []
    """At the station of the day: the rooms at each distance from the airlock, as far as they have been dealt."""
    way: list[Fork] = []
    """From the airlock to the newest room. It is kept only for a friend to follow."""
    prowlers: dict[str, str] = {}
    """A room → the enemy that had strayed into it."""
    approaches: dict[str, str] = {}
    """The path of each beat and stage behind → the option that decided it, or "" if none did."""
    drawn: list[str] = []
    """The beats that have alternatives, in the order of preference."""
    facts: dict[str, str] = {}
    """The value that each of the scenario's facts has this time."""
    companions: list[str] = []
    declarations: dict[str, int] = {}
    """How often each of the lines' tables has been drawn on, so that no line repeats."""
    scouted: bool = False
    """The next doors can all be read."""
    crew: dict[int, int] = {}
    """Each seat that has been on it → 0 for those who set out, and then 1, 2… in the order of joining."""
    stayed: list[int] = []
    """The seats that were left in the Hub as it set out. Whoever catches up counts as having set out."""
    passed_on: list[str] = []
    """What Пси has sensed and its bearer has told: the paths of scenes, and the rooms behind doors."""
    pockets: dict[int, int] = {}
    """A hero → the points that they hide from the others."""
    secrets: dict[int, list[str]] = {}
    """A hero → the scenario's secrets that they keep."""
    keepers: dict[int, int] = {}
    """Each of those heroes → their seat, so that the ending can name one who has been replaced."""
    agendas: dict[int, Agenda] = {}
    deeds: dict[int, dict[str, int]] = {}
    """Each seat's counts for the contracts."""
    link: str = ""
    """In a linked story: where the party goes once no scene is open. See `Scenario.destination`."""
    done: list[str] = []
    """The paths of the pictures shown and the answers heard and, in a linked story, of the options tried and the
    effects spent."""
    found: list[str] = []
    """The paths of the hidden options that have been found."""

    @property
    def depth(self) -> int:
        return len(self.nodes) - 1

    @property
    def node(self) -> Node:
        return self.nodes[self.at]


class Vote(Record):
    motion: Motion
    ballots: dict[int, int] = {}
    """Seat → 1 or 0 for yes or no, or the index of a split."""
    splits: list[tuple[tuple[int, int], ...]] = []


class Totals(Record):
    started: int = 0
    sphere: int = 0
    returned: int = 0
    wiped: int = 0
    deaths: int = 0


class Master(Record):
    """The GM's seat and its switches. Undo never touches them."""

    seat: int | None = None
    asked_by: int | None = None
    stamp: int = 0
    holds_scenes: bool = False
    picks_targets: bool = False
    by_hand: bool = False
    """No room, door or story check comes unless the GM asks for it."""
    paused: bool = False
    wishes: dict[int, int] = {}
    """The id of each unanswered free-form request → the seat that made it."""
    silent_for: float = 0.0
    """Seconds for which the table has waited for the GM since their last action."""


class State(Record, kw_only=True):
    version: int
    seed: str
    position: int = 0
    """How many actions have rolled dice."""
    serial: int = 0
    """How many actions were accepted. It never goes back, and every button's stamp is one of its values."""
    decision: int = 0
    waited: float = 0.0
    """Seconds since the decision at hand began, as of the last action."""
    now: float = 0.0
    last_uid: int = 0
    phase: Phase = Phase.LOBBY

    players: dict[int, Player] = {}
    seats: list[int] = []
    """Who is at the table, in marching order. Those who left stay in `players`, with their heroes."""
    left_behind: list[int] = []
    """Seats whose player has left and whose hero cannot follow yet. The hero stays in the scene, on autopilot."""
    seating: Seating = "usual"
    seating_by_admin: bool = False
    """An admin of the chat has chosen it, so the host and the GM cannot change it."""
    knocking: list[int] = []
    """These people have asked for a player's seat, and have had no answer."""
    turned_away: list[int] = []
    """These people were refused a seat, and may not ask again until the next expedition."""
    quiet_for: float = 0.0
    """Seconds since a player or the GM last acted, as of the table's last action."""
    host: int | None = None
    host_stands_in: bool = False
    """The host is a newcomer, who got the table only because its own players were away."""
    master: Master = msgspec.field(default_factory=Master)
    pace: Pace = "live"
    mercy: bool | None = None
    """None until the table chooses. See `has_mercy`."""
    has_contracts: bool = True
    replacement: Replacement = "rest"
    asleep: bool = False
    idle_timeouts: int = 0
    witnessed: bool = False
    """Someone woke the table at this decision, so its timeout may run even if it kills."""
    held: bool = False
    """The game stands before its next step: at the GM's hold, or asleep where a change of seats would cost a life."""
    released: bool = False
    awaits_scene: bool = False
    """The GM runs the expedition by hand, and the party has nowhere to go yet."""
    queue: list[Pushed | CalledCheck] = []

    expedition: Expedition | None = None
    picks: dict[int, list[Pick]] = {}
    """What each seat has picked in the open wait. Only a move in a fight has several parts."""
    waits: int = 0
    """How many waits have closed."""
    vote: Vote | None = None
    pot: int = 0
    sharers: list[int] = []
    """The heroes who brought the pot home."""
    share_weights: dict[int, int] = {}
    """Hero → the rooms that they took part in. A sharer who is not here counts as 1."""
    ending: Ending | None = None
    next_scenario: str | None = None
    played: dict[str, int] = {}
    recent: list[list[str]] = []
    """The paths of the rooms and enemies that each of the last few expeditions has met. See `rules.freshness`."""
    endings: dict[str, list[str]] = {}
    memories: dict[str, list[str]] = {}
    """Of each scenario whose finale the table has reached."""
    last_met: dict[str, list[str]] = {}
    """By scenario, the beats with alternatives that its last expedition met. The others are drawn first."""
    known: dict[str, list[Stat]] = {}
    prices: dict[str, int] = {}
    taught: list[str] = []
    totals: Totals = msgspec.field(default_factory=Totals)
    keepsakes: str = ""
    """JSON of `Keepsakes`."""
    hazard: int = 0
    """The level chosen for the next expeditions."""
    takes_guests: bool = True
    remains: Remains | None = None
    """They wait for an expedition to find them."""
    standing: Standing = msgspec.field(default_factory=Standing)
    daily: Daily | None = None
    station_seed: str = ""
    """At the station of the day: the secret that everyone's station is dealt from."""
    copied: Layout | None = None
    """At a friend's station: what the friend was dealt."""

    @property
    def has_mercy(self) -> bool:
        """By default only a live table is quick enough to do without it (W4)."""
        return self.pace != "live" if self.mercy is None else self.mercy

    @property
    def is_party(self) -> bool:
        return len(self.seats) + len(self.left_behind) > 1

    @property
    def awake(self) -> list[int]:
        """Those whose taps the table waits for. With everyone on autopilot, that is everyone."""
        return [seat for seat in self.seats if not self.players[seat].on_autopilot] or self.seats

    @property
    def in_scene(self) -> list[int]:
        """The seats whose heroes are with the party."""
        return self.seats + self.left_behind

    @property
    def all_heroes(self) -> list[Hero]:
        """With those whose players have left, and those on the bench."""
        return [hero for player in self.players.values() for hero in (player.hero, *player.bench) if hero]


class _Versioned(Struct):
    version: int


def new_state(seed: str) -> State:
    return State(version=SNAPSHOT_VERSION, seed=seed)


_encoder = msgspec.json.Encoder()
_decoder = msgspec.json.Decoder(State)


def dump_state(state: State) -> bytes:
    return _encoder.encode(state)


def load_state(data: bytes | str) -> State:
    """From a snapshot of this or any earlier version."""
    try:
        version = msgspec.json.decode(data, type=_Versioned).version
        if steps := migrations.pending(migrations.SNAPSHOT_STEPS, version, "the snapshot"):
            fields = msgspec.json.decode(data)
            for step in steps:
                step(fields)
            data = _encoder.encode(fields | {"version": SNAPSHOT_VERSION})
        return _decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise migrations.UndecodableError(f"the snapshot is damaged: {error}") from error


def copy_state(state: State) -> State:
    return _decoder.decode(_encoder.encode(state))
