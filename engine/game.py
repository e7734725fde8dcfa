"""A state joined to its content: what every rule reads, and where it writes its events."""

from collections import deque
from collections.abc import Container, Hashable
from functools import lru_cache
from typing import Any, cast, get_args

from engine.actions import Action
from engine.content import Content, Scenario, Station
from engine.content.abilities import Status
from engine.content.base import MAX_HEROES, Stat
from engine.content.cast import Enemy, HeroType, Item
from engine.content.invented import INVENTED_ROOM
from engine.content.scenes import Scene
from engine.content.station import Keepsakes
from engine.content.stored import load_content
from engine.dice import Dice
from engine.events import Event, Tip, Who
from engine.situation import Firing
from engine.state import Expedition, Fight, Foe, Health, Hero, State

WORK_LIMIT = 100_000
"""Steps of content that one action may take; the bundled content stays far below it. Past it, modifiers,
triggers and effects stop applying until the next action, so that no uploaded scenario can stall the other tables."""
_STATION_KINDS = frozenset(Station.model_fields)
_ANY_HEALTH: frozenset[Health] = frozenset(get_args(Health))
_ALIVE = _ANY_HEALTH - {"dead"}


@lru_cache(maxsize=64)
def read_keepsakes(text: str) -> Keepsakes:
    return load_content(Keepsakes, text or "{}")


def find_piece(content: Content, scenario: str | None, keepsakes: str, kind: str, key: str) -> Any:
    return (
        getattr(content.pieces(scenario), kind).get(key)
        or getattr(read_keepsakes(keepsakes), kind, {}).get(key)
        or content.piece(scenario, kind, key)
    )


def look_up(content: Content, scenario: str | None, keepsakes: str, path: str) -> Any:
    """Follow a dotted path such as `rooms.galley.text` or `beats.log.name`; None if it leads nowhere."""
    kind, *keys = path.split(".")
    if kind in _STATION_KINDS:
        node = find_piece(content, scenario, keepsakes, kind, keys.pop(0))
    else:
        node = getattr(content.scenario(scenario), kind, None)
    for key in keys:
        node = node.get(key) if isinstance(node, dict) else getattr(node, key, None)
    return node


def who(fighter: Hero | Foe) -> Who:
    if isinstance(fighter, Hero):
        return Who(fighter.uid, fighter.callsign, fighter.seat)
    return Who(fighter.uid, fighter.enemy, 0, fighter.number)


