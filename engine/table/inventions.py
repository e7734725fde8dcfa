"""A GM's own pieces join the table's, where most stay until the next expedition, or while a hero carries them."""

from engine.actions import Refused
from engine.content.invented import INVENTED
from engine.content.station import Keepsakes
from engine.game import Game, read_keepsakes
from engine.migrations import StoredDataError
from engine.rules import carried
from engine.state import Pushed

MAX_INVENTED = 300_000
"""Characters of a table's own pieces, about 600 inventions. The whole state is stored at every action."""
ROOMS_KEPT = 10


def bring(game: Game, pieces: str) -> None:
    try:
        brought = read_keepsakes(pieces)
    except StoredDataError:
        raise Refused("out_of_range") from None
    if not _fits(game, brought):
        raise Refused("gone")
    new = {(kind, key): piece for kind, each in brought.invented.items() for key, piece in each.items()}
    kept = carried.kept_in(game.state)
    if game.state.expedition:
        _leave_rooms_behind(game, kept)
    # An id stands for one version of a piece, so one that is in play stays as it is.
    game.state.keepsakes = carried.dump(new | kept)
    if len(game.state.keepsakes) > MAX_INVENTED:
        raise Refused("too_many_inventions")
    game.gather_pieces()


def _leave_rooms_behind(game: Game, kept: carried.Pieces) -> None:
    """Otherwise every move of a long evening would carry them all. Only a rest can still happen in one."""
    trip = game.trip
    near: set[str | None] = {entry.key for entry in game.state.queue if isinstance(entry, Pushed)}
    near.update(node.room for node in (trip.node, *trip.nodes[-ROOMS_KEPT:]))
    far = {key for kind, key in kept if kind == "rooms" and key.startswith(INVENTED)} - near
    for node in trip.nodes:
        if node.room and node.room in far:
            node.safety = game.pieces.rooms[node.room].safety
            kept.pop(("rooms", node.room), None)


def _fits(game: Game, brought: Keepsakes) -> bool:
    """Any other id that names nothing is passed over by the rule that meets it."""
    return all(key in game.content.station.features for enemy in brought.enemies.values() for key in enemy.features)
