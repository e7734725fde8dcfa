"""Recording the station that an expedition is dealt, and dealing it again to a friend (R8). Neither rolls a die."""

from collections.abc import Iterable

from engine.content.invented import IMPROVISED
from engine.expedition import layout
from engine.game import Game
from engine.rules import story
from engine.terms import Fork, Layout


def _fork(game: Game, rooms: Iterable[str], opened: str | None = None) -> Fork:
    """Without a GM's inventions, which stay at their table."""
    trip, known = game.trip, game.content.pieces(game.scenario_id).rooms
    doors = {room: trip.door_secrecy.get(room, 0) for room in rooms if room in known}
    return Fork(doors, tuple(room for room in doors if room in trip.prowled), opened if opened in doors else None)


def note_door(game: Game, key: str) -> None:
    """Before the party goes through it. After a retreat the way that was given up is dropped, but not its door."""
    if game.state.daily or game.trip.scenario == IMPROVISED:
        return  # Neither can be sent to a friend.
    trip, step = game.trip, layout.distance(game)
    fork = _fork(game, trip.node.doors if key in trip.node.doors else [key], key)
    if step < len(trip.way) and key in (first := trip.way[step]).doors:
        fork = Fork(first.doors, first.prowled, key)
    trip.way[step:] = [fork]


def record(game: Game) -> Layout | None:
    """As the expedition ends. The station of the day is kept secret, and a friend plays alone."""
    trip, enemies = game.trip, game.content.pieces(game.scenario_id).enemies
    spheres = [] if trip.link else [trip.nodes[at].sphere for at in reversed(layout.way_back(trip, trip.depth))]
    # An expedition that began under an earlier release has no record of its first doors.
    if game.state.daily or len(spheres) != len(trip.way) or game.scenario.party_at_least > 1:
        return None
    steps = [(fork, sphere) for fork, sphere in zip(trip.way, spheres, strict=True) if fork.opened in fork.doors]
    last = _fork(game, trip.nodes[-1].doors)
    return Layout(
        scenario=trip.scenario,
        hazard=trip.hazard,
        way=[fork for fork, _ in steps] + ([last] if steps and last.doors else []),
        spheres=[step for step, (_, sphere) in enumerate(steps) if sphere],
        prowlers={room: enemy for room, enemy in trip.prowlers.items() if enemy in enemies},
        drawn=trip.drawn,
        memories={key: game.state.memories[key] for key, _ in story.remembered(game)},
        facts=trip.facts,
    )


def lay_out(game: Game, copied: Layout) -> None:
    """Right after the departure, in place of what that has dealt."""
    trip, game.state.copied = game.trip, copied
    trip.drawn, trip.prowlers = copied.drawn.copy(), copied.prowlers.copy()
    trip.facts |= copied.facts
    if copied.way:
        trip.heading, trip.layers = copied.way[0].opened, [list(fork.doors) for fork in copied.way]
        copy_signs(game, 0)


def copy_signs(game: Game, step: int) -> None:
    """Only as these doors are reached, since a room that was passed by may come again behind another door."""
    trip, copied = game.trip, game.state.copied
    if copied and step < len(copied.way):
        fork = copied.way[step]
        trip.door_secrecy |= fork.doors
        trip.prowled = [*(room for room in trip.prowled if room not in fork.doors), *fork.prowled]
