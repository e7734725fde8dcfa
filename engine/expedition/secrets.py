"""What one player knows and the others do not: what Пси senses (G6), and what a hero has pocketed (G8)."""

from engine.events import Pocketed, Sensed
from engine.expedition import doors, teams
from engine.game import Game, who
from engine.phases import Phase
from engine.state import Hero

POCKET_SHARE = 2
"""A pocket holds this part of an ordinary find."""


def sensitive(game: Game) -> list[Hero]:
    return [hero for hero in game.standing if hero.attributes["psi"]]


def untold(game: Game) -> list[str]:
    """What the sensitive know and have not passed on: the open scene's path, or the rooms behind unread doors."""
    trip = game.trip
    if not (game.state.is_party and sensitive(game)):
        return []
    if trip.scene:
        found = [trip.scene.path] if game.scene(trip.scene.path).sense else []
    elif game.state.phase == Phase.DOORS and trip.furnished:
        found = [room for room in trip.node.doors if not doors.is_read(game, room)]
    else:
        found = []
    return [it for it in found if it not in trip.passed_on]


def pass_on(game: Game, hero: Hero) -> None:
    trip = game.trip
    trip.passed_on += untold(game)
    game.emit(Sensed(who(hero), f"{trip.scene.path}.sense" if trip.scene else None))


def has_pickings(game: Game) -> bool:
    """Whether the open scene is one in which heroes can pocket something."""
    return game.state.phase == Phase.ROOM and game.state.is_party


def pocket_worth(game: Game) -> int:
    return max(1, game.tuning.salvage[game.tier - 1] // POCKET_SHARE)


def pocket_dice(hero: Hero) -> int:
    """Bare Контроль, since a spent bonus would show on the card."""
    return max(1, hero.attributes["control"])


def pocket(game: Game, hero: Hero) -> None:
    trip = game.trip
    teams.opened(game).pocketed.append(hero.uid)
    roll = game.side_dice(f"pocket {hero.uid} {game.state.totals.started} {trip.depth}").roll(pocket_dice(hero))
    if roll.successes:
        trip.pockets[hero.uid] = trip.pockets.get(hero.uid, 0) + pocket_worth(game)
        game.emit(Pocketed(who(hero), roll, pocket_worth(game), audience=hero.seat))
    else:
        game.emit(Pocketed(who(hero), roll, 0))
