"""The way to the Sphere, as a row of cells that a player can take in at a glance.

A room fills one cell. So does as much of the Sphere's chance as a rest costs, so that every rest empties one. The
story's checks stand between the cells, after the rooms that they follow.
"""

from typing import Literal

from engine.game import Game
from engine.rules import story, tallies

Cell = Literal["behind", "ahead", "check", "passed", "failed"]

CELLS_OF_CHANCE = 3
"""These come after the rooms in which the Sphere cannot be, and fill only once it can."""
MOST_CELLS = 14


def cells(game: Game) -> list[Cell]:
    trip, chance = game.trip, tallies.sphere_chance(game)
    safe_rooms = min(tallies.rooms_without_sphere(game), MOST_CELLS - CELLS_OF_CHANCE)
    length = safe_rooms + CELLS_OF_CHANCE
    most = length - 1 if chance else safe_rooms + 1
    lead = trip.sphere_bonus // max(1, game.tuning.rest_sphere_cost)
    # Luck beyond the last cell would hide a rest, so the one taken here comes off what was shown.
    rest = int(trip.node.rested and game.tuning.rest_sphere_cost > 0)
    filled = length if chance == 100 else max(0, min(most - rest, trip.depth + lead))
    placed: list[tuple[int, Cell]] = [(n, "behind" if n <= filled else "ahead") for n in range(1, length + 1)]
    for room, cell in _checks(game):
        # A check that is still to come stays in front of the party, and one that is behind it stays behind.
        placed.append((max(filled, min(length - 1, room + lead)) if cell == "check" else min(room, filled), cell))
    return [cell for _, cell in sorted(placed, key=lambda it: it[0])]


def _checks(game: Game) -> list[tuple[int, Cell]]:
    """Each with the room that it follows. A choice has no result, so it is not on the track."""
    trip, beats, found = game.trip, game.scenario.beats, list[tuple[int, Cell]]()
    for step in game.scenario.steps:
        met = [key for key in step if story.has_met(trip, key)]
        if not all(beats[key].choice for key in met or step):
            cell: Cell = "check" if not met else "passed" if trip.story[met[0]] else "failed"
            found.append((min(beats[key].depth for key in step), cell))
    return found
