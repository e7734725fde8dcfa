"""Which abilities a fighter has and which surround them, gathered once and sorted by what rules ask of them.

What is gathered is remembered. It cannot go stale, because the functions that gather never see the game: they read
only content, which is frozen, and their other arguments, which are all in the key. The work limit is charged the same
whether an answer was remembered or not.
"""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from msgspec import Struct, msgpack

from engine.content import Content
from engine.content.abilities import Ability, Modifier, Rule, Trigger, TriggerPoint
from engine.content.base import Attribute, ItemKind, RollKind
from engine.game import Game, find_piece
from engine.rules.conditions import decided_by_roll
from engine.situation import Situation
from engine.state import Foe, Held, Hero, Owned

WEAPONS = ("melee", "ranged", "psi")
MAX_REMEMBERED = 128
"""Sets of abilities for one body of content. A party of four needs about 30 at a time."""
LARGEST_REMEMBERED = 100
"""In items, abilities, modifiers and triggers. Only an upload makes a larger set, and it lasts for one action."""
MAX_ROLLS = 24
"""Kinds of roll remembered for one set."""
_encode = msgpack.Encoder().encode


class ForRoll(Struct):
    """The modifiers, as far as a roll's kind, attribute and damage decide their conditions."""

    holding: list[Modifier]
    undecided: list[Modifier]
    decided: int
    """How many conditions need no test."""


class Abilities:
    """Several abilities as one. Each is given with the prefix of its paths, and `work` is the cost of finding them."""

    __slots__ = ("_for_roll", "by_point", "by_rule", "mentions_aim", "modifiers", "trigger_count", "work")

    def __init__(self, abilities: list[tuple[str, Ability]], work: int = 0, side: str | None = None) -> None:
        self.work = work
        self.modifiers: list[Modifier] = []
        self.by_rule: dict[Rule, list[Modifier]] = {}
        self.by_point: dict[TriggerPoint, list[tuple[str, Trigger]]] = {}
        """Each trigger with its path."""
        self.trigger_count = 0
        self.mentions_aim = False
        self._for_roll: dict[Hashable, ForRoll] = {}
        for prefix, ability in abilities:
            self.modifiers += [it for it in ability.passive if side is None or it.side == side]
            self.trigger_count += len(ability.triggers)
            self.mentions_aim |= "aimed" in ability.mentioned
            for name, trigger in ability.triggers.items():
                self.by_point.setdefault(trigger.at, []).append((f"{prefix}triggers.{name}", trigger))
        for modifier in self.modifiers:
            if modifier.rule:
                self.by_rule.setdefault(modifier.rule, []).append(modifier)

    def for_roll(self, at: Situation) -> ForRoll:
        key = at.rolls, at.attribute, at.damage
        found = self._for_roll.get(key)
        if found is None:
            found = _sort_for(self.modifiers, *key)
            if len(self._for_roll) < MAX_ROLLS:
                self._for_roll[key] = found
        return found


def _sort_for(
    modifiers: list[Modifier], rolls: tuple[RollKind, ...], attribute: Attribute | None, damage: str | None
) -> ForRoll:
    roll, found = Situation(None, None, rolls, attribute, damage), ForRoll([], [], 0)
    for modifier in modifiers:
        when = modifier.when
        verdict = when is None or decided_by_roll(when, roll)
        if verdict is None:
            found.undecided.append(modifier)
            continue
        found.decided += when is not None
        if verdict:
            found.holding.append(modifier)
    return found


_NOTHING = Abilities([])


class _HeroSources(Struct, array_like=True):
    type: str
    items: list[Owned]
    equipped: dict[ItemKind, int]
    statuses: list[Held]
    weapon: str | None


class _FoeSources(Struct, array_like=True):
    enemy: str
    statuses: list[Held]


def own_abilities(game: Game, fighter: Hero | Foe, weapon: str | None) -> Abilities:
    """Of a hero's Type, kit and statuses, or of an enemy's features and statuses."""
    if game.work_left < 0:
        return _NOTHING
    sources = (
        _HeroSources(fighter.type, fighter.items, fighter.equipped, fighter.statuses, weapon)
        if isinstance(fighter, Hero)
        else _FoeSources(fighter.enemy, fighter.statuses)
    )
    trip, keepsakes = game.state.expedition, game.state.keepsakes
    scenario = trip.scenario if trip else None
    key = scenario, keepsakes, _encode(sources)
    found: Abilities | None = game.content.memo.get(key) or game.memo.get(key)
    if found is None:
        found = _gather_own(partial(find_piece, game.content, scenario, keepsakes), sources)
        # Keepsakes come from uploads, which the content that all tables share must not keep alive.
        _remember(game, key, found, shared=not keepsakes)
    game.work_left -= found.work
    return found


def surroundings(game: Game, side: str = "heroes") -> Abilities:
    """Of the scenario and the scene, with the modifiers that touch this side."""
    trip = game.state.expedition
    if trip is None or game.work_left < 0:
        return _NOTHING
    key = trip.scenario, trip.place, side
    found: Abilities | None = game.content.memo.get(key) or game.memo.get(key)
    if found is None:
        found = _gather_surroundings(game.content, *key)
        _remember(game, key, found, shared=True)
    return found


def _remember(game: Game, key: Hashable, found: Abilities, *, shared: bool) -> None:
    if not shared or found.work + len(found.modifiers) + found.trigger_count > LARGEST_REMEMBERED:
        game.memo[key] = found
        return
    if len(game.content.memo) >= MAX_REMEMBERED:
        game.content.memo.clear()
    game.content.memo[key] = found


def _gather_own(piece: Callable[[str, str], Any], sources: _HeroSources | _FoeSources) -> Abilities:
    if isinstance(sources, _HeroSources):
        found = [(f"types.{sources.type}.", piece("types", sources.type)), *_items_in_play(piece, sources).items()]
        searched = len(sources.items)
    else:
        found = [(f"features.{key}.", piece("features", key)) for key in piece("enemies", sources.enemy).features]
        searched = 0
    found += [(f"statuses.{held.status}.", piece("statuses", held.status)) for held in sources.statuses]
    return Abilities(found, searched + len(found))


def _items_in_play(piece: Callable[[str, str], Any], hero: _HeroSources) -> dict[str, Ability]:
    """By the prefix of their paths, so that copies do not stack."""
    found = {}
    for owned in hero.items:
        item = piece("items", owned.item)
        at_hand = item.kind in ("gear", "consumable") or owned.uid in hero.equipped.values()
        in_play = at_hand and (item.kind not in WEAPONS or hero.weapon in (None, owned.item))
        if in_play and (item.passive or item.triggers):
            found[f"items.{owned.item}."] = item
    return found


def _gather_surroundings(content: Content, scenario: str, place: str | None, side: str) -> Abilities:
    found: list[tuple[str, Ability]] = [("", content.scenarios[scenario])]
    if place:
        found.append((f"{place}.", content.scene(scenario, place)))
    return Abilities(found, side=side)
