"""A chart says what the map is asked to show. Its compartments are the part that fits on one sheet."""

from dataclasses import dataclass, replace

MAX_ROOMS = 65
MAX_DOORS = 4


@dataclass(frozen=True)
class ChartRoom:
    name: str
    parent: int
    doors: int = 0
    """This counts the doors that the party has not taken."""
    blocked: bool = False
    """This tells whether the passage to the parent is blocked."""
    rested: bool = False
    fights: int = 0
    deaths: int = 0
    sphere: bool = False


@dataclass(frozen=True)
class Chart:
    title: str
    subtitle: str
    rooms: list[ChartRoom]
    """Room 0 is the airlock; every other room's parent comes before it."""
    at: int
    legend: dict[str, str]
    """The legend has the words for party, door, blocked, rest, fight, death and sphere."""


@dataclass(frozen=True)
class Compartment:
    """A compartment is a room on the sheet. Its `room.parent` is a position in the list of compartments."""

    number: int | None
    """The number is None for the compartment that stands for all the rooms left off the sheet."""
    room: ChartRoom
    party: bool = False

    @property
    def marks(self) -> list[tuple[str, int]]:
        room = self.room
        counts = {
            "rest": int(room.rested),
            "fight": room.fights,
            "death": room.deaths,
            "sphere": int(room.sphere),
            "party": int(self.party),
        }
        return [(key, count) for key, count in counts.items() if count > 0]


def compartments(chart: Chart) -> list[Compartment]:
    """Returns every room, or on a huge station the airlock, the rooms nearest the party and one "+N" for the rest."""
    rooms = chart.rooms
    if not 0 <= chart.at < len(rooms):
        raise ValueError(f"the party is in room {chart.at}, but the chart has {len(rooms)} rooms")
    for number, room in enumerate(rooms[1:], 1):
        if not 0 <= room.parent < number:
            raise ValueError(f"room {number} has parent {room.parent}, which does not come before it")

    kept = set(range(len(rooms))) if len(rooms) <= MAX_ROOMS else {0, *_nearest(rooms, chart.at, MAX_ROOMS - 2)}
    shown: list[Compartment] = []
    position: dict[int, int] = {}
    fold: int | None = None
    for number, room in enumerate(rooms):
        if number in kept:
            parent = position[room.parent] if number else 0
            room = replace(
                room, parent=parent, doors=max(0, min(room.doors, MAX_DOORS)), blocked=room.blocked and number > 0
            )
            position[number] = len(shown)
            shown.append(Compartment(number, room, number == chart.at))
            continue
        if fold is None:
            fold = len(shown)
            # The fold goes where the way from the airlock to the party is cut, if it is.
            cut = any(rooms[other].parent not in kept for other in kept if other)
            rest = ChartRoom(f"+{len(rooms) - len(kept)}", 0 if cut else position[room.parent])
            shown.append(Compartment(None, rest))
        position[number] = fold
    return shown


def _nearest(rooms: list[ChartRoom], start: int, count: int) -> list[int]:
    neighbours: list[list[int]] = [[] for _ in rooms]
    for number, room in enumerate(rooms[1:], 1):
        neighbours[number].append(room.parent)
        neighbours[room.parent].append(number)
    found = [start]
    for number in found:
        found += [other for other in neighbours[number] if other not in found[:count]]
        if len(found) >= count:
            break
    return found[:count]
