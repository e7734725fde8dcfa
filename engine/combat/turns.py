"""A hero's turn: what is on offer, and what each choice does."""

from collections.abc import Iterator
from typing import assert_never

from engine import actions as act
from engine.combat import attacks, distance, ideas, moves
from engine.content.base import STATS
from engine.dice import expected_wounds
from engine.events import Acted, Fled, ItemUsed, Moved, RemedyTried, Studied, Told
from engine.game import Game, who
from engine.rules import damage, effects, kit, statuses, using, wounds
from engine.rules.abilities import own_abilities, surroundings
from engine.rules.modifiers import Pool, has_rule, pool, throw
from engine.situation import Situation
from engine.state import Foe, Hero, Turn
from engine.terms import Direction

USUAL_DEFENCE = 1
"""What a hero expects of an enemy that has not been studied."""


def choices(game: Game, hero: Hero) -> Iterator[act.Step]:
    engaged = bool(game.engaged_with(hero))
    can_leave = not engaged or distance.can_break(game, hero)
    modes, foes = _usable_modes(game, hero, can_leave=can_leave), game.foes
    for foe in foes:
        for mode in modes:
            yield act.Attack(hero.uid, foe.uid, mode)
        if hero.uid not in foe.engaged:
            yield act.CloseIn(hero.uid, foe.uid)
    for foe in {foe.enemy: foe for foe in reversed(foes)}.values():
        unknown = [stat for stat in STATS if not game.knows(foe, stat)]
        for stat in unknown or (["attack"] if _plays_a_trick(game, foe.enemy) else []):
            yield act.Study(hero.uid, foe.uid, stat)
    guarded = [foe for foe in foes if game.knows(foe, "features") and damage.invulnerable(game, foe)]
    for foe in {foe.enemy: foe for foe in guarded if game.enemy(foe).remedy}.values():
        yield act.TryRemedy(hero.uid, foe.uid)
    if engaged and can_leave:
        yield act.BreakAway(hero.uid)
    if not engaged and not hero.aiming and any(map(attacks.is_shot, modes)) and _aim_pays(game, hero):
        yield act.Aim(hero.uid)
    yield from using.uses(game, hero)
    if can_leave:
        for direction in _ways_out(game):
            yield act.Flee(hero.uid, direction)
    yield from (act.Cover(hero.uid, ally.uid) for ally in game.in_room if ally is not hero)
    yield act.Pass(hero.uid)


def _usable_modes(game: Game, hero: Hero, *, can_leave: bool) -> list[act.AttackMode]:
    return [mode for mode in attacks.modes_of(game, hero) if can_leave or not attacks.is_shot(mode)]


def takes_turn(game: Game, step: act.Step) -> bool:
    """Otherwise it is a free action, and the hero's move is not whole yet."""
    match step:
        case act.Use():
            return step.and_strike or using.takes_turn(game, game.hero(step.hero), step.item)
        case act.BreakAway():
            return step.and_wait
        case act.Aim():
            return not has_rule(game, game.hero(step.hero), "free_aim")
    return not isinstance(step, act.CloseIn)


def best_attack(game: Game, hero: Hero, foe: Foe, *, shot: bool | None = None) -> act.Attack | None:
    """The one with the most wounds to expect, or at a tie the one that keeps the present distance. `shot` narrows
    the choice to shots or to blows."""
    engaged = bool(game.engaged_with(hero))
    can_leave = not engaged or distance.can_break(game, hero)

    defence = game.enemy(foe).defence if game.knows(foe, "wounds") else USUAL_DEFENCE

    def strength(mode: act.AttackMode) -> tuple[float, bool]:
        dice = attacks.forecast(game, hero, foe, mode)
        wounds = expected_wounds(dice.dice, dice.threshold, max(0, defence - dice.pierce), dice.damage)
        return wounds, attacks.is_shot(mode) != engaged

    fitting = [mode for mode in _usable_modes(game, hero, can_leave=can_leave) if shot in (None, attacks.is_shot(mode))]
    return act.Attack(hero.uid, foe.uid, max(fitting, key=strength)) if fitting else None


