"""What only the GM may see: every stat, all content, and what comes next."""

from typing import Any, NamedTuple

from engine import orders
from engine.combat import enemies, intents, rounds
from engine.content import Scenario
from engine.content.base import STATS, Stat
from engine.content.cast import Enemy, Item
from engine.content.effects import BaseEffect
from engine.content.scenes import Check, Collection, Scene
from engine.dice import chance_of
from engine.events import Who
from engine.expedition import beats, checks, repeats, teams
from engine.expedition.upcoming import Upcoming
from engine.game import Game, who
from engine.rules import damage, kit, tallies
from engine.rules.conditions import holds
from engine.situation import Situation
from engine.state import CalledCheck, Foe
from engine.table import pushes
from engine.view.threat import Threat, threat_of


class GmFoeView(NamedTuple):
    uid: int
    who: Who
    enemy: Enemy
    wounds: int
    max_wounds: int
    invulnerable: bool
    strikes: int
    """Attacks in its turn, rounded."""
    unstudied: list[Stat]


class NextBeat(NamedTuple):
    key: str
    after_room: int
    sure: bool
    """Otherwise what the party does before then may bring another."""


class TargetChoice(NamedTuple):
    attacker: Who
    heroes: list[Who]


class GmView:
    def __init__(self, game: Game) -> None:
        self._game, master = game, game.state.master
        self.scenes = "by_hand" if master.by_hand else "held" if master.holds_scenes else "bot"
        self.picks_targets = master.picks_targets
        self.by_hand, self.station = master.by_hand, game.content.station
        self.wishes = dict(master.wishes)
        """The id of each unanswered request → its seat, oldest first."""
        self.queue = ["check" if isinstance(entry, CalledCheck) else entry.kind for entry in game.state.queue]

    # Content

    def scenario(self, key: str) -> Scenario | None:
        return self._game.content.scenario(key)

    def pieces(self, kind: str) -> dict[str, Any]:
        """Of one kind, such as `rooms` or `beats`, that can be used now."""
        return dict(getattr(self._game.scenario if kind == "beats" else self._game.pieces, kind))

    def is_scenarios_own(self, kind: str, key: str) -> bool:
        return self._game.state.expedition is not None and key in getattr(self._game.scenario, kind)

    @property
    def piece_ids(self) -> list[str]:
        """Every id that an order could name."""
        game = self._game
        ids = [key for kind in (*Collection.model_fields, "types") for key in getattr(game.pieces, kind)]
        ids += [owned.item for hero in game.heroes for owned in hero.items]
        ids += [held.status for hero in game.heroes for held in hero.statuses]
        return [*ids, *(game.scenario.beats if game.state.expedition else ())]

    def scene(self, path: str) -> Scene:
        return self._game.scene(path)

    def entry_effects(self, scene: Scene, path: str = "") -> tuple[BaseEffect, ...]:
        """Those that would run if it opened now. The `path` tells which of them a linked story has spent."""
        game, at = self._game, Situation(self._game.lead_hero)
        parts = {f"moments.{key}": it.effects for key, it in scene.moments.items() if holds(game, it.when, at)}
        return tuple(
            effect
            for part, listed in (parts | {"enter": scene.enter}).items()
            for effect in (repeats.due(game, f"{path}.{part}", listed) if path else listed)
        )

    def destination(self, path: str, goto: str | None) -> str:
        """The path of what this link of this linked scene leads to."""
        return self._game.scenario.destination(path.removeprefix("scenes."), goto)

    @property
    def prices(self) -> dict[str, tuple[Item, int]]:
        """The heroes' finds in the order of their ids, with what the Hub pays for each."""
        game = self._game
        keys = sorted({owned.item for hero in game.heroes for owned in hero.items if not owned.starting})
        return {key: (game.item(key), kit.list_price(game, key)) for key in keys}

    # The expedition

    @property
    def upcoming(self) -> Upcoming:
        return pushes.upcoming(self._game)

    @property
    def sphere_chance(self) -> int:
        return tallies.sphere_chance(self._game)

    @property
    def next_beat(self) -> NextBeat | None:
        key = beats.next_beat(self._game, due_only=False)
        if key is None:
            return None
        depth, scenario = beats.beat_depth(self._game, key), self._game.scenario
        rivals = (it for name, it in scenario.beats.items() if not beats.step_is_behind(self._game, name))
        return NextBeat(key, depth, not any(it.when and it.depth <= depth for it in rivals))

    @property
    def door_is_chosen(self) -> bool:
        return self._game.trip.heading is not None

    def check_chance(self, order: orders.CallCheck) -> float | None:
        """None if the hero has too few dice to try."""
        check = CalledCheck(order.hero, order.attribute, order.needs, order.threshold, order.retry)
        terms = checks.terms(self._game, self._game.hero(order.hero), check, 0)
        return chance_of(terms.dice, terms.needs, terms.threshold) if terms.possible else None

    def is_hopeless(self, check: Check) -> bool:
        """Whether nobody in the room has the dice for it, even with help."""
        heroes = self._game.standing
        able = [hero for hero in heroes if hero.attributes[check.attribute]]
        helped = ((hero, min(teams.MOST_HELPERS, sum(it is not hero for it in able))) for hero in heroes)
        return bool(heroes) and not any(checks.terms(self._game, hero, check, 0, n).possible for hero, n in helped)

    @property
    def tier(self) -> int:
        return self._game.tier

    # The fight

    def threat(self, enemy: Enemy) -> Threat | None:
        return threat_of(self._game, enemy)

    @property
    def foes(self) -> list[GmFoeView]:
        return [self._foe(foe) for foe in self._game.foes]

    def _foe(self, foe: Foe) -> GmFoeView:
        game = self._game
        return GmFoeView(
            uid=foe.uid,
            who=who(foe),
            enemy=game.enemy(foe),
            wounds=foe.wounds,
            max_wounds=foe.max_wounds,
            invulnerable=damage.invulnerable(game, foe),
            strikes=round(intents.average_strikes(game, foe)),
            unstudied=[stat for stat in STATS if not game.knows(foe, stat)],
        )

    @property
    def target_choice(self) -> TargetChoice | None:
        if (foe := rounds.awaiting_target(self._game)) is None:
            return None
        return TargetChoice(who(foe), [who(hero) for hero in enemies.reachable(self._game, foe)])
