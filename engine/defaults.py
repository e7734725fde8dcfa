"""What is done for a player who alone is asked something, and does not answer."""

from engine import actions as act
from engine import legal
from engine.game import Game
from engine.rules import using


def cautious_action(game: Game, seats: tuple[int, ...]) -> act.PlayerAction | None:
    """It saves a life if it can, and spends nothing else."""
    offered = [offer.action for offer in legal.shared(game) if set(offer.seats) & set(seats)]
    for action in offered:
        if isinstance(action, act.Use) and using.rescues(game, action):
            return action
        if isinstance(action, act.Succumb):
            blasts = [a for a in offered if isinstance(a, act.Sacrifice) and a.hero == action.hero and game.fight]
            return blasts[0] if blasts else action
    return next((action for action in offered if isinstance(action, act.GiveUp)), None)
