"""Sharing out the loot of an expedition (H2)."""

from engine.events import LootSplit
from engine.game import Game, who
from engine.state import Vote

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
    """The even split, then for each hero a double share, then for each the whole pot."""
    uids = [hero.uid for hero in game.living if hero.uid in game.state.sharers]
    weightings = [dict.fromkeys(uids, 1)]
    weightings += [{uid: 1 + (uid == favoured) for uid in uids} for favoured in uids]
    weightings += [{uid: int(uid == favoured) for uid in uids} for favoured in uids]
    return list(dict.fromkeys(_by_weight(game.state.pot, weights) for weights in weightings)) if uids else []


def begin(game: Game, loot: int) -> None:
    state = game.state
    state.pot, state.sharers = loot, [hero.uid for hero in game.living]
    splits = proposals(game)
    if loot and len(splits) > 1:
        state.vote = Vote("split", splits=splits[:1])
    elif loot:
        pay(game, splits[0])


def pay(game: Game, shares: Shares) -> None:
    """Someone who has left the table since still gets their share."""
    heroes = {player.hero.uid: player.hero for player in game.state.players.values() if player.hero}
    for uid, points in shares:
        heroes[uid].points += points
    game.state.pot, game.state.sharers = 0, []
    game.emit(LootSplit([(who(heroes[uid]), points) for uid, points in shares]))
