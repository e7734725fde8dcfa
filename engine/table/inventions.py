"""A GM's own pieces join the table's, where they stay until the next expedition, or while a hero carries them."""

from engine.actions import Refused
from engine.content.station import Keepsakes
from engine.game import Game, read_keepsakes
from engine.migrations import StoredDataError
from engine.rules import carried

MAX_INVENTED = 300_000
"""Characters of a table's own pieces, about 600 inventions. The whole state is stored at every action."""


def bring(game: Game, pieces: str) -> None:
    try:
        brought = read_keepsakes(pieces)
    except StoredDataError:
        raise Refused("out_of_range") from None
    if not _fits(game, brought):
        raise Refused("gone")
    new = {(kind, key): piece for kind, each in brought.invented.items() for key, piece in each.items()}
    # An id stands for one version of a piece, so one that is in play stays as it is.
    game.state.keepsakes = carried.dump(new | carried.kept_in(game.state))
    if len(game.state.keepsakes) > MAX_INVENTED:
        raise Refused("too_many_inventions")
    game.gather_pieces()


def _fits(game: Game, brought: Keepsakes) -> bool:
    """Any other id that names nothing is passed over by the rule that meets it."""
    return all(key in game.content.station.features for enemy in brought.enemies.values() for key in enemy.features)
