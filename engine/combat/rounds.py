"""Runs a fight's turns until a person must decide, and says how the fight ends."""

from typing import Literal

from engine.actions import Cover
from engine.combat import enemies, intents, moves, order, plans
from engine.events import Acted, RoundBegan
from engine.game import Game, who
from engine.rules import effects, spawning, statuses, wounds
from engine.rules.modifiers import has_rule
from engine.rules.triggers import fire, fire_for_all
from engine.situation import Situation
from engine.state import Foe, Hero, Turn

Step = Literal["went_on", "waiting", "won", "fled", "lost", "called_off"]
HELPLESS_ROUNDS = 5
"""Rounds with no hero's turn. After so many, the fallen are finished and the stunned come round, so that a fight
never runs on by itself."""


def awaiting_target(game: Game) -> Foe | None:
    """The enemy whose target the GM has asked to choose."""
    turn = game.fight.turn if game.state.master.picks_targets and game.fight else None
    foe = game.fighter(turn.uid) if turn and turn.strikes else None
    if not isinstance(foe, Foe) or (foe.intent and foe.intent.move):
        return None
    return foe if len(enemies.reachable(game, foe)) > 1 else None


def step(game: Game) -> Step:
    fight = game.battle
    if not fight.foes:
        return "called_off" if fight.called_off else "won"
    if fight.to_scale:
        spawning.scale_to_party(game)
    if game.state.master.paused:
        return "waiting"
    if not game.standing:
        if not game.in_room:
            return "fled" if game.living else "lost"
        if fight.fled or fight.helpless_rounds > HELPLESS_ROUNDS:
            for hero in game.in_room:
                wounds.doom(game, hero, "left" if fight.fled else "finished")
            return "went_on"
        if any(hero.timer and hero.timer.by_gm for hero in game.in_room):
            fight.turn = None
            return "waiting"
    if not fight.announced:
        _announce(game)
    elif fight.turn:
        return _continue_turn(game, fight.turn)
    else:
        _next_turn(game)
    return "went_on"


def _announce(game: Game) -> None:
    fight = game.battle
    fight.announced = True
    fight.extra_turns = [foe.uid for foe in fight.foes if foe.surprise]
    for hero in game.bleeding:
        if hero.timer and not hero.timer.by_gm:
            hero.timer = None
    fire_for_all(game, "fight_start")
    effects.drain(game)


def _next_turn(game: Game) -> None:
    fight = game.battle
    if fight.round or not fight.extra_turns:
        order.seat_everyone(game)
    fight.extra_turns = [uid for uid in fight.extra_turns if game.fighter(uid)]
    extra = bool(fight.extra_turns)
    uid = fight.extra_turns[0] if extra else order.next_up(game) if fight.round else None
    if uid is None:
        _begin_round(game)
        return
    fighter = game.fighter(uid)
    assert fighter is not None
    # A fast enemy gives up its place in the order (E7), unless no hero is left to take turns.
    passed_over = isinstance(fighter, Foe) and not extra and game.standing and has_rule(game, fighter, "fast")
    if not passed_over and _bleed_out(game, fighter):
        return
    if extra:
        fight.extra_turns.pop(0)
    else:
        fight.done.append(uid)
    if not passed_over and (isinstance(fighter, Foe) or fighter.health == "standing"):
        _begin_turn(game, fighter, extra=extra)


def _begin_round(game: Game) -> None:
    fight = game.battle
    fight.round += 1
    # Picks are left over only if a reopened wait has lost its point, and they were not meant for this round.
    fight.done, fight.plans, game.state.picks = [], {}, {}
    fight.helpless_rounds += 1
    game.emit(RoundBegan(fight.round))
    game.teach("combat")
    fire_for_all(game, "round_start")
    effects.drain(game)


def _bleed_out(game: Game, next_up: Hero | Foe) -> bool:
    """W4: those who bleed die as the turn comes to them, or anew to the master. Tells whether anyone did."""
    if isinstance(next_up, Foe):
        due = [] if game.battle.masters_turn else game.bleeding
    else:
        due = [next_up] if next_up.health == "bleeding" else []
    able = {hero.uid for hero in game.standing} if game.state.has_mercy else set()
    due = [hero for hero in due if not hero.timer and not able.intersection(hero.grace)]
    for hero in due:
        wounds.doom(game, hero, "bled")
    return bool(due)


def _begin_turn(game: Game, fighter: Hero | Foe, *, extra: bool) -> None:
    fight = game.battle
    fight.turn = turn = Turn(fighter.uid, strikes=1)
    if isinstance(fighter, Foe):
        fight.masters_turn = True
        fighter.in_sight = False
        fighter.open_to = [hero.uid for hero in game.standing if hero.uid in fighter.open_to]
        if fighter.intent:
            turn.strikes = max(1, len(fighter.intent.targets))
        elif not extra:
            turn.strikes = game.dice.rounded(intents.average_strikes(game, fighter))
    else:
        fight.unwounded = [uid for uid in fight.unwounded if uid != fighter.uid]
        if not any(isinstance(step, Cover) for step in fight.plans.get(fighter.uid, ())):
            fight.covers.pop(fighter.uid, None)
    fire(game, "turn_start", Situation(fighter))
    effects.drain(game)
    statuses.start_counting(fighter)
    if isinstance(fighter, Hero) and fight.helpless_rounds >= HELPLESS_ROUNDS:
        fighter.stunned = 0
    if fighter.stunned and game.is_present(fighter):
        if isinstance(fighter, Foe) and fighter.intent:
            fighter.intent.targets = moves.targets(fighter)
        fighter.stunned -= 1
        turn.strikes -= 1
        game.emit(Acted(who(fighter), "stunned"))
    if isinstance(fighter, Hero) and turn.strikes and fighter.health == "standing":
        fight.masters_turn = False
        fight.helpless_rounds = 0
        for fallen in game.bleeding:
            fallen.grace = [uid for uid in fallen.grace if uid != fighter.uid]


def _continue_turn(game: Game, turn: Turn) -> Step:
    fighter = game.fighter(turn.uid)
    able = fighter is not None and (isinstance(fighter, Foe) or fighter in game.standing)
    if not able or not turn.strikes:
        _end_turn(game, fighter)
    elif isinstance(fighter, Hero):
        if not plans.take_step(game, fighter):
            if not game.battle.rescuers:
                intents.announce(game)
                plans.review_orders(game)
            return "waiting"
    elif awaiting_target(game):
        return "waiting"
    elif isinstance(fighter, Foe) and fighter.intent and fighter.intent.move:
        turn.strikes = 0
        moves.carry_out(game, fighter, fighter.intent)
    else:
        enemy_strike(game)
    return "went_on"


def enemy_strike(game: Game, target: Hero | None = None) -> None:
    turn = game.battle.turn
    assert turn is not None
    turn.strikes -= 1
    enemies.strike(game, game.foe(turn.uid), target)


def _end_turn(game: Game, fighter: Hero | Foe | None) -> None:
    fight = game.battle
    fight.turn, fight.rescuers = None, []
    if fighter is not None:
        fight.plans.pop(fighter.uid, None)
        statuses.end_turn(game, fighter)
    if isinstance(fighter, Foe):
        fighter.intent = None
    if isinstance(fighter, Hero):
        for foe in fight.foes:
            foe.open_to = [uid for uid in foe.open_to if uid != fighter.uid]
        fight.unwounded += [] if fighter.wounds else [fighter.uid]
        fight.extra_turns += [foe.uid for foe in fight.foes if has_rule(game, foe, "fast")]
