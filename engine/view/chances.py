"""The odds of an action, as far as the party can know them."""

from functools import lru_cache

from msgspec import Struct

from engine import actions as act
from engine.combat import attacks, distance, turns
from engine.dice import USUAL_THRESHOLD, botch_chance, chance_of
from engine.expedition import scenes, secrets, teams
from engine.game import Game
from engine.rules import declaring
from engine.rules.queries import once_per_state


class Odds(Struct, frozen=True):
    dice: int
    success: float | None = None
    botch: float | None = None
    needs: int = 0
    threshold: int = 5


@lru_cache(maxsize=256)
def check_odds(dice: int, needs: int, threshold: int) -> Odds:
    return Odds(dice, chance_of(dice, needs, threshold), botch_chance(dice, threshold), needs, threshold)


def team_odds(team: teams.Team | None) -> Odds | None:
    terms = team and team.terms
    return check_odds(max(0, terms.dice), terms.needs, terms.threshold) if terms else None


@once_per_state
def odds(game: Game, action: act.Action) -> Odds | None:
    """For a legal action, with no help. An attack gives its dice, and a chance only if it must break away first."""
    if not isinstance(action, act.HeroAction):
        return None
    hero = game.hero(action.hero)
    match action:
        case act.Attempt():
            return team_odds(teams.form(game, action, [hero]))
        case act.Declare():
            dice = declaring.idea_pool(game, hero, action.attribute)
            return check_odds(dice.dice, declaring.needs(hero, action.attribute), dice.threshold)
        case act.Pocket():
            return check_odds(secrets.pocket_dice(hero), 1, USUAL_THRESHOLD)
        case act.RollCalled():
            called = scenes.called_terms(game)
            return check_odds(called.dice, called.needs, called.threshold)
        case act.Attack():
            dice = attacks.forecast(game, hero, game.foe(action.target), action.mode)
            breaks = attacks.is_shot(action.mode) and game.engaged_with(hero)
            first = odds(game, act.BreakAway(hero.uid)) if breaks else None
            return Odds(dice.dice, first.success if first else None, threshold=dice.threshold)
        case act.BreakAway():
            dice = distance.escape_pool(game, hero)
            return check_odds(dice.dice, distance.break_needs(game, hero), dice.threshold)
        case act.Flee():
            return Odds(distance.escape_pool(game, hero).dice, _flight(game, action))
        case act.Study() | act.TryRemedy():
            pool_of = turns.study_pool if isinstance(action, act.Study) else turns.remedy_pool
            dice = pool_of(game, hero, game.foe(action.target))
            return check_odds(dice.dice, 1, dice.threshold)
    return None


def _flight(game: Game, action: act.Flee) -> float:
    hero = game.hero(action.hero)
    first, needs = distance.escape_pool(game, hero), distance.break_needs(game, hero)
    second = attacks.supposing_melee(game, hero, None, lambda: distance.escape_pool(game, hero))
    away = chance_of(second.dice, 1, second.threshold)
    if not needs:
        return away
    surplus = chance_of(first.dice, needs + 1, first.threshold)
    return surplus + (chance_of(first.dice, needs, first.threshold) - surplus) * away
