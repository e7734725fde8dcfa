"""What each way through the open scene can win and lose."""

from typing import NamedTuple

from engine.content.scenes import Beat
from engine.expedition import ideas, repeats, scenes, teams
from engine.game import Game
from engine.rules import stakes
from engine.rules.queries import once_per_state
from engine.rules.stakes import Stake
from engine.terms import Purpose


class Stakes(NamedTuple):
    success: tuple[Stake, ...]
    failure: tuple[Stake, ...] = ()
    """In a room, of a critical failure, which also brings a complication. In a scenario check or a linked scene, of
    any failure."""


@once_per_state
def option_stakes(game: Game, key: str) -> Stakes:
    option, path = teams.opened_scene(game).options[key], f"{teams.opened(game).path}.options.{key}"
    won = repeats.due(game, f"{path}.success", option.success.effects)
    lost = repeats.due(game, f"{path}.failure", option.failure.effects) if option.can_fail else ()
    return Stakes(stakes.of(game, won), stakes.of(game, lost))


def bypass_stakes(game: Game) -> tuple[Stake, ...]:
    bypass = scenes.bypass_of(game)
    return stakes.of(game, repeats.due(game, f"{teams.opened(game).path}.bypass", bypass.effects)) if bypass else ()


def story_stakes(game: Game) -> Stakes | None:
    """Of the open scenario check itself, whichever option decides it."""
    scene = game.scene(game.trip.scene.path) if game.trip.scene else None
    if not isinstance(scene, Beat) or scene.choice:
        return None
    return Stakes(stakes.of(game, scene.passed.effects), stakes.of(game, scene.failed.effects))


def idea_stakes(game: Game, purpose: Purpose) -> tuple[Stake, ...]:
    return stakes.of(game, ideas.EFFECTS.get(purpose, ()))
