"""A rehearsal: a table of one expedition, like the day's, that begins at any scene of its scenario."""

from engine import actions as act
from engine.content.scenes import LAST
from engine.expedition import travel
from engine.game import Game
from engine.state import Daily, Pushed
from engine.table import daily, seats


def begin(game: Game, action: act.BeginRehearsal) -> None:
    state = game.state
    state.daily, state.station_seed, state.taught = Daily(0, scored=False), state.seed, [*action.taught]
    state.next_scenario, state.memories = action.scenario, action.memories.copy()
    seats.join(game, daily.SEAT)
    travel.depart(game)
    trip, (kind, _, key) = game.trip, action.start.partition(".")
    if trip.link:
        trip.link = action.start if kind in ("scenes", "epilogues") else LAST if kind == "finale" else trip.link
    elif kind == "rooms":
        trip.heading, trip.layers = key, [[key]]
    elif kind == "beats":
        state.queue.append(Pushed("beat", key))
    elif kind in ("finale", "epilogues"):
        trip.sphere_override = 100
