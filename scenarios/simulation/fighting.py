"""The sensible policy's turn in a fight."""

from random import Random

from msgspec.structs import replace

from engine import actions as act
from engine import view
from engine.actions import Action
from engine.combat import attacks, order, turns
from engine.content import effects as fx
from engine.content.abilities import Feature
from engine.dice import expected_wounds
from engine.game import Game
from engine.rules import damage, using
from engine.state import Hero
from scenarios.simulation import answering
from scenarios.simulation.attention import Blind
from scenarios.simulation.worth import (
    LIFE,
    at_the_sphere,
    defence_of,
    left,
    mending,
    use_worth,
    vigour,
)

LOSING = 0.3
FUTILE_ROUNDS = 12
"""A fight in which no enemy is even hurt by now is not worth finishing."""
COVER = 1.0
"""What saving a friend from a fall is worth, over an attack."""
USUAL_DICE, BOSS_DICE = 5, 9
"""What a player expects of an attack that they have not studied."""
_FOCUS = {"unhurt": 1.0, "hurt": 1.15, "failing": 1.3}


def choose(game: Game, seat: int, actions: list[Action], rng: Random, blind: Blind) -> Action:
    hero = next((hero for hero in order.pickers(game) if hero.seat == seat), None)
    if hero is None:
        return actions[0]
    if game.battle.rescuers:
        saving = (it for it in actions if isinstance(it, act.Use) and mending(game, it) > 1)
        return next(saving, act.Persist(hero.uid))
    foes = {foe.who.uid: foe for foe in view.foes(game)}
    heeded = [foe for foe, _ in answering.announcing(list(foes.values()))] if blind != "intents" else []
    blows = _blows(game, hero, foes, actions, heeded)
    best = max(blows, key=lambda blow: blows[blow] * _FOCUS[foes[blow.target].health])
    blow = max(0, blows[best])
    scores: dict[Action, float] = {act.Pass(hero.uid): 0, best: blows[best] + 0.01}
    # To run from the Sphere is to turn back.
    lost = _is_lost(game, list(foes.values())) and not (blind == "turning_back" and at_the_sphere(game))
    for action in actions:
        # Not `match`: trying its patterns on some thirty actions took a tenth of the turn.
        if type(action) is act.Use and not action.and_strike:
            scores[action] = _use_score(game, hero, action, blow)
        elif type(action) is act.Cover and blind != "friends":
            scores[action] = blow + COVER if _must_cover(game, hero, game.hero(action.ally), foes) else -1
        elif type(action) is act.Study:
            if action.first == "features" and _shrugs_off(game, foes[action.target]):
                scores[action] = blow + 0.5
            elif heeded:
                scores[action] = answering.study_worth(game, heeded, action) + 0.005
        elif type(action) is act.TryRemedy:
            scores[action] = blow + 0.6
        elif type(action) is act.Aim and not attacks.is_aimed(game, hero):
            if answer := answering.aim_worth(game, hero, heeded):
                scores[action] = blow + answer / 2
            elif attacks.is_shot(best.mode) and _aim_pays(game, foes[best.target]):
                scores[action] = blow + 0.4
        elif type(action) is act.Flee and lost:
            scores[action] = blow + 0.7 + 0.1 * (action.direction == "back")
    target = turns.best_target(game, hero) if game.state.is_party else None

    def rank(action: Action) -> float:
        """Between near equals a player takes what the card offers."""
        is_offered = isinstance(action, act.Use) and target is not None and action.target == target.uid
        return scores[action] + (rng.random() + is_offered) / 200

    choice = max(scores, key=rank)
    if isinstance(choice, act.Use) and (whole := replace(choice, and_strike=True)) in actions:
        # One tap adds the attack. With something better to do than attack, only a cure will not keep.
        main = max((it for it in scores if not isinstance(it, act.Use)), key=scores.__getitem__)
        return whole if main == best else choice if using.use_of(game, hero, choice.item).healing else main
    return choice


def _exposure(game: Game, target: Hero, taker: Hero, foes: dict[int, view.FoeView]) -> float:
    """The wounds that `taker` could expect from the blows that are aimed at `target`."""
    guess, defence = (BOSS_DICE if at_the_sphere(game) else USUAL_DICE), damage.defence_dice(game, taker)
    intents = (foe.intent for foe in foes.values() if foe.intent and foe.intent.kind != "guard")
    return sum(it.targets.count(target.uid) * expected_wounds(it.dice or guess, 5, defence) for it in intents)