def best_target(game: Game, hero: Hero) -> Foe | None:
    """Of those that an attack could hurt, by what the party knows."""

    def urgency(foe: Foe) -> tuple[bool, ...]:
        is_failing = 2 * foe.wounds >= foe.max_wounds
        return hero.uid in foe.open_to, is_failing, foe.wounds > 0, hero.uid in foe.engaged

    return max((foe for foe in game.foes if not moves.is_futile(game, hero, foe)), key=urgency, default=None)


def any_target(game: Game, hero: Hero) -> Foe:
    return best_target(game, hero) or game.foes[0]


def _plays_a_trick(game: Game, enemy: str) -> bool:
    intents = (foe.intent for foe in game.foes if foe.enemy == enemy)
    return any(intent and intent.kind == "trick" and intent.needs > 0 for intent in intents)


def _aim_pays(game: Game, hero: Hero) -> bool:
    if any(moves.threatens(foe, hero, "rush") for foe in game.foes):
        return True
    if attacks.is_aimed(game, hero):
        return False
    studied = [foe for foe in game.foes if game.knows(foe, "features")]
    for foe in studied:
        if attacks.weak_spot_known(game, foe):
            return True
    pays = own_abilities(game, hero, None).mentions_aim
    for foe in studied:
        pays |= own_abilities(game, foe, None).mentions_aim
    return pays or surroundings(game).mentions_aim


def _ways_out(game: Game) -> list[Direction]:
    trip = game.trip
    if game.battle.direction:
        return [game.battle.direction]
    if trip.returning or (trip.link and trip.at):
        return ["back"]
    if trip.at == 0 or trip.node.blocked:
        return ["onward"]
    return ["back"] if trip.stage is not None else ["back", "onward"]


def study_pool(game: Game, hero: Hero, foe: Foe) -> Pool:
    return pool(game, Situation(hero, foe, ("study",), "mind", blind=True), hero.attributes["mind"], least=1)


def remedy_pool(game: Game, hero: Hero, foe: Foe) -> Pool:
    remedy = game.enemy(foe).remedy
    assert remedy is not None
    at = Situation(hero, foe, ("check",), remedy.attribute, blind=True)
    return pool(game, at, hero.attributes[remedy.attribute], least=1)


def perform(game: Game, action: act.FightAction) -> None:
    match action:
        case act.Attack():
            _attack(game, action)
        case act.BreakAway():
            _break_away(game, action)
        case act.CloseIn():
            _close_in(game, action)
        case act.Aim():
            _aim(game, action)
        case act.Study():
            _study(game, action)
        case act.TryRemedy():
            _try_remedy(game, action)
        case act.Flee():
            _flee(game, action)
        case act.Pass():
            _pass_turn(game, action)
        case act.Use():
            _use(game, action)
        case act.Cover():
            _spend_turn(game)  # The cover itself began as the round's wait closed.
        case act.Declare():
            ideas.carry_out(game, action, any_target(game, game.hero(action.hero)))
            _spend_turn(game)
        case act.AwaitRuling():
            ideas.take_ruling(game, hero := game.hero(action.hero), any_target(game, hero))
            _spend_turn(game)
        case act.FightOn() | act.Persist():
            raise AssertionError("`plans` turns these into other steps")
        case act.Sacrifice():
            _sacrifice(game, action)
        case act.Succumb():
            _succumb(game, action)
        case _:
            assert_never(action)


def _turn(game: Game) -> Turn:
    assert game.battle.turn is not None
    return game.battle.turn


def _spend_turn(game: Game) -> None:
    _turn(game).strikes = 0


def _attack(game: Game, action: act.Attack) -> None:
    hero = game.hero(action.hero)
    if attacks.is_shot(action.mode) and game.engaged_with(hero) and distance.break_away(game, hero) < 0:
        game.teach("break_failed")
        return
    foe = game.foe(action.target)
    if attacks.is_shot(action.mode) and has_rule(game, hero, "free_aim"):
        moves.note_aim(game, hero)
    if moves.threatens(foe, hero, "guard"):
        moves.parry(game, foe, hero, melee=not attacks.is_shot(action.mode))
    else:
        attacks.attack_by_hero(game, hero, foe, action.mode)
    _spend_turn(game)


