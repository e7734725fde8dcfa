"""What it is worth to answer the moves that enemies have announced, in wounds dealt."""

from engine import actions as act
from engine import view
from engine.combat import attacks
from engine.game import Game
from engine.state import Hero
from scenarios.simulation.worth import at_the_sphere

MOVE = 2.2
"""Being spared one move, and the opening that follows."""
BOSS_MOVE = 4.5


def announcing(foes: list[view.FoeView]) -> list[tuple[view.FoeView, view.IntentView]]:
    return [(foe, foe.intent) for foe in foes if foe.intent and foe.intent.move]


def _stake(game: Game) -> float:
    return BOSS_MOVE if at_the_sphere(game) else MOVE


def attack_worth(game: Game, hero: Hero, foes: list[view.FoeView], attack: act.Attack, wounds: float) -> float:
    """Beside the `wounds` that it is expected to deal."""
    total = 0.0
    for foe, intent in announcing(foes):
        at_it = attack.target == foe.who.uid
        if intent.kind == "gather" and at_it and intent.needs:
            total += _stake(game) * len(intent.targets) * min(1, wounds / (intent.needs + 1))
        elif hero.uid not in intent.targets + intent.answered:
            continue
        elif intent.kind == "guard" and at_it:
            total -= _stake(game) + wounds
        elif intent.kind == "rush" and attacks.is_shot(attack.mode) and attacks.is_aimed(game, hero):
            total += _stake(game)
        elif intent.kind in ("swing", "volley"):
            close = _chance_of_melee(game, hero, foe, attack)
            total += _stake(game) * (close if intent.kind == "volley" else 1 - close)
    return total


def _chance_of_melee(game: Game, hero: Hero, foe: view.FoeView, attack: act.Attack) -> float:
    """With this enemy, once the attack is made."""
    engaged = hero.uid in foe.engaged
    if not attacks.is_shot(attack.mode):
        return engaged or attack.target == foe.who.uid
    odds = view.odds(game, act.BreakAway(hero.uid)) if engaged else None
    return 1 - (odds.success or 0) if odds else 0


def aim_worth(game: Game, hero: Hero, foes: list[view.FoeView]) -> float:
    return _stake(game) * any(it.kind == "rush" and hero.uid in it.targets for _, it in announcing(foes))


def study_worth(game: Game, foes: list[view.FoeView], study: act.Study) -> float:
    kind = game.foe(study.target).enemy
    tricks = [it for foe, it in announcing(foes) if it.kind == "trick" and it.needs and foe.who.key == kind]
    odds = view.odds(game, study) if tricks else None
    if odds is None:
        return 0
    return _stake(game) * (odds.success or 0) * sum(len(it.targets) / it.needs for it in tricks)
