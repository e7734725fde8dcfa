"""Leaving melee, for heroes and enemies alike (F8–F11)."""

from engine.events import BrokeAway, Moved
from engine.game import Game, who
from engine.rules import damage, wounds
from engine.rules.modifiers import Pool, has_rule, pool, throw
from engine.situation import Situation
from engine.state import Foe, Hero


def escape_pool(game: Game, fighter: Hero | Foe) -> Pool:
    """Защита without armour."""
    at = Situation(fighter, rolls=("escape",), attribute="defence")
    if isinstance(fighter, Hero):
        return pool(game, at, fighter.attributes["defence"], least=1)
    return pool(game, at, game.enemy(fighter).defence)


def break_needs(game: Game, fighter: Hero | Foe) -> int:
    """0 when no roll is needed."""
    opponents = len(game.engaged_with(fighter))
    if not opponents or has_rule(game, fighter, "free_break"):
        return 0
    if has_rule(game, fighter, "mired"):
        return 3
    return min(3, max(opponents, 2 * has_rule(game, fighter, "entangled")))


def can_break(game: Game, fighter: Hero | Foe) -> bool:
    turn = game.battle.turn
    has_tried = turn is not None and turn.uid == fighter.uid and turn.tried_break
    return not has_tried and escape_pool(game, fighter).dice >= break_needs(game, fighter)


def break_away(game: Game, fighter: Hero | Foe) -> int:
    """Returns the surplus of successes, or less than 0 if the fighter is still in melee."""
    assert game.battle.turn is not None
    game.battle.turn.tried_break = True
    needs = break_needs(game, fighter)
    surplus = 0
    if needs:
        roll = throw(game, fighter, escape_pool(game, fighter))
        game.emit(BrokeAway(who(fighter), damage.shown(game, fighter, roll, "wounds"), needs))
        surplus = roll.successes - needs
    else:
        game.emit(Moved(who(fighter), closer=False))
    if surplus >= 0:
        wounds.disengage(game, fighter)
    return surplus
