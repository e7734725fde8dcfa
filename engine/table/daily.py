"""The station of the day: a table of one expedition, dealt from the day's seed (R1) or as a friend's was (R8)."""

from engine import actions as act
from engine.content import Content
from engine.dice import Dice
from engine.expedition import copying, travel
from engine.game import Game
from engine.state import Daily
from engine.table import seats

SEAT = 1


def plan(content: Content, day: int) -> tuple[str, str | None]:
    """The scenario and the twist. They go in turn, so that no day repeats the one before."""
    scenarios, twists = content.for_the_day, list(content.station.twists)
    return scenarios[day % len(scenarios)], twists[day % len(twists)] if twists else None


def begin(game: Game, action: act.BeginDaily) -> None:
    state, copied = game.state, action.layout
    state.daily = Daily(action.day, action.scored, action.link)
    state.station_seed, state.taught = action.seed, [*action.taught]
    game.dice = Dice(action.seed, 0, "departure")
    seats.join(game, SEAT)
    if copied:
        state.next_scenario, state.memories = copied.scenario, copied.memories.copy()
        travel.depart(game, copied.hazard)
        copying.lay_out(game, copied)
        # Remains are found on the way to a room's doors, so they must lie short of the Sphere.
        state.remains = action.remains
        game.trip.remains_at = max(1, min([action.remains_at, *copied.spheres]))
    else:
        state.next_scenario, twist = plan(game.content, action.day)
        travel.depart(game, twists=(f"twists.{twist}",) if twist else ())
    game.roll_for(action)
