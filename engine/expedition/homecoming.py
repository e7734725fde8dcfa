"""The way back (S6)."""

from engine.expedition import layout, scenes
from engine.game import Game
from engine.state import Expedition


def turn_back(game: Game) -> None:
    trip = game.trip
    trip.returning, trip.scene, trip.place, trip.stage, trip.heading = True, None, None, None, None
    trip.beat_due, trip.turned_at = False, trip.at


def blocked_passages(trip: Expedition) -> list[int]:
    """The rooms on the way to the airlock whose passage back is blocked, nearest first."""
    return [at for at in layout.way_back(trip, trip.at) if trip.nodes[at].blocked]


def meet_obstacle(game: Game) -> None:
    trip = game.trip
    # However the scene goes, the party ends up on the far side: a blocked way is never a dead end.
    trip.at = trip.nodes[blocked_passages(trip)[0]].parent
    met = [key for key in game.pieces.obstacles if f"obstacles.{key}" not in trip.fired]
    path = f"obstacles.{game.dice.pick(met or list(game.pieces.obstacles))}"
    trip.fired.append(path)
    scenes.open_scene(game, "obstacle", path)
