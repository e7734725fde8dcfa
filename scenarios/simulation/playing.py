"""Expeditions at one table, from the lobby to the end of the last, and the record of each."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from random import Random

from engine import actions as act
from engine import events as ev
from engine import legal, machine
from engine.content import Content
from engine.game import Game
from engine.rules import kit
from engine.state import Owned, State
from scenarios.simulation.plan import Plan, muster
from scenarios.simulation.policies import POLICIES
from scenarios.simulation.reading import READER, Reader

MAX_TAPS_PER_HERO = 1500
"""An expedition that is still going after so many is stuck."""


@dataclass
class Run:
    outcome: str = "stuck"
    """An `Ending`, or `ended` for a linked story's epilogue with no Sphere."""
    error: str | None = None
    """Why it is stuck."""
    taps: int = 0
    waits: int = 0
    """The times that the table waited for picks, however many players picked."""
    hub_taps: int = 0
    """Before it, in sharing and spending what the last expedition brought."""
    rooms: int = 0
    haul: int = 0
    """Loot and the sale value of the finds that left the station. The Sphere itself counts for nothing."""
    sphere_room: int | None = None
    """Where the Sphere was first found."""
    story_room: int | None = None
    """Where the last scenario check before that was met."""
    fight_rounds: list[int] = field(default_factory=list)
    finale_rounds: list[int] = field(default_factory=list)
    mixed_fights: int = 0
    """Those that had enemies of several kinds."""
    scenes: int = 0
    """Those in which a player picked something."""
    scenes_with_ideas: int = 0
    contracts: dict[str, bool] = field(default_factory=dict)
    """Whether each that was dealt was kept."""
    deaths: list[tuple[int, str | None, str | None]] = field(default_factory=list)
    """Each as (rooms explored, the scene's path, the enemy that felled the hero)."""
    reached: set[str] = field(default_factory=set)
    """Paths such as `rooms.galley`."""
    options_open: set[str] = field(default_factory=set)
    options_taken: set[str] = field(default_factory=set)
    """Paths such as `rooms.galley.options.pick`."""
    story: list[str] = field(default_factory=list)
    """The paths of the beats, the stages and the epilogue, in the order met. A linked scene is there for each visit."""
    passed: set[str] = field(default_factory=set)
    """Of those beats."""
    memories: list[str] = field(default_factory=list)
    """What the table kept of it."""


class _Recorder:
    def __init__(self) -> None:
        self.run = Run()
        self._in_finale = False
        self._kinds: set[str] = set()
        self._attacker: str | None = None
        self._felled_by: dict[int, str | None] = {}
        self._packs: dict[int, list[Owned]] = {}
        self._picked: set[type] = set()

    def note_packs(self, game: Game) -> None:
        """Before each move, since the last one retires heroes and takes items away."""
        self._packs = {hero.uid: hero.items.copy() for hero in game.heroes}

    def note_choice(self, game: Game, seat: int, action: act.Action) -> None:
        trip = game.state.expedition
        if trip and trip.scene and not game.fight and type(action) in (act.Attempt, act.WalkOn, act.Declare):
            self.run.scenes += not self._picked
            self.run.scenes_with_ideas += type(action) is act.Declare and act.Declare not in self._picked
            self._picked.add(type(action))
            attempts = (offer.action for offer in legal.shared(game, seat) if isinstance(offer.action, act.Attempt))
            self.run.options_open.update(f"{trip.scene.path}.options.{it.option}" for it in attempts)
            if isinstance(action, act.Attempt):
                self.run.options_taken.add(f"{trip.scene.path}.options.{action.option}")

    def note(self, game: Game, event: ev.Event) -> None:
        # Not `match`: most events are of none of these kinds, and trying its patterns costs more than recording.
        run = self.run
        if type(event) is ev.Attacked and not event.who.seat:
            self._attacker = event.who.key
        elif type(event) is ev.Fell:
            self._felled_by[event.who.uid] = self._attacker
        elif type(event) is ev.Died:
            run.deaths.append((run.rooms, event.place, self._felled_by.get(event.who.uid)))
        elif type(event) is ev.SceneOpened:
            self._open(event)
        elif type(event) is ev.EnemyAppeared:
            run.reached.add(f"enemies.{event.enemy}")
            self._kinds.add(event.enemy)
        elif type(event) is ev.SecretsShown:
            run.contracts = {it.contract: it.kept for it in event.reckonings if it.contract}
        elif type(event) is ev.ItemGained:
            run.reached.add(f"items.{event.item}")
        elif type(event) is ev.Recalled and event.new:
            run.memories = [key for _, key in event.memories]
            run.reached.update(f"memories.{key}" for key in run.memories)
        elif type(event) is ev.FightEnded:
            (run.finale_rounds if self._in_finale else run.fight_rounds).append(event.rounds)
            run.mixed_fights += len(self._kinds) > 1
            self._attacker, self._kinds = None, set()
        elif type(event) is ev.ExpeditionEnded:
            run.outcome = "ended" if event.epilogue and event.ending == "returned" else event.ending
            run.passed = {f"beats.{key}" for key, passed in event.story.items() if passed}
            if home := {survivor.uid for survivor in event.survivors}:
                carried = [owned for uid in home for owned in self._packs.get(uid, ())]
                run.haul = event.loot + sum(kit.price(game, owned) for owned in carried)

    def _open(self, event: ev.SceneOpened) -> None:
        run = self.run
        run.rooms = max(run.rooms, event.depth)
        self._in_finale, self._picked = event.kind == "finale", set()
        if event.kind == "sphere" and run.sphere_room is None:
            run.sphere_room = event.depth or run.rooms
        if event.kind == "beat" and run.sphere_room is None:
            run.story_room = event.depth
        if event.name and event.kind != "intro":
            run.reached.add(path := event.name.removesuffix(".name"))
            if event.kind == "scene" or (event.kind in ("beat", "finale", "ending") and path not in run.story):
                run.story.append(path)


