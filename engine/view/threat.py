"""How a fight with one enemy would go for the party, from the averages of the dice. It leaves out items, actives,
announced moves and most features."""

from math import ceil
from typing import Literal, NamedTuple

from engine.combat import attacks, intents
from engine.content.cast import Enemy
from engine.content.invented import IMPROVISED, INVENTED
from engine.dice import USUAL_THRESHOLD, expected_wounds
from engine.game import Game
from engine.rules import carried, damage, spawning
from engine.rules.modifiers import has_rule
from engine.state import Expedition, Foe, Hero, Node, copy_state

_KEY = f"{INVENTED}estimate"
LONGEST = 30
ROUNDS_TO_EXPOSE = 3
Danger = Literal["slight", "fair", "grave", "deadly"]
_BELOW: dict[Danger, float] = {"slight": 0.12, "fair": 0.4, "grave": 0.85}
"""The share of the party's remaining health that the fight would cost."""


class Threat(NamedTuple):
    rounds: int
    wounds: int
    """To the whole party."""
    health: int
    """What the party has left."""
    danger: Danger


def _facing(game: Game, enemy: Enemy) -> Game:
    """A copy of the game, in a fight with this enemy alone."""
    state = copy_state(game.state)
    state.keepsakes = carried.dump(carried.kept_in(state) | {("enemies", _KEY): enemy})
    state.expedition = state.expedition or Expedition(IMPROVISED, [Node(None)])
    state.expedition.fight = None
    copy = Game(game.content, state)
    spawning.spawn(copy, _KEY, scale=False)
    return copy


def _best_blow(game: Game, hero: Hero, foe: Foe) -> float:
    halved = has_rule(game, foe, "invisible") and not has_rule(game, hero, "sees_invisible")
    pools = (attacks.forecast(game, hero, foe, mode) for mode in attacks.modes_of(game, hero))
    defence = damage.defence_dice(game, foe)
    return max(expected_wounds(it.dice, it.threshold, max(0, defence - it.pierce), halved=halved) for it in pools)


def threat_of(game: Game, enemy: Enemy) -> Threat | None:
    """None if nobody stands."""
    game = _facing(game, enemy)
    heroes, foe = game.standing, game.foes[0]
    if not heroes:
        return None
    dealt = sum(_best_blow(game, hero, foe) for hero in heroes)
    rounds = min(LONGEST, foe.max_wounds / max(dealt, 0.01) + ROUNDS_TO_EXPOSE * damage.invulnerable(game, foe))
    strikes = len(heroes) if has_rule(game, foe, "fast") else intents.average_strikes(game, foe)
    dice = max(enemy.melee, enemy.ranged)
    blow = sum(expected_wounds(dice, USUAL_THRESHOLD, damage.defence_dice(game, hero)) for hero in heroes) / len(heroes)
    taken, health = rounds * strikes * blow, sum(hero.max_wounds - hero.wounds for hero in heroes)
    danger: Danger = next((name for name, share in _BELOW.items() if taken < share * health), "deadly")
    return Threat(ceil(rounds), min(health, round(taken)), health, danger)
