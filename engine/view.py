"""What the party may know. Screens and the simulator's sensible policy see enemies and odds only through here."""

from typing import Literal, NamedTuple

from engine import actions as act
from engine.combat import attacks, distance, turns
from engine.content import effects as fx
from engine.content.base import EnemyType
from engine.dice import botch_chance, chance_of
from engine.events import Who
from engine.expedition import scenes
from engine.game import Game, who
from engine.rules import damage
from engine.state import Foe


class EnemyCard(NamedTuple):
    """An enemy's kind, as far as it has been studied; None is not known."""

    wounds: int | None
    defence: int | None
    type: EnemyType | None
    melee: int | None
    ranged: int | None
    damage: tuple[str, ...] | None
    features: tuple[str, ...] | None


class FoeView(NamedTuple):
    who: Who
    health: Literal["unhurt", "hurt", "failing"]
    wounds: int | None
    max_wounds: int | None
    engaged: tuple[int, ...]
    statuses: tuple[str, ...]
    invulnerable: bool | None
    card: EnemyCard


class Odds(NamedTuple):
    dice: int
    success: float | None = None
    botch: float | None = None
    needs: int = 0
    threshold: int = 5


def enemy_card(game: Game, key: str) -> EnemyCard:
    enemy, known = game.find(f"enemies.{key}"), game.state.known.get(key, ())
    body, attack = "wounds" in known, "attack" in known
    return EnemyCard(
        enemy.wounds if body else None,
        enemy.defence if body else None,
        enemy.type if "type" in known else None,
        enemy.melee if attack else None,
        enemy.ranged if attack else None,
        enemy.damage if attack else None,
        enemy.features if "features" in known else None,
    )


def foe_view(game: Game, foe: Foe) -> FoeView:
    counted = game.knows(foe, "wounds")
    return FoeView(
        who(foe),
        "unhurt" if not foe.wounds else "failing" if 2 * foe.wounds >= foe.max_wounds else "hurt",
        foe.wounds if counted else None,
        foe.max_wounds if counted else None,
        tuple(foe.engaged),
        tuple(held.status for held in foe.statuses),
        damage.invulnerable(game, foe) if game.knows(foe, "features") else None,
        enemy_card(game, foe.enemy),
    )


def foes(game: Game) -> list[FoeView]:
    return [foe_view(game, foe) for foe in game.foes]


def senses_danger(game: Game, room: str) -> bool:
    """Пси feels a fight waiting behind a door."""
    fights = any(isinstance(effect, fx.Spawn | fx.Ambush) for effect in game.pieces.rooms[room].enter)
    return fights and any(hero.attributes["psi"] for hero in game.standing)


def _check(dice: int, needs: int, threshold: int) -> Odds:
    return Odds(dice, chance_of(dice, needs, threshold), botch_chance(dice, threshold), needs, threshold)


def odds(game: Game, action: act.Action) -> Odds | None:
    """For a legal action. An attack gives its dice, and a chance only if it must break away first."""
    if not isinstance(action, act.HeroAction):
        return None
    hero = game.hero(action.hero)
    match action:
        case act.Attempt():
            terms = scenes.option_terms(game, hero, action.option)
            return _check(terms.dice, terms.needs, terms.threshold) if terms else None
        case act.RollCalled():
            called = scenes.called_terms(game)
            return _check(called.dice, called.needs, called.threshold)
        case act.Attack():
            dice = attacks.forecast(game, hero, game.foe(action.target), action.mode)
            breaks = attacks.is_shot(action.mode) and game.engaged_with(hero)
            first = odds(game, act.BreakAway(hero.uid)) if breaks else None
            return Odds(dice.dice, first.success if first else None, threshold=dice.threshold)
        case act.BreakAway():
            dice = distance.escape_pool(game, hero)
            return _check(dice.dice, distance.break_needs(game, hero), dice.threshold)
        case act.Flee():
            return Odds(distance.escape_pool(game, hero).dice, _flight(game, action))
        case act.Study() | act.TryRemedy():
            pool_of = turns.study_pool if isinstance(action, act.Study) else turns.remedy_pool
            dice = pool_of(game, hero, game.foe(action.target))
            return _check(dice.dice, 1, dice.threshold)
    return None


def _flight(game: Game, action: act.Flee) -> float:
    hero = game.hero(action.hero)
    first, needs = distance.escape_pool(game, hero), distance.break_needs(game, hero)
    with attacks.standing_with(game, hero, []):
        second = distance.escape_pool(game, hero)
    away = chance_of(second.dice, 1, second.threshold)
    if not needs:
        return away
    surplus = chance_of(first.dice, needs + 1, first.threshold)
    return surplus + (chance_of(first.dice, needs, first.threshold) - surplus) * away