def play(content: Content, plan: Plan, number: int, interrupt: Callable[[], None] | None = None) -> Run:
    """The table's first expedition."""
    return next(play_campaign(content, plan, number, interrupt))


def play_campaign(
    content: Content,
    plan: Plan,
    number: int,
    interrupt: Callable[[], None] | None = None,
    past: Mapping[str, list[str]] | None = None,
) -> Iterator[Run]:
    """`content` comes from `content_for`. `interrupt` is called at each tap, and may raise `TimeoutError`. `past` is
    what the table remembers of the earlier chapters."""
    seed = f"{plan.seed}/{plan.scenario}/{number}"
    state, rng = None, Random(seed)
    for _ in range(plan.campaign):
        recorder = _Recorder()
        try:
            state = state or muster(content, plan, seed)
            if len(content.scenarios) > 1:
                state.next_scenario, state.memories = plan.scenario, {**state.memories, **(past or {})}
            state = _drive(content, plan, state, rng, recorder, interrupt)
        except TimeoutError:
            raise
        except Exception as error:  # A crash is a finding, and must not take the other tables with it.
            recorder.run.outcome, recorder.run.error = "stuck", f"run {number}: {type(error).__name__}: {error}"
        yield recorder.run
        if recorder.run.error:
            return


def _drive(
    content: Content, plan: Plan, state: State, rng: Random, recorder: _Recorder, interrupt: Callable[[], None] | None
) -> State:
    """From home to the end of the next expedition."""
    run, started, waits = recorder.run, state.totals.started, state.waits
    run.reached.update(f"items.{owned.item}" for hero in Game(content, state).heroes for owned in hero.items)
    policy = Reader() if plan.policy == READER else POLICIES[plan.policy]
    while run.taps + run.hub_taps < MAX_TAPS_PER_HERO * plan.party:
        if interrupt:
            interrupt()
        game = Game(content, state, read_only=True)
        seat, action = policy(game, rng) if state.totals.started else (state.host or 0, act.Depart())
        recorder.note_packs(game)
        recorder.note_choice(game, seat, action)
        state, events = machine.advance(game, act.Actor(seat), action)
        if isinstance(policy, Reader) and state.expedition:
            policy.read(Game(content, state), events)
        for event in events:
            recorder.note(game, event)
        if state.totals.started == started:
            run.hub_taps += 1
            continue
        run.taps, run.waits = run.taps + 1, state.waits - waits
        if state.expedition is None:
            return state
    raise RuntimeError(f"no end after {run.taps} taps, in phase {state.phase}")
