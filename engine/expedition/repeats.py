"""A linked story may loop, so each effect of its scenes works once an expedition (S17)."""

from engine.content.effects import Ambush, BaseEffect, Spawn, Targeted
from engine.game import Game
from engine.rules import effects
from engine.rules.conditions import holds
from engine.situation import Situation

Effects = tuple[BaseEffect, ...]


def is_new(game: Game, key: str) -> bool:
    """Tells whether this happens for the first time in the expedition, and notes that it has."""
    if key in game.trip.done:
        return False
    game.trip.done.append(key)
    return True


def due(game: Game, path: str, listed: Effects) -> Effects:
    """Those of the effects at this path that have yet to work."""
    return tuple(it for n, it in enumerate(listed) if f"{path}.{n}" not in game.trip.done)


def is_spent(game: Game, path: str, listed: Effects) -> bool:
    return bool(listed) and not due(game, path, listed)


def run(game: Game, path: str, listed: Effects, at: Situation) -> None:
    """An effect whose condition does not hold yet is kept for a later visit."""
    if not (game.scenario.scenes and path.startswith(("scenes.", "finale."))):
        effects.run(game, listed, at)
        return
    for number, effect in enumerate(listed):
        to = effect.to if isinstance(effect, Targeted) else None
        # The condition of an effect on others is tested for each of them as it runs.
        is_ripe = to not in (None, "self") or holds(game, effect.when, at)
        if is_ripe and is_new(game, key := f"{path}.{number}"):
            effects.run(game, (effect,), at)
            if game.fight and (isinstance(effect, Spawn | Ambush) or to in ("enemies", "random_enemy")):
                game.fight.sources.append(key)
