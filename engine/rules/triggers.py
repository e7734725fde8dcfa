"""Trigger points. Firing only queues; `effects.drain` runs the queue once the rule at hand has finished."""

from engine.content.abilities import TriggerPoint
from engine.game import Game
from engine.rules.abilities import Abilities, own_abilities, surroundings
from engine.situation import Firing, Situation
from engine.state import Foe, Hero


def _queue(game: Game, point: TriggerPoint, abilities: Abilities, at: Situation, owner: int) -> None:
    game.work_left -= abilities.trigger_count
    for prefix, ability in abilities.with_triggers:
        for name, trigger in ability.triggers.items():
            if trigger.at == point:
                path = f"{prefix}triggers.{name}"
                game.firings.append(Firing(path, trigger, at, f"{owner}:{path}"))


def _fire_own(game: Game, point: TriggerPoint, at: Situation) -> None:
    assert at.owner is not None
    _queue(game, point, own_abilities(game, at.owner, at.weapon), at, at.owner.uid)


def _fire_surroundings(game: Game, point: TriggerPoint, at: Situation) -> None:
    _queue(game, point, surroundings(game), at, 0)


def fire(game: Game, point: TriggerPoint, at: Situation) -> None:
    """Something happened to one fighter."""
    _fire_own(game, point, at)
    if isinstance(at.owner, Hero):
        _fire_surroundings(game, point, at)


def fire_for_all(game: Game, point: TriggerPoint) -> None:
    """Something happened to everyone."""
    everyone: list[Hero | Foe] = [*game.standing, *game.foes]
    for fighter in everyone:
        _fire_own(game, point, Situation(fighter))
    _fire_surroundings(game, point, Situation(game.lead_hero))