class Game:
    def __init__(self, content: Content, state: State, *, read_only: bool = False) -> None:
        """`read_only` promises that the state will not change while this game is in use."""
        self.content = content
        self.state = state
        self.events: list[Event] = []
        self.firings: deque[Firing] = deque()
        self.spared: Container[int] = ()
        """The heroes whom the announced move under way may wound but not fell."""
        self.counted = 0
        """How many of the events the contracts have taken into account."""
        self.work_left = WORK_LIMIT
        self.memo: dict[Hashable, Any] = {}
        """What `rules.abilities` has gathered and may not leave with the content."""
        self.answers: dict[Hashable, tuple[Any, int]] | None = {} if read_only else None
        """Of the queries under `once_per_state`, each with the work that it took."""
        self.tuning = content.station.tuning
        self.gather_pieces()
        self.dice = Dice(state.seed, state.position, "")

    def roll_for(self, action: Action, position: int | None = None) -> None:
        """Tie the dice to this action, whoever or whatever brought it about. The moves of one wait all give its
        `position`, so that no hero's dice depend on what the others did."""
        self.state.position += self.dice.drawn > 0
        self.dice = Dice(self.state.seed, self.state.position if position is None else position, action.dice_key)

    def side_dice(self, purpose: str) -> Dice:
        """Dice for a secret or a lot. They neither move the table's dice on, nor tell anything about them."""
        return Dice(self.state.seed, self.state.position, purpose)

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def teach(self, topic: str) -> None:
        """One tip an action, to keep the card short. Another waits for the next time that its rule matters."""
        if topic not in self.state.taught and not any(type(event) is Tip for event in self.events):
            self.state.taught.append(topic)
            self.emit(Tip(topic))

    def new_uid(self) -> int:
        self.state.last_uid += 1
        return self.state.last_uid

    # Content

    def gather_pieces(self) -> None:
        """Again whenever the scenario or the table's own pieces have changed."""
        pieces = self.content.pieces(self.scenario_id)
        if self.state.keepsakes and (invented := read_keepsakes(self.state.keepsakes).invented):
            pieces = pieces.model_copy(update={kind: own | getattr(pieces, kind) for kind, own in invented.items()})
        self.pieces: Station = pieces

    @property
    def scenario_id(self) -> str | None:
        return self.state.expedition.scenario if self.state.expedition else None

    @property
    def scenario(self) -> Scenario:
        scenario = self.content.scenario(self.trip.scenario)
        assert scenario is not None
        return scenario

    def find(self, path: str) -> Any:
        return look_up(self.content, self.scenario_id, self.state.keepsakes, path)

    def item(self, key: str) -> Item:
        return self.pieces.items.get(key) or cast(Item, self.find(f"items.{key}"))

    def status(self, key: str) -> Status:
        return self.pieces.statuses.get(key) or cast(Status, self.find(f"statuses.{key}"))

    def hero_type(self, hero: Hero) -> HeroType:
        return self.pieces.types.get(hero.type) or cast(HeroType, self.find(f"types.{hero.type}"))

    def enemy(self, foe: Foe) -> Enemy:
        return self.pieces.enemies[foe.enemy]

    def scene(self, path: str) -> Scene:
        if path.startswith(INVENTED_ROOM):
            return self.pieces.rooms[path.removeprefix("rooms.")]
        return self.content.scene(self.trip.scenario, path)

    # Where we are

    @property
    def trip(self) -> Expedition:
        assert self.state.expedition is not None
        return self.state.expedition

    @property
    def fight(self) -> Fight | None:
        trip = self.state.expedition
        return trip.fight if trip else None

    @property
    def battle(self) -> Fight:
        """The fight, for rules that run only within one."""
        trip = self.state.expedition
        assert trip is not None and trip.fight is not None
        return trip.fight

    @property
    def tier(self) -> int:
        return self.tier_at(self.state.expedition.depth if self.state.expedition else 0)

    def tier_at(self, depth: int) -> int:
        return max(1, sum(depth >= start for start in self.tuning.tier_depths))

    # Who is here. Rules ask this scores of times a move, and plain loops cost half as much as comprehensions.

    def _heroes(self, health: Container[Health], *, in_room: bool = False) -> list[Hero]:
        state, trip = self.state, self.state.expedition
        fled = trip.fight.fled if in_room and trip and trip.fight else ()
        found = []
        for seat in state.in_scene:
            hero = state.players[seat].hero
            if hero is not None and hero.health in health and hero.uid not in fled:
                found.append(hero)
        return found

    @property
    def heroes(self) -> list[Hero]:
        """Of everyone at the table in marching order, the dead included, and then those left behind."""
        return self._heroes(_ANY_HEALTH)

    @property
    def party_size(self) -> int:
        """What enemies and loot are scaled to. The dead count too, except on the way home."""
        trip = self.state.expedition
        return min(MAX_HEROES, max(1, len(self.living if trip and trip.returning else self.heroes)))

    @property
    def living(self) -> list[Hero]:
        return self._heroes(_ALIVE)

    @property
    def in_room(self) -> list[Hero]:
        return self._heroes(_ALIVE, in_room=True)

    @property
    def standing(self) -> list[Hero]:
        return self._heroes(("standing",), in_room=True)

    @property
    def bleeding(self) -> list[Hero]:
        return self._heroes(("bleeding",))

    @property
    def doomed(self) -> Hero | None:
        """The first whose death waits only for the answer about the explosives."""
        state = self.state
        for seat in state.in_scene:
            hero = state.players[seat].hero
            if hero is not None and hero.doom is not None:
                return hero
        return None

    @property
    def foes(self) -> list[Foe]:
        trip = self.state.expedition
        return trip.fight.foes if trip and trip.fight else []

    @property
    def lead_hero(self) -> Hero | None:
        """Who walks in front, and so meets what nobody in particular has chosen. It is another hero in each room."""
        standing, trip = self.standing, self.state.expedition
        return standing[(trip.depth if trip else 0) % len(standing)] if standing else None

    def _find_hero(self, uid: int) -> Hero | None:
        state = self.state
        for player in state.players.values():
            hero = player.hero
            if hero is not None and hero.uid == uid and (hero.seat in state.seats or hero.seat in state.left_behind):
                return hero
        return None

    def _find_foe(self, uid: int) -> Foe | None:
        for foe in self.foes:
            if foe.uid == uid:
                return foe
        return None

    def fighter(self, uid: int) -> Hero | Foe | None:
        return self._find_hero(uid) or self._find_foe(uid)

    def hero(self, uid: int) -> Hero:
        hero = self._find_hero(uid)
        assert hero is not None
        return hero

    def foe(self, uid: int) -> Foe:
        foe = self._find_foe(uid)
        assert foe is not None
        return foe

    def is_present(self, fighter: Hero | Foe) -> bool:
        """Alive and in the room."""
        if isinstance(fighter, Foe):
            return self._find_foe(fighter.uid) is fighter
        fled = fight.fled if (fight := self.fight) else ()
        return fighter.health != "dead" and fighter.uid not in fled and self._find_hero(fighter.uid) is fighter

    def engaged_with(self, fighter: Hero | Foe) -> list[Hero] | list[Foe]:
        if isinstance(fighter, Hero):
            return [foe for foe in self.foes if fighter.uid in foe.engaged]
        return [hero for hero in self.heroes if hero.uid in fighter.engaged]

    def knows(self, foe: Foe, stat: Stat) -> bool:
        return stat in self.state.known.get(foe.enemy, ())
