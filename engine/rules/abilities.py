"""Which abilities a fighter has, and which surround them.

What is gathered is remembered. It cannot go stale, because the functions that gather never see the game: they read
only content, which is frozen, and their other arguments, which are all in the key. The work limit is charged the same
whether an answer was remembered or not.
"""

from collections.abc import Callable, Hashable
from typing import Any

from msgspec import Struct, msgpack
from msgspec.structs import replace

from engine.content import Content
from engine.content.abilities import Ability, Candidate
from engine.content.base import WEAPONS, ItemKind
from engine.content.invented import INVENTED_ROOM
from engine.game import Game, find_piece, look_up
from engine.state import Foe, Held, Hero, Owned

MAX_REMEMBERED = 128
"""Sets of abilities for one body of content. A party of four needs about 30 at a time."""
LARGEST_REMEMBERED = 100
"""In items, abilities, modifiers and triggers. Only an upload makes a larger set, and it lasts for one action."""
_encode = msgpack.Encoder().encode


class Abilities(Struct, frozen=True):
    """Several abilities as one."""

    modifiers: tuple[Candidate, ...] = ()
    with_triggers: tuple[tuple[str, Ability], ...] = ()
    """Each with the prefix of its paths."""
    trigger_count: int = 0
    mentions_aim: bool = False
    work: int = 0
    """What finding them costs."""


_NOTHING = Abilities()


class _HeroSources(Struct, array_like=True):
    type: str
    items: list[Owned]
    equipped: dict[ItemKind, int]
    statuses: list[Held]
    weapon: str | None
    has_psi: bool


class _FoeSources(Struct, array_like=True):
    enemy: str
    statuses: list[Held]


def own_abilities(game: Game, fighter: Hero | Foe, weapon: str | None) -> Abilities:
    """Of a hero's Type, kit and statuses, or of an enemy's features and statuses."""
    if game.work_left < 0:
        return _NOTHING
    sources = (
        _HeroSources(
            fighter.type, fighter.items, fighter.equipped, fighter.statuses, weapon, fighter.attributes["psi"] > 0
        )
        if isinstance(fighter, Hero)
        else _FoeSources(fighter.enemy, fighter.statuses)
    )
    trip, keepsakes = game.state.expedition, game.state.keepsakes
    scenario = trip.scenario if trip else None
    key = scenario, keepsakes, _encode(sources)
    found: Abilities | None = game.content.memo.get(key) or game.memo.get(key)
    if found is None:
        found = _gather_own(game.content, scenario, keepsakes, sources)
        # Keepsakes come from uploads, which the content that all tables share must not keep alive.
        _remember(game, key, found, shared=not keepsakes)
    game.work_left -= found.work
    return found


def surroundings(game: Game, side: str = "heroes") -> Abilities:
    """Of the scenario, its twists, the companions and the scene, with the modifiers that touch this side."""
    trip = game.state.expedition
    if trip is None or game.work_left < 0:
        return _NOTHING
    is_invented = trip.place is not None and trip.place.startswith(INVENTED_ROOM)
    paths = (*trip.twists, *(f"characters.{it}" for it in trip.companions)) if trip.companions else trip.twists
    key = trip.scenario, paths, trip.place, side, game.state.keepsakes if is_invented else ""
    found: Abilities | None = game.content.memo.get(key) or game.memo.get(key)
    if found is None:
        found = _gather_surroundings(game.content, *key)
        _remember(game, key, found, shared=not is_invented)
    return found


def _remember(game: Game, key: Hashable, found: Abilities, *, shared: bool) -> None:
    if not shared or found.work + len(found.modifiers) + found.trigger_count > LARGEST_REMEMBERED:
        game.memo[key] = found
        return
    if len(game.content.memo) >= MAX_REMEMBERED:
        game.content.memo.clear()
    game.content.memo[key] = found


def _gather_own(
    content: Content, scenario: str | None, keepsakes: str, sources: _HeroSources | _FoeSources
) -> Abilities:
    pieces = content.pieces(scenario)

    def piece(kind: str, key: str) -> Any:
        return getattr(pieces, kind).get(key) or find_piece(content, scenario, keepsakes, kind, key)

    if isinstance(sources, _HeroSources):
        found = [(f"types.{sources.type}.", piece("types", sources.type)), *_items_in_play(piece, sources).items()]
        searched = len(sources.items)
    else:
        found = [(f"features.{key}.", piece("features", key)) for key in piece("enemies", sources.enemy).features]
        searched = 0
    found += [(f"statuses.{held.status}.", piece("statuses", held.status)) for held in sources.statuses]
    return _combine(found, searched + len(found))


def _items_in_play(piece: Callable[[str, str], Any], hero: _HeroSources) -> dict[str, Ability]:
    """By the prefix of their paths, so that copies do not stack."""
    found = {}
    for owned in hero.items:
        item = piece("items", owned.item)
        if not (item.passive or item.triggers) or (item.is_for_psi and not hero.has_psi):
            continue
        in_play = item.kind in ("gear", "consumable") or owned.uid in hero.equipped.values()
        if in_play and (item.kind not in WEAPONS or hero.weapon in (None, owned.item)):
            found[f"items.{owned.item}."] = item
    return found


def _gather_surroundings(
    content: Content, scenario: str, paths: tuple[str, ...], place: str | None, side: str, keepsakes: str
) -> Abilities:
    found: list[tuple[str, Ability]] = [("", content.scenario(scenario) or Ability())]
    found += [(f"{path}.", look_up(content, scenario, keepsakes, path)) for path in (*paths, place) if path]
    both_sides = _combine(found, 0)
    return replace(both_sides, modifiers=tuple(it for it in both_sides.modifiers if it.modifier.side == side))


def _combine(abilities: list[tuple[str, Ability]], work: int) -> Abilities:
    """Each is given with the prefix of its paths."""
    modifiers: list[Candidate] = []
    with_triggers, trigger_count, mentions_aim = [], 0, False
    for prefix, ability in abilities:
        modifiers += ability.candidates
        mentions_aim |= "aimed" in ability.mentioned
        if triggers := ability.triggers:
            with_triggers.append((prefix, ability))
            trigger_count += len(triggers)
    return Abilities(tuple(modifiers), tuple(with_triggers), trigger_count, mentions_aim, work)
