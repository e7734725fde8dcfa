"""The open wait: who has picked, what the table may know of it, and what one player has picked."""

from typing import NamedTuple

from engine import actions as act
from engine.events import Side, Who
from engine.expedition import scenes, teams
from engine.game import Game, who
from engine.table import deciding, pace, picking
from engine.view.chances import Odds, odds, team_odds


class TeamView(NamedTuple):
    hero: Who
    helpers: tuple[Who, ...]
    odds: Odds | None


class SideView(NamedTuple):
    side: Side
    team: TeamView | None
    """For an approach with a roll, as it would be tried now. None if its backers have nobody to roll."""
    is_rolled: bool
    needs_majority: bool


class WaitView(NamedTuple):
    picked: tuple[int, ...]
    sides: list[SideView]
    """Outside a fight. A pocket is among those who stand aside."""
    is_vote: bool
    is_last_call: bool
    is_for_rescuers: bool


def _team_view(team: teams.Team | None) -> TeamView | None:
    return TeamView(who(team.hero), tuple(map(who, team.helpers)), team_odds(team)) if team and team.terms else None


def best_team(game: Game, approach: act.Attempt) -> TeamView | None:
    """The hero who is best at it alone, or the whole party if nobody has the dice alone."""
    alone = [team for hero in game.standing if (team := teams.form(game, approach, [hero])) and team.chance]
    return _team_view(max(alone, key=lambda team: team.chance, default=teams.of_everyone(game, approach)))


def best_teams(game: Game) -> dict[act.Attempt, TeamView | None]:
    return {approach: best_team(game, approach) for approach in scenes.approaches(game)}


def _side_view(game: Game, pick: act.WayPick, seats: list[int]) -> SideView:
    team = teams.form(game, pick, deciding.backers(game, seats)) if isinstance(pick, act.Attempt) else None
    is_rolled, needs_majority = deciding.is_rolled(game, pick), deciding.needs_majority(game, pick)
    shown = _team_view(team)
    if isinstance(pick, act.Declare) and (alone := odds(game, pick)):
        shown = TeamView(who(game.hero(pick.hero)), (), alone)
    return SideView(deciding.side(game, pick, seats), shown, is_rolled, needs_majority)


def side_with(game: Game, seat: int, pick: act.WayPick) -> SideView:
    """The side that this player would be on, were they to pick this."""
    sides = deciding.sides_of(game, game.state.picks | {seat: [pick]})
    return next(_side_view(game, it, seats) for it, seats in sides.items() if seat in seats)


def wait_view(game: Game) -> WaitView:
    state, fight = game.state, game.fight
    sides = [_side_view(game, *it) for it in deciding.sides_of(game, state.picks).items()]
    picked = tuple(seat for seat in state.seats if picking.has_picked(game, seat))
    is_vote = state.expedition is not None and deciding.is_vote(game)
    return WaitView(picked, sides, is_vote, pace.last_call(game) is not None, bool(fight and fight.rescuers))
