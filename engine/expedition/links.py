"""Following the links of a linked story, and falling back along them (S16)."""

from engine.content.scenes import LAST
from engine.events import SceneOpened, SphereFound
from engine.expedition import homecoming, scenes, travel
from engine.game import Game
from engine.rules import effects
from engine.rules.triggers import fire_for_all
from engine.state import Node


def follow(game: Game) -> None:
    """Into the scene that the link names, or to the Sphere. A place is one room of the map, however often it is met."""
    trip, path = game.trip, game.trip.link
    key = None if path == LAST else path.removeprefix("scenes.")
    known = next((n for n, it in enumerate(trip.nodes) if (it.scene == key if key else it.sphere)), None)
    if known is None:
        trip.nodes.append(Node(None, trip.at, sphere=key is None, scene=key))
    trip.at, trip.place = known or trip.depth, None
    travel.arrive(game)
    if key is None:
        trip.stage = 0
        game.emit(SceneOpened("sphere"))
        game.emit(SphereFound(100))
        return
    scenes.open_scene(game, "scene", path)
    if known is None:
        fire_for_all(game, "room_enter")
        effects.drain(game)


def fall_back(game: Game) -> None:
    """A flight ends in the scene from which the party first came here. Behind the first scene lies the Hub."""
    trip = game.trip
    behind = trip.nodes[trip.node.parent]
    while behind.parent and not behind.scene:
        behind = trip.nodes[behind.parent]
    if behind.scene:
        trip.link = f"scenes.{behind.scene}"
    elif trip.at:
        homecoming.turn_back(game)
