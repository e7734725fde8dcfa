"""Who rolls for an approach to the open scene, and who helps (C7, G3)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine import actions as act
from engine.content.scenes import Option, Scene
from engine.dice import chance_of
from engine.expedition import checks
from engine.game import Game
from engine.rules.conditions import holds
from engine.rules.queries import once_per_state
from engine.situation import Situation
from engine.state import Hero, OpenScene

MOST_HELPERS = 2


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


def opened_scene(game: Game) -> Scene:
    return game.scene(opened(game).path)


def option_of(game: Game, approach: act.Attempt) -> Option:
    return opened_scene(game).options[approach.option]


def _eligible(game: Game, approach: act.Attempt, heroes: Sequence[Hero]) -> list[Hero]:
    """Those of these heroes for whom its condition holds."""
    when = option_of(game, approach).when
    return [hero for hero in heroes if holds(game, when, Situation(hero))]


def _candidates(game: Game, approach: act.Attempt, backers: Sequence[Hero], further: int) -> Iterator[Team]:
    """One team for each backer who could lead it. The healthiest of the others help. `further` looks so many rungs
    up the ladder."""
    if approach.target:
        backers = [hero for hero in game.standing if hero.uid == approach.target]
    if (check := option_of(game, approach).check) is None:
        yield from map(Team, _eligible(game, approach, backers)[:1])
        return
    step = opened(game).ladder.get(approach.option, 0) + further
    able = [hero for hero in backers if hero.attributes[check.attribute]]
    able.sort(key=lambda hero: hero.wounds - hero.max_wounds)
    for hero in _eligible(game, approach, backers):
        helpers = tuple(other for other in able if other is not hero)[:MOST_HELPERS]
        yield Team(hero, helpers, checks.terms(game, hero, check, step, len(helpers)))


def form(game: Game, approach: act.Attempt, backers: Sequence[Hero]) -> Team | None:
    """The backer with the best chance rolls. The team may still lack the dice."""
    teams = _candidates(game, approach, backers, 0)
    return max(teams, key=lambda team: (team.chance, team.terms and team.terms.dice), default=None)


@once_per_state
def of_everyone(game: Game, approach: act.Attempt) -> Team | None:
    """The best that the party could do."""
    return form(game, approach, game.standing)


def is_possible(game: Game, approach: act.Attempt, further: int = 0) -> bool:
    return any(team.chance for team in _candidates(game, approach, game.standing, further))
