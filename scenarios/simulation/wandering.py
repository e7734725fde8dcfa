"""The way through a linked story. Its player tries what is new, and so gets out of any loop that has an exit."""

from random import Random

from engine import actions as act
from engine import view
from engine.actions import Action
from engine.expedition import teams
from engine.game import Game
from engine.table import deciding
from scenarios.simulation.marks import marks_worth

GIVING_UP = 0.01
"""The chance of going home from a scene with nothing new in it. Conditions may have locked every way out."""
NOVELTY = 5.0
TASTE = 1.5
"""The spread of the noise in a choice, which players make for the story's sake more than for its marks."""


def _is_new(game: Game, action: Action) -> bool:
    path, trip = teams.opened(game).path, game.trip
    if isinstance(action, act.Attempt):
        return f"{path}.options.{action.option}" not in trip.done
    return isinstance(action, act.WalkOn) and path not in trip.approaches


def gives_up(game: Game, actions: list[Action], rng: Random) -> bool:
    if [deciding.GO_HOME] in game.state.picks.values():
        return True
    return not (game.state.picks or any(_is_new(game, it) for it in actions)) and rng.random() < GIVING_UP


def choose(game: Game, actions: list[Action], rng: Random, *, by_odds: bool = False) -> Action:
    """A party follows whoever has picked first. With `by_odds` the marks count for nothing."""
    lead, sides = game.lead_hero, deciding.sides_of(game, game.state.picks)
    assert lead is not None
    if gives_up(game, actions, rng):
        return deciding.GO_HOME

    def score(action: Action) -> tuple[bool, float]:
        pick: act.WayPick
        if isinstance(action, act.Attempt):
            pick = act.Attempt(0, action.option, action.target)
            team, stakes = teams.of_everyone(game, pick), view.option_stakes(game, action.option)
            chance = team.chance if team else 0
            worth = chance * marks_worth(game, lead, stakes.success)
            worth += (1 - chance) * marks_worth(game, lead, stakes.failure)
            worth = NOVELTY * (chance - 0.5) if by_odds else worth
        else:
            # Whoever walks on has given up the scene's options.
            pick, worth = act.WalkOn(), marks_worth(game, lead, view.bypass_stakes(game)) - TASTE
        return pick in sides, worth + NOVELTY * _is_new(game, action) + rng.gauss(0, TASTE)

    return max((it for it in actions if isinstance(it, act.Attempt | act.WalkOn)), key=score)
