"""The station of the day, which is the same for everyone (R1).

Its rooms are dealt by their distance from the airlock, from the day's seed alone, so nothing that a player rolls or
chooses can change them.
"""

from engine.dice import Dice
from engine.game import Game
from engine.state import Expedition


def station_dice(game: Game, subject: str) -> Dice:
    return Dice(game.state.station_seed, 0, subject)


def way_back(trip: Expedition, at: int) -> list[int]:
    """This room and those between it and the airlock, nearest first."""
    found = []
    while at:
        found.append(at)
        at = trip.nodes[at].parent
    return found


def distance(game: Game) -> int:
    """Of the party's room from the airlock."""
    return len(way_back(game.trip, game.trip.at))


def holds_sphere(game: Game, room: str, chance: int) -> bool:
    """Each door's roll is the day's, and the chance is the player's own. A door that a friend has opened hides what it
    hid from them, unless the card has promised the Sphere."""
    copied, steps = game.state.copied, distance(game)
    if copied and steps < len(copied.way) and copied.way[steps].opened == room and chance < 100:
        return steps in copied.spheres
    return station_dice(game, f"sphere behind {room}").below(100) < chance
