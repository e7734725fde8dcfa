"""The expedition under way, its open scene and its fight, as the party knows them."""

from functools import cached_property
from typing import NamedTuple

from engine import actions as act
from engine.combat import rounds
from engine.content.base import Attribute, Text
from engine.content.scenes import Meter
from engine.events import Who
from engine.expedition import doors, hidden, homecoming, rest, scenes, secrets
from engine.expedition.checks import Terms
from engine.game import Game, who
from engine.rules import story, tallies, using
from engine.rules.stakes import Stake
from engine.state import Node
from engine.table import dead_players, party, split
from engine.terms import Direction, Purpose
from engine.view import enemies, stakes, track, waits


class OptionView(NamedTuple):
    label: Text
    attribute: Attribute | None
    """None if it needs no roll."""
    is_retry: bool
    stakes: stakes.Stakes


class SceneView(NamedTuple):
    path: str
    kind: str
    options: dict[str, OptionView]
    bypass: Text | None
    """The label of the way on, if that has a price."""
    toll: tuple[Stake, ...]
    story: stakes.Stakes | None
    """What a scenario check brings besides its option's stakes."""
    is_heeded: bool
    """It is a beat on which something later can depend."""
    is_question: bool
    """Some of its open options are answers, which are right or wrong with no roll."""

    @property
    def is_choice(self) -> bool:
        return self.kind == "beats" and self.story is None


class CalledView(NamedTuple):
    """A check that the GM has called."""

    attribute: Attribute
    is_retry: bool


class FightView(NamedTuple):
    round: int
    order: tuple[int, ...]
    foes: list[enemies.FoeView]
    direction: Direction | None
    """Where someone has already fled."""
    gm_picks_target: bool


class TripView:
    def __init__(self, game: Game) -> None:
        self._game, trip, scenario = game, game.trip, game.scenario
        self.scenario, self.name, self.intro, self.twist = trip.scenario, scenario.name, scenario.intro, scenario.twist
        self.at, self.place, self.loot, self.returning = trip.at, trip.place, trip.loot, trip.returning
        self.lent_dice, self.hazard, self.twists = trip.lent_dice, trip.hazard, trip.twists
        self.unranked = game.state.standing.trip
        self.is_linked = bool(scenario.scenes)
        self.flight_leads_home = self.is_linked and trip.at == 1
        self.in_finale = trip.stage is not None
        self.called = CalledView(trip.called.attribute, trip.called.step > 0) if trip.called else None
        self.story = {beat: trip.story.get(beat) for beat in scenario.beats}
        """Passed, failed, or None while it lies ahead."""
        self.chosen = [key for key, it in scenario.beats.items() if it.choice and story.has_met(trip, key)]
        """The choices that are behind, which have no result."""
        self.companions = [scenario.characters[key].name for key in trip.companions]
        self.meters: list[tuple[Meter, int]] = [(it, trip.marks.get(key, 0)) for key, it in scenario.meters.items()]
        self.is_in_first_scene = trip.depth <= 1 and bool(trip.scene and trip.scene.path.startswith("rooms."))

    @property
    def track(self) -> list[track.Cell]:
        return track.cells(self._game)

    @property
    def nodes(self) -> list[Node]:
        return list(self._game.trip.nodes)

    @property
    def sphere_chance(self) -> int | None:
        """Behind the next door; None while no door can be opened."""
        game = self._game
        no_door = game.fight or self.in_finale or self.returning or (game.state.master.by_hand and not self.doors)
        return None if no_door or self.is_linked else tallies.sphere_chance(game)

    @cached_property
    def doors(self) -> dict[str, doors.Signs]:
        """By the room behind each."""
        game = self._game
        withheld = self.is_linked or (game.state.master.by_hand and not game.trip.furnished)
        return {} if withheld else {room: doors.signs(game, room) for room in game.trip.node.doors}

    @property
    def shares(self) -> dict[int, int]:
        """The loot that each seat would get by default, if the party were home now."""
        return split.forecast(self._game)

    @property
    def stayed(self) -> list[int]:
        """The seats that were left in the Hub and have not caught up."""
        return [seat for seat in self._game.trip.stayed if seat not in self._game.trip.crew]

    @property
    def recruit_price(self) -> int | None:
        return dead_players.recruit_price(self._game)

    @property
    def blocked_passages(self) -> int:
        """On the way home."""
        return len(homecoming.blocked_passages(self._game.trip))

    @property
    def rest_healing(self) -> dict[int, int]:
        """What a rest here would heal for each wounded hero who stands."""
        return {hero.uid: rest.healing(self._game, hero) for hero in self._game.standing if hero.wounds}

    @property
    def in_camp(self) -> bool:
        return rest.is_in_camp(self._game)

    @property
    def rest_threat(self) -> int:
        return rest.threat_chance(self._game)

    @cached_property
    def scene(self) -> SceneView | None:
        if (opened := self._game.trip.scene) is None:
            return None
        options = {
            key: OptionView(
                option.label,
                option.check.attribute if option.check else None,
                key in opened.ladder,
                stakes.option_stakes(self._game, key),
            )
            for key, option in hidden.in_sight(self._game).items()
        }
        bypass, kind = scenes.bypass_of(self._game), opened.path.partition(".")[0]
        toll, prize = stakes.bypass_stakes(self._game), stakes.story_stakes(self._game)
        is_heeded = kind == "beats" and opened.path.removeprefix("beats.") in self._game.scenario.heeded
        is_question = any(it.right_if for key, it in hidden.in_sight(self._game).items() if key not in opened.closed)
        way_on = bypass.label if bypass else None
        return SceneView(opened.path, kind, options, way_on, toll, prize, is_heeded, is_question)

    @cached_property
    def best_teams(self) -> dict[act.Attempt, waits.TeamView | None]:
        """For each approach that the party could take. None is for one with no roll."""
        return waits.best_teams(self._game) if party.is_in_scene(self._game) else {}

    def idea_stakes(self, purpose: Purpose) -> tuple[Stake, ...]:
        return stakes.idea_stakes(self._game, purpose)

    @property
    def pocket_worth(self) -> int | None:
        """None where there is nothing to pocket. It says nothing of who has already tried."""
        return secrets.pocket_worth(self._game) if secrets.has_pickings(self._game) else None

    @property
    def sensing(self) -> list[Who]:
        """The heroes who sense something that they have not told."""
        return [who(hero) for hero in secrets.sensitive(self._game)] if secrets.untold(self._game) else []

    @cached_property
    def out_of_reach(self) -> dict[str, Terms]:
        """Open options that nobody has the dice for, with the best terms that anyone has."""
        return scenes.out_of_reach(self._game) if self._game.trip.scene else {}

    @property
    def boosts(self) -> list[act.Use]:
        """What the standing heroes could use for more dice on a check."""
        return [use for hero in self._game.standing for use in using.boosts(self._game, hero)]

    @cached_property
    def fight(self) -> FightView | None:
        if (fight := self._game.fight) is None:
            return None
        gm_picks = rounds.awaiting_target(self._game) is not None
        return FightView(fight.round, tuple(fight.order), enemies.foes(self._game), fight.direction, gm_picks)
