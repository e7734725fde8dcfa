"""What an enemy does with one strike of its turn."""

from engine.combat import distance
from engine.combat.attacks import attack_by_foe
from engine.events import Acted
from engine.game import Game, who
from engine.rules import wounds
from engine.rules.modifiers import has_rule
from engine.state import Foe, Hero


def reachable(game: Game, foe: Foe) -> list[Hero]:
    """Everyone whom it could attack, the fallen included."""
    heroes = [hero for hero in game.in_room if not hero.doom]
    if (foe.engaged or not game.enemy(foe).ranged) and has_rule(game, foe, "stationary"):
        return [hero for hero in heroes if hero.uid in foe.engaged]
    return heroes


def _choose(game: Game, foe: Foe, heroes: list[Hero]) -> Hero | None:
    standing = [hero for hero in heroes if hero.health == "standing"]
    downed = [hero for hero in heroes if hero.health != "standing"]
    if downed and (not game.standing or has_rule(game, foe, "finisher")):
        return game.dice.pick(downed)
    if not standing:
        return None
    if taunting := [hero for hero in standing if has_rule(game, hero, "taunts")]:
        return game.dice.pick(taunting)
    if has_rule(game, foe, "hunts_wounded"):
        return max(standing, key=lambda hero: hero.wounds)
    return game.dice.pick([hero for hero in standing if hero.uid in foe.engaged] or standing)


def strike(game: Game, foe: Foe, target: Hero | None = None) -> None:
    """`target` is the GM's choice, if there is one."""
    enemy = game.enemy(foe)
    rooted = has_rule(game, foe, "stationary")
    if foe.engaged and enemy.ranged > enemy.melee and not rooted and distance.can_break(game, foe):
        distance.break_away(game, foe)
    target = target or _choose(game, foe, reachable(game, foe))
    melee = bool(foe.engaged) or (enemy.melee > enemy.ranged and not rooted) or not enemy.ranged
    if target is None or (melee and not enemy.melee):
        game.emit(Acted(who(foe), "idle"))
        return
    if melee and target.health == "standing":
        wounds.engage(target, foe)
    attack_by_foe(game, foe, target, melee=melee)
