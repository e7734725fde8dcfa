"""The heroes' moves, from the close of a round's wait until their turns have used them up (G2, G5).

The wait opens when the order of turns reaches a hero with no plan. When it closes, every picker gets a list of
steps. A turn takes steps from its hero's plan until one spends it. A plan ends with `FightOn`, which means the best
attack at that moment, so a move that has lost its point never needs another question. Only a hero who picks alone has
no such ending: nobody waits for them, so they see what each free action did before they go on.
"""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from engine import actions as act
from engine.combat import ideas, moves, order, turns
from engine.events import Acted, Covered, LetBleed
from engine.game import Game, who
from engine.rules import using
from engine.rules.modifiers import has_rule
from engine.state import Hero


def steps_on_offer(game: Game, hero: Hero, picked: list[act.Step]) -> Iterator[act.Step]:
    """`picked` is the free actions that the player has already put into this move."""
    if game.battle.rescuers:
        yield from using.means_of_rescue(game, hero)
        yield act.Persist(hero.uid)
        return
    is_party = game.state.is_party
    for step in turns.choices(game, hero):
        if step in picked or (picked and isinstance(step, act.Use) and _is_one_too_many(game, hero, step, picked)):
            continue
        yield step
        if is_party and isinstance(step, act.Use) and not turns.takes_turn(game, step):
            yield replace(step, and_strike=True)
        elif is_party and isinstance(step, act.BreakAway):
            yield replace(step, and_wait=True)
    if is_party and turns.best_target(game, hero):
        yield act.FightOn(hero.uid)
    yield from ideas.offers(game, hero)


def _is_one_too_many(game: Game, hero: Hero, use: act.Use, picked: list[act.Step]) -> bool:
    """A move uses an item once, and has room for one that costs no turn (F14)."""
    items = [step.item for step in picked if isinstance(step, act.Use)]
    is_full = sum(item != act.ACTIVE for item in items) > has_rule(game, hero, "extra_consumable")
    return use.item in items or (is_full and use.item != act.ACTIVE and not using.takes_turn(game, hero, use.item))


def picks_alone(game: Game) -> bool:
    return len(order.pickers(game)) == 1 and not game.battle.rescuers


def make(game: Game, picks: Mapping[int, list[act.Step]]) -> None:
    """As the wait closes. A hero with no pick saves a life if they can, and then attacks."""
    fight, is_alone = game.battle, picks_alone(game)
    for hero in order.pickers(game):
        picked = picks.get(hero.seat, [])
        steps = picked or [*using.means_of_rescue(game, hero)[:1]]
        if fight.rescuers:
            fight.plans[hero.uid][:0] = [step for step in steps if isinstance(step, act.Use)]
            continue
        if picked and isinstance(picked[-1], act.FightOn):
            fight.orders[hero.uid] = hero.wounds
        elif picked:
            fight.orders.pop(hero.uid, None)
        if picked and isinstance(cover := picked[-1], act.Cover):
            fight.covers[hero.uid] = cover.ally
            game.emit(Covered(who(hero), who(game.hero(cover.ally))))
        fight.plans[hero.uid] = [part for step in steps for part in _parts(step)]
        if not (is_alone and picked):
            fight.plans[hero.uid].append(act.FightOn(hero.uid))
    if not fight.rescuers:
        fight.planned_at = game.state.position
    fight.fallen, fight.rescuers = [hero.uid for hero in game.bleeding], []


def _parts(step: act.Step) -> list[act.Step]:
    match step:
        case act.Use(and_strike=True):
            return [replace(step, and_strike=False), act.FightOn(step.hero)]
        case act.BreakAway(and_wait=True):
            return [act.BreakAway(step.hero), step]
    return [step]


