"""A table is not dealt a room or an enemy that it has met lately, while others fit (S22)."""

from collections.abc import Iterable

from engine.content.invented import INVENTED
from engine.game import Game

EXPEDITIONS_KEPT = 3
"""Before the present one."""


def begin_expedition(game: Game) -> None:
    game.state.recent = [*game.state.recent[-EXPEDITIONS_KEPT:], []]


def note(game: Game, path: str) -> None:
    """A GM's inventions are never dealt, so they are left out."""
    for met in game.state.recent[-1:]:
        met += [path] * (path not in met and f".{INVENTED}" not in path)


def _met(game: Game) -> set[str]:
    """The day's station and a friend's are the same for everyone."""
    return set() if game.state.daily else {path for met in game.state.recent for path in met}


def rooms(game: Game, keys: list[str]) -> list[str]:
    """If possible, also without those where a recent enemy waits."""
    met, pieces = _met(game), game.pieces.rooms
    new = [key for key in keys if f"rooms.{key}" not in met]
    return [key for key in new if met.isdisjoint(pieces[key].lurkers)] or new or keys


def enemies(game: Game, keys: Iterable[str]) -> list[str]:
    """If all have been met, those that were met longest ago."""
    last_met = {} if game.state.daily else {path: n for n, met in enumerate(game.state.recent) for path in met}
    ages = {key: last_met.get(f"enemies.{key}", -1) for key in keys}
    oldest = min(ages.values(), default=0)
    return [key for key, age in ages.items() if age == oldest]