def _break_away(game: Game, action: act.BreakAway) -> None:
    distance.break_away(game, game.hero(action.hero))


def _close_in(game: Game, action: act.CloseIn) -> None:
    hero, foe = game.hero(action.hero), game.foe(action.target)
    wounds.engage(hero, foe)
    game.emit(Moved(who(hero), closer=True, other=who(foe)))


def _aim(game: Game, action: act.Aim) -> None:
    hero = game.hero(action.hero)
    hero.aiming = True
    moves.note_aim(game, hero)
    game.emit(Acted(who(hero), "aim"))
    game.teach("aim")
    if not has_rule(game, hero, "free_aim"):
        _spend_turn(game)


def _study(game: Game, action: act.Study) -> None:
    hero, foe = game.hero(action.hero), game.foe(action.target)
    roll = throw(game, hero, study_pool(game, hero, foe))
    game.emit(Studied(who(hero), who(foe), roll))
    unknown = [action.first, *(stat for stat in STATS if stat != action.first and not game.knows(foe, stat))]
    for stat in unknown[: roll.successes]:
        damage.learn(game, foe, stat)
    moves.note_study(game, foe, roll.successes)
    game.teach("study")
    _spend_turn(game)


def _try_remedy(game: Game, action: act.TryRemedy) -> None:
    hero, foe = game.hero(action.hero), game.foe(action.target)
    remedy = game.enemy(foe).remedy
    assert remedy is not None
    roll = throw(game, hero, remedy_pool(game, hero, foe))
    progress = foe.remedy + roll.successes
    game.emit(RemedyTried(who(hero), foe.enemy, roll, max(0, remedy.successes - progress)))
    # One cause shields every enemy of a kind.
    for kin in game.foes:
        if kin.enemy == foe.enemy:
            kin.remedy = progress
            kin.exposed = kin.exposed or progress >= remedy.successes
    if foe.exposed:
        game.emit(Told(f"enemies.{foe.enemy}.remedy.text", "result"))
        game.events += [Acted(who(kin), "exposed") for kin in game.foes if kin.enemy == foe.enemy]
    _spend_turn(game)


def _flee(game: Game, action: act.Flee) -> None:
    hero = game.hero(action.hero)
    surplus = distance.break_away(game, hero) if game.engaged_with(hero) else 0
    if surplus < 0:
        game.teach("break_failed")
        return
    roll = None if surplus else throw(game, hero, distance.escape_pool(game, hero))
    game.emit(Fled(who(hero), action.direction, roll))
    if roll is None or roll.successes:
        game.battle.fled.append(hero.uid)
        game.battle.direction = action.direction
        if game.in_room:
            game.teach("flee")
    _spend_turn(game)


def _pass_turn(game: Game, action: act.Pass) -> None:
    game.emit(Acted(who(game.hero(action.hero)), "pass"))
    _spend_turn(game)


def _use(game: Game, action: act.Use) -> None:
    hero = game.hero(action.hero)
    turn = game.fight.turn if game.fight else None
    spends = using.takes_turn(game, hero, action.item)
    using.use(game, action)
    if turn is None:
        return
    if spends:
        turn.strikes = 0
        return
    statuses.start_counting(hero)
    if action.item != act.ACTIVE:
        turn.consumables += 1
        game.teach("consumable")


def _sacrifice(game: Game, action: act.Sacrifice) -> None:
    hero = game.hero(action.hero)
    owned = kit.owned_by(hero, action.item)
    item = game.item(owned.item)
    game.emit(ItemUsed(who(hero), using.name_path(hero, action.item)))
    kit.remove(game, hero, owned)
    wounds.die(game, hero, "sacrifice")
    for foe in list(game.foes):
        damage.blast(game, foe, item.explosive, Situation(hero, foe, damage=item.damage))
    effects.drain(game)


def _succumb(game: Game, action: act.Succumb) -> None:
    hero = game.hero(action.hero)
    wounds.die(game, hero, hero.doom or "bled")