def _must_cover(game: Game, hero: Hero, ally: Hero, foes: dict[int, view.FoeView]) -> bool:
    """Whether the ally is likely to fall, and this is the hero who can best afford to prevent it."""
    if ally.health != "standing" or 2 * left(ally) > ally.max_wounds:
        return False

    def margin(it: Hero) -> float:
        return left(it) - _exposure(game, ally, it, foes) - _exposure(game, it, it, foes)

    in_danger = _exposure(game, ally, ally, foes) > left(ally) - 1
    others = [it for it in order.pickers(game) if it is not ally]
    return in_danger and max(others, key=margin) is hero and margin(hero) > 2


def _features(game: Game, foe: view.FoeView) -> list[Feature]:
    return [game.pieces.features[key] for key in foe.card.features or ()]


def _weak_spot(game: Game, foe: view.FoeView) -> bool:
    return any(modifier.rule == "weak_spot" for feature in _features(game, foe) for modifier in feature.passive)


def _backlash(game: Game, foe: view.FoeView, mode: act.AttackMode) -> float:
    """The known price of attacking it in this way."""
    if not foe.card.features:
        return 0
    roll = "ranged" if attacks.is_shot(mode) else "melee"
    return 0.3 * sum(
        trigger.at in ("attacked", "hurt") and roll in trigger.when.roll and isinstance(effect, fx.Harm)
        for feature in _features(game, foe)
        for trigger in feature.triggers.values()
        if trigger.when
        for effect in trigger.effects
    )


def _blows(
    game: Game, hero: Hero, foes: dict[int, view.FoeView], actions: list[Action], heeded: list[view.FoeView]
) -> dict[act.Attack, float]:
    """What each attack is worth, on the worst hurt enemy of each kind and on those whose moves are `heeded`."""
    ranked = sorted(foes.values(), key=lambda foe: (_FOCUS[foe.health], hero.uid in foe.engaged))
    plain = {foe.who.key: foe.who.uid for foe in ranked if foe not in heeded}
    targets = {*plain.values(), *(foe.who.uid for foe in heeded)}
    engaged = any(hero.uid in foe.engaged for foe in ranked)
    blows = {}
    for action in actions:
        if type(action) is not act.Attack or action.target not in targets:
            continue
        foe, shot = foes[action.target], attacks.is_shot(action.mode)
        dice = attacks.forecast(game, hero, game.foe(action.target), action.mode)
        defence = (
            0
            if shot and attacks.is_aimed(game, hero) and _weak_spot(game, foe)
            else max(0, defence_of(foe) - dice.pierce)
        )
        wounds = expected_wounds(dice.dice, dice.threshold, defence, dice.damage) * (not foe.invulnerable)
        # Among equals, the attack that needs no change of distance.
        blows[action] = max(0, wounds - _backlash(game, foe, action.mode)) * (0.9 if shot == engaged else 1)
        if heeded:
            blows[action] += answering.attack_worth(game, hero, heeded, action, wounds)
    return blows


def _shrugs_off(game: Game, foe: view.FoeView) -> bool:
    """A blow has visibly done nothing, or three rounds have left no mark."""
    return bool(foe.invulnerable) or (game.battle.round > 3 and foe.health == "unhurt")


def _aim_pays(game: Game, foe: view.FoeView) -> bool:
    keeps_away = game.battle.round > 1 or bool(foe.engaged)
    armoured = foe.card.defence is None or foe.card.defence > 2
    return _weak_spot(game, foe) and armoured and keeps_away


def _is_lost(game: Game, foes: list[view.FoeView]) -> bool:
    fight = game.battle
    if fight.fled or (fight.round > FUTILE_ROUNDS and all(foe.health == "unhurt" for foe in foes)):
        return True
    return vigour(game) <= LOSING and not (len(foes) <= len(game.standing) and all(map(_nearly_slain, foes)))


def _nearly_slain(foe: view.FoeView) -> bool:
    if foe.wounds is None or foe.max_wounds is None:
        return foe.health == "failing"
    return foe.max_wounds - foe.wounds <= max(2, foe.max_wounds / 3)


def _use_score(game: Game, hero: Hero, action: act.Use, blow: float) -> float:
    use = using.use_of(game, hero, action.item)
    spends_turn = using.takes_turn(game, hero, action.item)
    if use.healing:
        value = mending(game, action)
        if value <= 1 and using.rescues(game, action):
            return -1
    else:
        scarce = use.per == "expedition" or using.is_consumable(game, hero, action.item)
        pressed = at_the_sphere(game) or left(hero) <= 2
        value = use_worth(game, action) - (0.2 if pressed or use.per == "fight" else 2.5 if scarce else 0.6)
    if value <= 0:
        return -1
    # What costs no turn comes on top of the attack, so it goes first.
    return value if spends_turn else value + blow + LIFE / 10
