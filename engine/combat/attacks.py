"""One attack, a hero's or an enemy's (F1–F4, E3, E5, E6)."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from engine.actions import AttackMode
from engine.combat import distance
from engine.content.base import Attribute, ItemKind, RollKind
from engine.content.cast import Enemy
from engine.dice import USUAL_THRESHOLD
from engine.events import Attacked, Who
from engine.game import Game, who
from engine.rules import damage, effects, wounds
from engine.rules.modifiers import Pool, equipped, has_rule, pool, throw
from engine.rules.triggers import fire
from engine.situation import Situation
from engine.state import Foe, Hero

T = TypeVar("T")

OPENING_THRESHOLD = 4
"""Against an enemy whose move the hero has foiled (D2)."""

MODES: dict[AttackMode, tuple[RollKind, Attribute, ItemKind]] = {
    "melee": ("melee", "might", "melee"),
    "pointblank": ("melee", "might", "ranged"),
    "ranged": ("ranged", "control", "ranged"),
    "psi": ("ranged", "psi", "psi"),
}


def is_shot(mode: AttackMode) -> bool:
    return MODES[mode][0] == "ranged"


def modes_of(game: Game, hero: Hero) -> list[AttackMode]:
    modes: list[AttackMode] = ["melee"]
    if gun := equipped(game, hero, "ranged"):
        modes.append("ranged")
        if not gun[1].ranged_only:
            modes.append("pointblank")
    if equipped(game, hero, "psi"):
        modes.append("psi")
    return modes


def is_aimed(game: Game, hero: Hero) -> bool:
    """Whether the hero's next shot is. One who aims for free never needs telling to."""
    return hero.aiming or has_rule(game, hero, "free_aim")


def hero_attack(game: Game, hero: Hero, foe: Foe, mode: AttackMode, *, blind: bool) -> tuple[Situation, Pool]:
    roll, attribute, slot = MODES[mode]
    key, weapon = equipped(game, hero, slot) or ("", None)
    aimed = roll == "ranged" and is_aimed(game, hero)
    at = Situation(hero, foe, (roll,), attribute, weapon.damage if weapon else None, aimed, key, blind=blind)
    if roll == "melee" and hero.attributes["control"] > hero.attributes["might"]:
        at.attribute = attribute = "control" if has_rule(game, hero, "deft_melee", at) else attribute
    threshold = OPENING_THRESHOLD if hero.uid in foe.open_to else USUAL_THRESHOLD
    return at, pool(game, at, hero.attributes[attribute] + (weapon.bonus if weapon else 0), 1, threshold)


def supposing_melee(game: Game, hero: Hero, opponent: Foe | None, query: Callable[[], T]) -> T:
    """The query's answer if the hero were in melee with just this enemy, or none. A roll to get clear of everyone will
    have spent any single-use bonus."""
    foes, trip, answers = game.foes, game.trip, game.answers
    bonuses = hero.boost, trip.lent_dice
    before = [foe.engaged for foe in foes]
    if any(bonuses) and opponent is None and distance.break_needs(game, hero):
        hero.boost = trip.lent_dice = 0
    for foe in foes:
        foe.engaged = [hero.uid] if foe is opponent else []
    game.answers = None  # They are about the real state.
    try:
        return query()
    finally:
        (hero.boost, trip.lent_dice), game.answers = bonuses, answers
        for index, foe in enumerate(foes):
            foe.engaged = before[index]


def forecast(game: Game, hero: Hero, foe: Foe, mode: AttackMode) -> Pool:
    """The pool as the party can know it, at the distance from which the attack will be made."""
    opponent = None if is_shot(mode) else foe
    return supposing_melee(game, hero, opponent, lambda: hero_attack(game, hero, foe, mode, blind=True)[1])


def weak_spot_known(game: Game, foe: Foe) -> bool:
    return game.knows(foe, "features") and has_rule(game, foe, "weak_spot")


def attack_by_hero(game: Game, hero: Hero, foe: Foe, mode: AttackMode) -> None:
    if not is_shot(mode):
        wounds.engage(hero, foe)
    at, dice = hero_attack(game, hero, foe, mode, blind=False)
    damage.admit_type(game, at)
    hero.aiming = False
    _strike(game, at, dice, mode, defended=not (at.aimed and weak_spot_known(game, foe)))


def foe_dice(enemy: Enemy, *, melee: bool, move: str | None = None) -> int:
    """Before its modifiers."""
    if move is None:
        return enemy.melee if melee else enemy.ranged
    return max(enemy.melee, enemy.ranged) + enemy.moves[move].dice


def shield_of(game: Game, hero: Hero) -> Hero:
    """Whoever takes a blow that is aimed at this hero (G8)."""
    covers = game.battle.covers
    return next((ally for ally in game.standing if covers.get(ally.uid) == hero.uid), hero) if covers else hero


def attack_by_foe(game: Game, foe: Foe, target: Hero, *, melee: bool, move: str | None = None) -> Hero:
    """Returns the hero who took the blow."""
    enemy, hero = game.enemy(foe), shield_of(game, target)
    if melee and hero.health == "standing":
        wounds.engage(hero, foe)
    roll: RollKind = "melee" if melee else "ranged"
    at = Situation(foe, hero, (roll,), damage=enemy.damage[0 if melee else -1])
    foe.in_sight = foe.in_sight or melee
    dice = pool(game, at, foe_dice(enemy, melee=melee, move=move), least=1)
    _strike(
        game, at, dice, "melee" if melee else "ranged", move=move, meant_for=None if hero is target else who(target)
    )
    return hero


def _strike(
    game: Game,
    at: Situation,
    dice: Pool,
    mode: AttackMode,
    *,
    defended: bool = True,
    move: str | None = None,
    meant_for: Who | None = None,
) -> None:
    attacker, victim = at.owner, at.other
    assert attacker is not None and victim is not None
    roll = throw(game, attacker, dice)
    bonus = dice.damage if roll.successes else 0
    shown = damage.shown(game, attacker, roll, "attack")
    game.emit(Attacked(who(attacker), who(victim), mode, shown, at.aimed, bonus, move, meant_for))
    dealt = damage.harm(game, victim, roll.successes + bonus, at, pierce=dice.pierce, defended=defended, attack=True)
    stands = game.is_present(victim) and (isinstance(victim, Foe) or victim.health == "standing")
    suffered = replace(at, owner=victim, other=attacker, weapon=None)
    fire(game, "hit" if dealt else "miss", at)
    if stands or isinstance(victim, Foe):
        fire(game, "attacked", suffered)
    if dealt and stands:
        fire(game, "hurt", suffered)
    elif dealt:
        fire(game, "kill", at)
    effects.drain(game)
