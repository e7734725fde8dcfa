"""A scene, an ending, an enemy or an item shows its picture once an expedition."""

from engine.events import Pictured
from engine.game import Game


def show(game: Game, path: str, image: str | None) -> None:
    trip = game.state.expedition
    if image and trip and (key := f"{path}.image") not in trip.done:
        trip.done.append(key)
        game.emit(Pictured(key))
