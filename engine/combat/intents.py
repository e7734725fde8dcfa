"""Before the heroes decide, every enemy announces its next turn (E9). It then does that, or nothing."""

from engine.combat import attacks, distance, enemies, order
from engine.content.base import MoveKind
from engine.events import Moved
from engine.game import Game, who
from engine.rules import damage, wounds
from engine.rules.conditions import holds
from engine.rules.modifiers import has_rule
from engine.situation import Situation
from engine.state import Foe, Hero, Intent

WOUNDS_TO_BREAK = 2
"""A `gather`, for each of its targets."""


def average_strikes(game: Game, foe: Foe) -> float:
    """In one turn of its own."""
    if not game.enemy(foe).boss:
        return 1
    return game.tuning.boss_strikes[min(game.party_size, max(1, len(game.living))) - 1]


def announce(game: Game) -> None:
    for foe in game.foes:
        foe.shrugged = foe.shrugged and damage.invulnerable(game, foe)
        if foe.intent is None or not _revise(game, foe, foe.intent):
            boss = game.enemy(foe).boss and not has_rule(game, foe, "fast")
            strikes = game.dice.rounded(average_strikes(game, foe)) if boss else 1
            foe.intent = _move(game, foe, strikes) or _plain(game, foe, strikes)


def _revise(game: Game, foe: Foe, intent: Intent) -> bool:
    """Allows for targets who have fallen, left or moved out of reach. Tells whether anything is left of the intent."""
    if intent.move:
        standing = [hero.uid for hero in game.standing]
        kept = [uid for uid in intent.targets if uid in standing]
    else:
        kept = [uid for uid in intent.targets if enemies.is_fair_target(game, foe, uid) and _in_reach(game, foe, uid)]
    if lost := len(intent.targets) - len(kept):
        intent.targets = kept + (_plain(game, foe, lost).targets if kept and not intent.move else [])
    return bool(kept) or not lost


def _in_reach(game: Game, foe: Foe, uid: int) -> bool:
    shoots = foe.intent is not None and foe.intent.ranged and not foe.engaged
    return shoots or uid in foe.engaged or not has_rule(game, foe, "stationary")


def _plain(game: Game, foe: Foe, strikes: int) -> Intent:
    heroes = enemies.reachable(game, foe)
    chosen = (enemies.choose(game, foe, heroes) for _ in range(strikes))
    return Intent([hero.uid for hero in chosen if hero], enemies.wants_to_shoot(game, foe))


def _move(game: Game, foe: Foe, strikes: int) -> Intent | None:
    """Only against heroes who will have a turn first, can answer it, and have no other move to answer."""
    moves = game.enemy(foe).moves
    if not moves or foe.open_to:
        return None
    moving = [(it.enemy, it.intent) for it in game.foes if it is not foe and it.intent and it.intent.move]
    if any(enemy == foe.enemy for enemy, _ in moving):
        return None  # One of a pack at a time, or the card would be all warnings.
    busy = {uid for _, intent in moving for uid in intent.targets}
    heroes = [hero for hero in order.pickers(game) if hero.uid not in busy]
    if has_rule(game, foe, "fast"):
        heroes = [hero for hero in heroes if hero is order.current_hero(game)]
    fitting = {
        key: able
        for key, move in moves.items()
        if (key != foe.last_move or len(moves) == 1) and holds(game, move.when, Situation(foe))
        if (able := [hero for hero in heroes if _can_answer(game, foe, move.kind, hero)])
    }
    if not fitting:
        return None
    key = game.dice.pick(list(fitting))
    if not game.dice.percent(moves[key].chance):
        return None
    kind, able, targets = moves[key].kind, fitting[key], list[int]()
    # A guard against everyone would leave a whole party with nothing to do but wait.
    while len(targets) < (_half(strikes) if kind == "guard" else strikes) and (hero := enemies.choose(game, foe, able)):
        able.remove(hero)
        targets.append(hero.uid)
    if kind in ("volley", "rush") and foe.engaged:
        wounds.disengage(game, foe)
        game.emit(Moved(who(foe), closer=False))
    foe.last_move = key
    game.teach("move")
    needs = {"gather": WOUNDS_TO_BREAK * len(targets), "trick": _half(len(targets))}.get(kind, 0)
    aiming = [uid for uid in targets if game.hero(uid).aiming]
    return Intent(targets, _is_ranged(game, foe, kind), key, kind, needs, aiming)


def _half(count: int) -> int:
    return (count + 1) // 2


def _is_ranged(game: Game, foe: Foe, kind: MoveKind) -> bool:
    if kind in ("gather", "trick"):
        return has_rule(game, foe, "stationary") or game.enemy(foe).ranged > game.enemy(foe).melee
    return kind == "volley"


def _can_answer(game: Game, foe: Foe, kind: MoveKind, hero: Hero) -> bool:
    match kind:
        case "swing":
            return hero.uid in foe.engaged and distance.can_break(game, hero)
        case "volley":
            return not (foe.engaged and has_rule(game, foe, "stationary"))
        case "rush":
            free = all(other is foe for other in game.engaged_with(hero))
            armed = any(map(attacks.is_shot, attacks.modes_of(game, hero)))
            return free and armed and not has_rule(game, foe, "stationary")
    return True
