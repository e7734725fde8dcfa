"""Sharing out the loot of an expedition (H2)."""

from engine.events import LootSplit
from engine.game import Game, who
from engine.state import Expedition, Vote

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


def begin(game: Game, trip: Expedition) -> None:
    state = game.state
    rooms = {
        hero.uid: len(trip.took_part[seat])
        for seat in dict.fromkeys([*state.seats, *state.players])
        if (hero := state.players[seat].hero) and trip.took_part.get(seat)
    }
    state.share_weights = rooms or {hero.uid: 1 for hero in game.living}
    state.pot, state.sharers = trip.loot, list(state.share_weights)
    splits = proposals(game)
    # With less than a point each there is nothing to vote on.
    if len(splits) > 1 and state.pot >= len(state.sharers):
        state.vote = Vote("split", splits=splits[:1])
    elif state.pot:
        pay(game, splits[0])


def pay(game: Game, shares: Shares) -> None:
    """Someone who has left the table since still gets their share."""
    heroes = {player.hero.uid: player.hero for player in game.state.players.values() if player.hero}
    for uid, points in shares:
        heroes[uid].points += points
    game.state.pot, game.state.sharers, game.state.share_weights = 0, [], {}
    game.emit(LootSplit([(who(heroes[uid]), points) for uid, points in shares]))