def take_step(game: Game, hero: Hero) -> bool:
    """In the hero's turn. Tells whether there was one; otherwise the fight must wait for the players."""
    fight = game.battle
    plan, fight.rescuers = fight.plans.get(hero.uid), []
    if not plan:
        fight.plans.pop(hero.uid, None)
        return False
    means = using.means_of_rescue(game, hero)
    if means and any(ally.uid not in fight.fallen for ally in game.bleeding):
        able = (it for it in game.standing if it.uid in fight.plans and using.means_of_rescue(game, it))
        fight.rescuers = [it.uid for it in able]
        return False
    fight.fresh = [uid for uid in fight.fresh if uid != hero.uid]
    could_save = bool(means) and using.healing_to_spare(game, means[0]) >= 0
    # A shot from melee may fail to get clear, and then the attack is still due.
    step = _best_move(game, hero) if isinstance(plan[0], act.FightOn) else _nearest_like(game, hero, plan.pop(0))
    if step is None:
        return True
    if could_save and step not in means and turns.takes_turn(game, step):
        game.events += [LetBleed(who(hero), who(ally)) for ally in game.bleeding]
    game.roll_for(step, fight.planned_at)
    turns.perform(game, step)
    return True


def _best_move(game: Game, hero: Hero) -> act.Step:
    """The best attack that does not leave the hero at the wrong distance for a move that is announced against them."""
    volley = next((foe for foe in game.foes if moves.threatens(foe, hero, "volley")), None)
    foe = volley or turns.best_target(game, hero)
    if foe is None:
        return act.Pass(hero.uid)
    is_swung_at = any(moves.threatens(it, hero, "swing") for it in game.foes)
    answer = turns.best_attack(game, hero, foe, shot=is_swung_at) if volley or is_swung_at else None
    return answer or turns.best_attack(game, hero, foe) or act.Pass(hero.uid)


def _nearest_like(game: Game, hero: Hero, step: act.Step) -> act.Step | None:
    """The step itself if it still makes sense. None leaves the turn to the rest of the plan."""
    fight = game.battle
    if isinstance(step, act.Declare | act.AwaitRuling):
        return step
    if isinstance(step, act.BreakAway) and step.and_wait:
        # The roll is behind, and only the waiting is left. A hero who is still in melee acts instead (F10).
        return None if game.engaged_with(hero) else act.Pass(hero.uid)
    if isinstance(step, act.Pass) and fight.turn and fight.turn.tried_break and game.engaged_with(hero):
        # The hero meant to keep away, and has failed to (F10).
        return None if fight.plans[hero.uid] else step
    patient = step.target if isinstance(step, act.Use) else None
    is_needless = patient in fight.fallen and all(ally.uid != patient for ally in game.bleeding)
    if step in turns.choices(game, hero) and not is_needless:
        return step
    if isinstance(step, act.BreakAway):
        return None
    game.emit(Acted(who(hero), "retarget" if isinstance(step, act.Attack) else "rethink"))
    alike = [it for it in turns.choices(game, hero) if type(it) is type(step)]
    match step:
        case act.Attack():
            foe = next((it for it in game.foes if it.uid == step.target), None)
            return turns.best_attack(game, hero, foe) if foe else None
        case act.Use() if using.has(hero, step.item) and using.use_of(game, hero, step.item).target == "enemy":
            return next((it for it in alike if isinstance(it, act.Use) and it.item == step.item), None)
        case act.Study():
            return next((it for it in alike if isinstance(it, act.Study) and it.target == step.target), None)
        case act.TryRemedy() | act.Flee():
            return next(iter(alike), None)
    return None


def review_orders(game: Game) -> None:
    """Ends each standing order whose hero is in trouble, or has nothing to strike. A fall ends them all."""
    orders = game.battle.orders
    for hero in [hero for hero in game.standing if hero.uid in orders] if orders else ():
        is_badly_hurt = hero.wounds > orders[hero.uid] and 2 * hero.wounds >= hero.max_wounds
        is_threatened = any(foe.intent and foe.intent.move and hero.uid in moves.targets(foe) for foe in game.foes)
        if is_badly_hurt or is_threatened or not turns.best_target(game, hero):
            del orders[hero.uid]
