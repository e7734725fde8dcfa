"""Enemies, with only what the party has studied."""

from collections.abc import Container
from typing import Literal, NamedTuple

from engine.content.base import EnemyType, Stat
from engine.content.cast import Enemy
from engine.events import Who
from engine.game import Game, who
from engine.rules import damage
from engine.state import Foe
from engine.view.intents import IntentView, intent_view


class EnemyCard(NamedTuple):
    """An enemy's kind, as far as it has been studied; None is not known."""

    wounds: int | None
    defence: int | None
    type: EnemyType | None
    melee: int | None
    ranged: int | None
    damage: tuple[str, ...] | None
    features: tuple[str, ...] | None
    has_remedy: bool | None


class FoeView(NamedTuple):
    who: Who
    health: Literal["unhurt", "hurt", "failing"]
    wounds: int | None
    max_wounds: int | None
    engaged: tuple[int, ...]
    statuses: tuple[str, ...]
    invulnerable: bool | None
    card: EnemyCard
    intent: IntentView | None
    open_to: tuple[int, ...]
    """Heroes who have foiled its move, and hit it more easily."""


def enemy_card(game: Game, key: str) -> EnemyCard:
    return card_with(game.find(f"enemies.{key}"), game.state.known.get(key, ()))


def card_with(enemy: Enemy, known: Container[Stat]) -> EnemyCard:
    body, attack = "wounds" in known, "attack" in known
    return EnemyCard(
        enemy.wounds if body else None,
        enemy.defence if body else None,
        enemy.type if "type" in known else None,
        enemy.melee if attack else None,
        enemy.ranged if attack else None,
        enemy.damage if attack else None,
        enemy.features if "features" in known else None,
        enemy.remedy is not None if "features" in known else None,
    )


def foe_view(game: Game, foe: Foe) -> FoeView:
    known = game.state.known.get(foe.enemy, ())
    counted = "wounds" in known
    return FoeView(
        who(foe),
        "unhurt" if not foe.wounds else "failing" if 2 * foe.wounds >= foe.max_wounds else "hurt",
        foe.wounds if counted else None,
        foe.max_wounds if counted else None,
        tuple(foe.engaged),
        tuple([held.status for held in foe.statuses]),
        damage.seen_invulnerable(game, foe),
        card_with(game.enemy(foe), known),
        intent_view(game, foe),
        tuple(foe.open_to),
    )


def foes(game: Game) -> list[FoeView]:
    return [foe_view(game, foe) for foe in game.foes]
