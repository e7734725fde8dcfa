"""Sharing out the loot of an expedition (H2)."""

from engine.events import LootSplit
from engine.game import Game, who
from engine.state import Expedition, Vote
from engine.table import heroes

Shares = tuple[tuple[int, int], ...]
"""(hero, points), adding up to the pot."""


def _by_weight(pot: int, weights: dict[int, int]) -> Shares:
    total = sum(weights.values())
    shares = {uid: pot * weight // total for uid, weight in weights.items()}
    # What does not divide goes out a point at a time, in marching order.
    for uid in [uid for uid, weight in weights.items() if weight][: pot - sum(shares.values())]:
        shares[uid] += 1
    return tuple(shares.items())


def proposals(game: Game) -> list[Shares]:
    """First by the rooms that each took part in; then evenly; then for each hero a double share, and the whole pot."""
    state = game.state
    fair = {uid: state.share_weights.get(uid, 1) for uid in state.sharers}
    weightings = [fair, dict.fromkeys(fair, 1)]
    weightings += [{uid: 1 + (uid == favoured) for uid in fair} for favoured in fair]
    weightings += [{uid: int(uid == favoured) for uid in fair} for favoured in fair]
    return list(dict.fromkeys(_by_weight(state.pot, weights) for weights in weightings)) if fair else []


def _rooms_by_seat(game: Game, trip: Expedition) -> dict[int, int]:
    """In the order in which they first took part, which no leaving or joining changes."""
    rooms = {seat: len(rooms) for seat, rooms in trip.took_part.items() if rooms}
    return rooms or {hero.seat: 1 for hero in game.living}


def forecast(game: Game) -> dict[int, int]:
    """What each seat would be paid by default, if the party were home now."""
    return dict(_by_weight(game.trip.loot, _rooms_by_seat(game, game.trip)))


def begin(game: Game, trip: Expedition) -> None:
    """The share of a hero who has died, or gone home, goes to their player's next hero, who comes now to take it."""
    state = game.state
    if not trip.loot:
        return
    state.share_weights = {
        (state.players[seat].hero or heroes.roll(game, seat)).uid: rooms
        for seat, rooms in _rooms_by_seat(game, trip).items()
    }
    state.pot, state.sharers = trip.loot, list(state.share_weights)
    splits = proposals(game)
    # With less than a point each there is nothing to vote on.
    if len(splits) > 1 and state.pot >= len(state.sharers):
        state.vote = Vote("split", splits=splits[:1])
    else:
        pay_by_default(game)


def pay_by_default(game: Game) -> None:
    game.state.vote = None
    pay(game, proposals(game)[0])


def pay(game: Game, shares: Shares) -> None:
    """Someone who has left the table since still gets their share."""
    paid = {player.hero.uid: player.hero for player in game.state.players.values() if player.hero}
    for uid, points in shares:
        paid[uid].points += points
    game.state.pot, game.state.sharers, game.state.share_weights = 0, [], {}
    game.emit(LootSplit([(who(paid[uid]), points) for uid, points in shares]))
