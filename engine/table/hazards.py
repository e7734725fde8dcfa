"""Hazard levels: which are open at a table, and what opens the next (R2)."""

from collections.abc import Iterable

from engine.events import HazardOpened
from engine.game import Game


def highest(game: Game) -> int:
    """A table plays any level that its host has opened."""
    host = game.state.players.get(game.state.host or 0)
    return min(host.opened, len(game.content.station.hazards)) if host else 0


def chosen(game: Game) -> int:
    return min(game.state.hazard, highest(game))


def open_next(game: Game, seats: Iterable[int]) -> None:
    """For those who have taken the Sphere."""
    level = min(game.trip.hazard + 1, len(game.content.station.hazards))
    if players := [player for seat in seats if (player := game.state.players[seat]).opened < level]:
        for player in players:
            player.opened = level
        game.emit(HazardOpened(level))
