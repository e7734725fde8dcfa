"""The station of the day: a table of one expedition, dealt from the day's seed (R1)."""

from engine import actions as act
from engine.content import Content
from engine.dice import Dice
from engine.expedition import travel
from engine.game import Game
from engine.state import Daily
from engine.table import seats

SEAT = 1


def plan(content: Content, day: int) -> tuple[str, str | None]:
    """The scenario and the twist. They go in turn, so that no day repeats the one before."""
    scenarios, twists = content.drawable, list(content.station.twists)
    return scenarios[day % len(scenarios)], twists[day % len(twists)] if twists else None


def begin(game: Game, action: act.BeginDaily) -> None:
    state = game.state
    state.daily, state.station_seed, state.taught = Daily(action.day, action.scored), action.seed, [*action.taught]
    state.next_scenario, twist = plan(game.content, action.day)
    game.dice = Dice(action.seed, 0, "departure")
    seats.join(game, SEAT)
    travel.depart(game, twists=(f"twists.{twist}",) if twist else ())
    game.roll_for(action)
