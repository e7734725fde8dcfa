"""What an enemy does with one plain strike of its turn."""

from engine.combat import distance
from engine.combat.attacks import attack_by_foe
from engine.events import Acted
from engine.game import Game, who
from engine.rules.modifiers import has_rule
from engine.state import Foe, Hero


def reachable(game: Game, foe: Foe) -> list[Hero]:
    """Everyone whom it could attack, the fallen included."""
    heroes = [hero for hero in game.in_room if not hero.doom]
    if (foe.engaged or not game.enemy(foe).ranged) and has_rule(game, foe, "stationary"):
        return [hero for hero in heroes if hero.uid in foe.engaged]
    return heroes


def goes_for_the_fallen(game: Game, foe: Foe) -> bool:
    return not game.standing or has_rule(game, foe, "finisher")


def choose(game: Game, foe: Foe, heroes: list[Hero]) -> Hero | None:
    standing = [hero for hero in heroes if hero.health == "standing"]
    downed = [hero for hero in heroes if hero.health != "standing"]
    if downed and goes_for_the_fallen(game, foe):
        return game.dice.pick(downed)
    if len(standing) < 2:
        return standing[0] if standing else None
    if taunting := [hero for hero in standing if has_rule(game, hero, "taunts")]:
        return game.dice.pick(taunting)
    if has_rule(game, foe, "hunts_wounded"):
        return max(standing, key=lambda hero: hero.wounds)
    return game.dice.pick([hero for hero in standing if hero.uid in foe.engaged] or standing)


def is_fair_target(game: Game, foe: Foe, uid: int) -> bool:
    """Whether a hero whom it has chosen is still there to be attacked."""
    hero = game.fighter(uid)
    if not isinstance(hero, Hero) or hero.doom or not game.is_present(hero):
        return False
    return hero.health == "standing" or goes_for_the_fallen(game, foe)


def wants_to_shoot(game: Game, foe: Foe) -> bool:
    enemy = game.enemy(foe)
    if not enemy.ranged:
        return False
    rooted = has_rule(game, foe, "stationary")
    return enemy.ranged > enemy.melee and not rooted if foe.engaged else rooted or enemy.ranged >= enemy.melee


def strike(game: Game, foe: Foe, target: Hero | None = None) -> None:
    """As announced, if it has had the time to announce anything. `target` is the GM's choice, if there is one."""
    intent, rooted = foe.intent, has_rule(game, foe, "stationary")
    announced = intent.targets.pop(0) if intent and intent.targets else None
    shoots = intent.ranged if intent else wants_to_shoot(game, foe)
    if shoots and foe.engaged and not rooted and distance.can_break(game, foe):
        distance.break_away(game, foe)
    # A GM who picks targets is not asked when only one hero is within reach.
    binding = not game.state.master.picks_targets
    if target is None and announced is not None and binding and is_fair_target(game, foe, announced):
        target = game.hero(announced)
    elif target is None and (intent is None or announced is not None):
        target = choose(game, foe, reachable(game, foe))
    melee = bool(foe.engaged) or not shoots
    if target is None or (melee and (not game.enemy(foe).melee or (rooted and target.uid not in foe.engaged))):
        game.emit(Acted(who(foe), "idle"))
        return
    attack_by_foe(game, foe, target, melee=melee)
