"""Who rolls for an approach to the open scene, and who helps (C7, G3)."""

from collections.abc import Sequence
from typing import NamedTuple

from engine import actions as act
from engine.content.scenes import Check
from engine.dice import chance_of
from engine.expedition import checks
from engine.game import Game
from engine.rules.conditions import holds
from engine.rules.queries import once_per_state
from engine.situation import Situation
from engine.state import Hero, OpenScene

MOST_HELPERS = 2
IMPROVISED_NEEDS = 2
Approach = act.Attempt | act.Improvise


class Team(NamedTuple):
    hero: Hero
    helpers: tuple[Hero, ...] = ()
    terms: checks.Terms | None = None
    """None if the approach needs no roll."""

    @property
    def chance(self) -> float:
        return chance_of(max(0, self.terms.dice), self.terms.needs, self.terms.threshold) if self.terms else 1


def opened(game: Game) -> OpenScene:
    scene = game.trip.scene
    assert scene is not None
    return scene


def eligible(game: Game, approach: Approach, heroes: Sequence[Hero]) -> list[Hero]:
    """Those of these heroes for whom its condition holds."""
    when = game.scene(opened(game).path).options[approach.option].when if isinstance(approach, act.Attempt) else None
    return [hero for hero in heroes if holds(game, when, Situation(hero))]


def form(game: Game, approach: Approach, backers: Sequence[Hero], further: int = 0) -> Team | None:
    """The backer with the best chance rolls, and the healthiest of the others help. The team may still lack the dice.
    `further` looks so many rungs up the ladder."""
    scene = opened(game)
    if isinstance(approach, act.Improvise):
        check, step = Check(attribute=approach.attribute, needs=IMPROVISED_NEEDS), 0
    elif own := game.scene(scene.path).options[approach.option].check:
        check, step = own, scene.ladder.get(approach.option, 0) + further
    else:
        return next(map(Team, eligible(game, approach, backers)), None)
    able = [hero for hero in backers if hero.attributes[check.attribute]]
    able.sort(key=lambda hero: hero.wounds - hero.max_wounds)

    def led_by(hero: Hero) -> Team:
        helpers = tuple(other for other in able if other is not hero)[:MOST_HELPERS]
        return Team(hero, helpers, checks.terms(game, hero, check, step, len(helpers)))

    teams = map(led_by, eligible(game, approach, backers))
    return max(teams, key=lambda team: (team.chance, team.terms and team.terms.dice), default=None)


@once_per_state
def of_everyone(game: Game, approach: Approach, further: int) -> Team | None:
    """The best that the party could do."""
    return form(game, approach, game.standing, further)


def is_possible(game: Game, approach: Approach, further: int = 0) -> bool:
    team = of_everyone(game, approach, further)
    return team is not None and team.chance > 0
