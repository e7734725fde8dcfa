"""Whether a content condition holds."""

from collections.abc import Callable
from typing import Any

from engine.content.base import EnemyType
from engine.content.conditions import Condition
from engine.game import Game
from engine.rules import story
from engine.situation import Situation
from engine.state import Expedition, Foe, Hero, Node


def holds(game: Game, condition: Condition | None, at: Situation) -> bool:
    if condition is not None:
        game.work_left -= 1
        for field, wanted in condition.asked:
            if not _TESTS[field](game, wanted, at):
                return False
    return True


_NO_TRIP = Expedition("", [Node(None)])


def _trip(game: Game) -> Expedition:
    return game.state.expedition or _NO_TRIP


def _has_marks(game: Game, wanted: dict[str, int], _: Situation) -> bool:
    marks = _trip(game).marks
    for name in wanted:  # noqa: SIM110 - tested on every roll, and `all` takes three times as long
        if marks.get(name, 0) < wanted[name]:
            return False
    return True


def _is_of_type(game: Game, types: tuple[EnemyType, ...], at: Situation) -> bool:
    foe = at.other
    return isinstance(foe, Foe) and (not at.blind or game.knows(foe, "type")) and game.enemy(foe).type in types


def _is_studied(game: Game, other: Hero | Foe | None) -> bool:
    return isinstance(other, Foe) and bool(game.state.known.get(other.enemy))


_TESTS: dict[str, Callable[[Game, Any, Situation], bool]] = {
    "marks": _has_marks,
    "passed": lambda game, beats, _: all(_trip(game).story.get(beat) is True for beat in beats),
    "failed": lambda game, beats, _: all(_trip(game).story.get(beat) is False for beat in beats),
    "met": lambda game, beats, _: all(story.has_met(_trip(game), beat) for beat in beats),
    "took": lambda game, wanted, _: all(story.took(_trip(game), key, any_of) for key, any_of in wanted.items()),
    "remembers": lambda game, keys, _: {key for _, key in story.remembered(game)}.issuperset(keys),
    "facts": lambda game, wanted, _: all(_trip(game).facts.get(key) in values for key, values in wanted.items()),
    "companion": lambda game, key, _: key in _trip(game).companions,
    "secret": lambda game, key, _: any(key in _trip(game).secrets.get(hero.uid, ()) for hero in game.living),
    "knows": lambda game, key, at: at.owner is not None and key in _trip(game).secrets.get(at.owner.uid, ()),
    "passed_at_least": lambda game, least, _: [*_trip(game).story.values()].count(True) >= least,
    "failed_at_least": lambda game, least, _: [*_trip(game).story.values()].count(False) >= least,
    "depth_at_least": lambda game, least, _: _trip(game).depth >= least,
    "party_at_least": lambda game, least, _: len(game.state.in_scene) >= least,
    "loot_at_least": lambda game, least, _: _trip(game).loot >= least,
    "round_at_least": lambda game, least, _: game.fight is not None and game.fight.round >= least,
    "has_item": lambda game, key, _: any(owned.item == key for hero in game.standing for owned in hero.items),
    "has_type": lambda game, key, _: any(hero.type == key for hero in game.standing),
    "in_fight": lambda game, wanted, _: wanted == (game.fight is not None),
    "status": lambda _, key, at: at.owner is not None and any(held.status == key for held in at.owner.statuses),
    "wounded": lambda _, wanted, at: wanted == bool(at.owner and 2 * at.owner.wounds >= at.owner.max_wounds),
    "engaged": lambda game, wanted, at: wanted == bool(at.owner and game.engaged_with(at.owner)),
    "roll": lambda _, rolls, at: not set(rolls).isdisjoint(at.rolls),
    "attribute": lambda _, attributes, at: at.attribute in attributes,
    "damage": lambda _, kinds, at: at.damage in kinds,
    "enemy_type": _is_of_type,
    "aimed": lambda _, wanted, at: wanted == at.aimed,
    "studied": lambda game, wanted, at: wanted == _is_studied(game, at.other),
    "unless": lambda game, inner, at: not holds(game, inner, at),
    "any_of": lambda game, options, at: any(holds(game, option, at) for option in options),
}
"""One test for each field of `Condition`."""
