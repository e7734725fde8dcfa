"""What each way through the open scene can win and lose."""

from typing import NamedTuple

from engine.content.scenes import Beat
from engine.expedition import ideas, scenes
from engine.game import Game
from engine.rules import stakes
from engine.rules.queries import once_per_state
from engine.rules.stakes import Stake
from engine.terms import Purpose


class Stakes(NamedTuple):
    success: tuple[Stake, ...]
    failure: tuple[Stake, ...] = ()
    """In a room, of a critical failure, which also brings a complication. In a scenario check, of any failure."""


@once_per_state
def option_stakes(game: Game, key: str) -> Stakes:
    assert game.trip.scene is not None
    option = game.scene(game.trip.scene.path).options[key]
    return Stakes(
        stakes.of(game, option.success.effects), stakes.of(game, option.failure.effects if option.check else ())
    )


def bypass_stakes(game: Game) -> tuple[Stake, ...]:
    bypass = scenes.bypass_of(game)
    return stakes.of(game, bypass.effects) if bypass else ()


def story_stakes(game: Game) -> Stakes | None:
    """Of the open scenario check itself, whichever option decides it."""
    scene = game.scene(game.trip.scene.path) if game.trip.scene else None
    if not isinstance(scene, Beat) or scene.choice:
        return None
    return Stakes(stakes.of(game, scene.passed.effects), stakes.of(game, scene.failed.effects))


def idea_stakes(game: Game, purpose: Purpose) -> tuple[Stake, ...]:
    return stakes.of(game, ideas.EFFECTS.get(purpose, ()))
