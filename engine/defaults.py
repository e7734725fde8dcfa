"""What is done for a player who does not answer."""

from engine import actions as act
from engine import legal
from engine.combat import attacks, moves
from engine.game import Game
from engine.rules import using


def cautious_action(game: Game, seats: tuple[int, ...], *, attack: bool = True) -> act.PlayerAction | None:
    """What is done for an absent player: save a life, else fight on from where they stand, and spend nothing else.
    None where the choice can simply pass to someone else."""
    offered = [offer.action for offer in legal.shared(game) if offer.seats[0] in seats]
    for action in offered:
        if isinstance(action, act.Use) and using.rescues(game, action):
            return action
        if isinstance(action, act.Succumb):
            blasts = [a for a in offered if isinstance(a, act.Sacrifice) and a.hero == action.hero and game.fight]
            return blasts[0] if blasts else action
    strikes = [action for action in offered if isinstance(action, act.Attack) and not _is_futile(game, action)]
    if attack and strikes:
        return max(strikes, key=lambda strike: _steadiness(game, strike))
    return next((action for action in offered if isinstance(action, act.GiveUp | act.Pass)), None)


def _is_futile(game: Game, attack: act.Attack) -> bool:
    return moves.is_futile(game, game.hero(attack.hero), game.foe(attack.target))


def _steadiness(game: Game, attack: act.Attack) -> tuple[bool, int]:
    hero, foe = game.hero(attack.hero), game.foe(attack.target)
    stays = not game.engaged_with(hero) if attacks.is_shot(attack.mode) else hero.uid in foe.engaged
    return stays, attacks.forecast(game, hero, foe, attack.mode).dice
