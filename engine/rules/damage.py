"""From potential wounds to real ones: invulnerability, invisibility, armour and the defence roll (F1, E3–E5)."""

from msgspec.structs import replace

from engine.content.base import RollKind, Stat
from engine.dice import Roll
from engine.events import Attacked, Harmed, Learned
from engine.game import Game, who
from engine.rules import wounds
from engine.rules.conditions import holds
from engine.rules.modifiers import carried, equipped, has_rule, in_force, pool
from engine.situation import Situation
from engine.state import Foe, Hero


def learn(game: Game, foe: Foe, stat: Stat) -> None:
    if not game.knows(foe, stat):
        game.state.known.setdefault(foe.enemy, []).append(stat)
        game.emit(Learned(foe.enemy, stat, foe.max_wounds if stat == "wounds" else 0))


def admit_type(game: Game, at: Situation) -> None:
    """Where a hero's modifier would give the enemy's type away, say it outright."""
    foe = at.other
    if not isinstance(at.owner, Hero) or not isinstance(foe, Foe) or game.knows(foe, "type"):
        return
    for candidate in carried(game, at.owner, at.weapon):
        when = candidate.modifier.when
        typed = when is not None and "enemy_type" in when.mentioned
        if typed and holds(game, when, at) != holds(game, when, replace(at, blind=True)):
            learn(game, foe, "type")


def shown(game: Game, fighter: Hero | Foe, roll: Roll, stat: Stat) -> Roll:
    """The size of an enemy's pool is a stat."""
    return roll.hidden() if isinstance(fighter, Foe) and not game.knows(fighter, stat) else roll


def invulnerable(game: Game, fighter: Hero | Foe) -> bool:
    return isinstance(fighter, Foe) and not fighter.exposed and has_rule(game, fighter, "invulnerable")


def seen_invulnerable(game: Game, foe: Foe) -> bool | None:
    """As the party knows it, from study or from a blow that did nothing. None is not known."""
    if game.knows(foe, "features"):
        return invulnerable(game, foe)
    return True if foe.shrugged and not foe.exposed else None


def defence_dice(game: Game, fighter: Hero | Foe) -> int:
    if isinstance(fighter, Foe):
        return game.enemy(fighter).defence
    armour = equipped(game, fighter, "armour")
    return fighter.attributes["defence"] + (armour[1].bonus if armour else 0)


def _unseen(game: Game, victim: Hero | Foe, blow: Situation) -> bool:
    if isinstance(victim, Foe) and victim.in_sight:
        return False
    seen = blow.owner is not None and has_rule(game, blow.owner, "sees_invisible", blow)
    return has_rule(game, victim, "invisible") and not seen


def harm(
    game: Game,
    victim: Hero | Foe,
    potential: int,
    blow: Situation,
    *,
    pierce: int = 0,
    defended: bool = True,
    attack: bool = False,
) -> int:
    """`blow` is the situation of whoever deals it. Returns the wounds dealt."""
    if potential <= 0:
        return 0
    if isinstance(victim, Foe) and invulnerable(game, victim):
        victim.shrugged = True
        game.emit(Harmed(who(victim), potential, None, 0, attack, immune=True))
        game.teach("invulnerable")
        return 0
    halved = _unseen(game, victim, blow)
    left = potential // 2 if halved else potential
    at = Situation(victim, blow.owner, ("defence",), "defence", blow.damage, blow.aimed)
    both: tuple[RollKind, ...] = ("defence", *blow.rolls)
    struck = Situation(victim, blow.owner, both, "defence", blow.damage, blow.aimed)
    admit_type(game, struck)
    soaked = min(left, sum(modifier.soak for modifier in in_force(game, struck)))
    left -= soaked
    defence = None
    if defended and left:
        dice = pool(game, at, defence_dice(game, victim) - pierce, least=isinstance(victim, Hero))
        roll = game.dice.roll(dice.dice, dice.threshold)
        left = max(0, left - roll.successes)
        defence = shown(game, victim, roll, "wounds")
    if isinstance(victim, Hero) and (kept_off := min(left, victim.shelter)):
        victim.shelter, left, soaked = victim.shelter - kept_off, left - kept_off, soaked + kept_off
    dealt = after_sparing(game, victim, left)
    game.emit(Harmed(who(victim), potential, defence, dealt, attack, halved, soaked, spared=dealt < left))
    wounds.wound(game, victim, dealt, blow.owner)
    return dealt


def after_sparing(game: Game, victim: Hero | Foe, count: int) -> int:
    """Harm stops one wound short of felling a hero whom an announced move must spare (E10), or who has had no move."""
    is_spared = victim.uid in game.spared or (game.fight is not None and victim.uid in game.fight.fresh)
    return min(count, max(0, victim.max_wounds - victim.wounds - 1)) if is_spared else count


def blast(game: Game, victim: Hero | Foe, dice: int, blow: Situation) -> None:
    roll = game.dice.roll(dice)
    source = blow.owner or victim
    game.emit(Attacked(who(source), who(victim), "blast", shown(game, source, roll, "attack")))
    harm(game, victim, roll.successes, blow, attack=True)
