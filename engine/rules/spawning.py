"""Bringing enemies into the room, in numbers that suit the party."""

from engine.content.base import MAX_ENEMIES
from engine.dice import Dice
from engine.events import EnemyAppeared
from engine.game import Game
from engine.rules import statuses
from engine.rules.modifiers import has_rule
from engine.state import Fight, Foe


def spawn(
    game: Game, key: str, count: int = 1, *, scale: bool = True, surprise: bool = False, marked: tuple[str, ...] = ()
) -> None:
    enemy = game.pieces.enemies.get(key)
    if enemy is None:
        return
    if game.trip.fight is None:
        game.trip.fight = Fight()
        game.trip.node.fights += 1
    fight = game.battle
    party = game.party_size
    max_wounds = enemy.wounds + enemy.wounds_per_hero * (party - 1)
    if scale and not enemy.boss and not fight.announced:
        copies = game.tuning.enemy_copies[party - 1]
        if has_rule(game, Foe(uid=0, enemy=key, max_wounds=1), "fast"):
            # A fast enemy already attacks once for each hero, so it grows tougher instead.
            max_wounds = max(max_wounds, round(enemy.wounds * copies))
        else:
            count = game.dice.rounded(count * copies)
    count = min(count, MAX_ENEMIES - len(fight.foes))
    if count <= 0:
        return
    surprise = surprise and not fight.announced and not any(has_rule(game, hero, "lookout") for hero in game.standing)
    kin = [foe for foe in fight.foes if foe.enemy == key]
    game.emit(EnemyAppeared(key, count, surprise, described=not kin and key not in fight.beaten))
    last = max((max(foe.number, 1) for foe in kin), default=0)
    for foe in kin:
        foe.number = foe.number or 1
    for number in range(last + 1, last + count + 1):
        foe = Foe(uid=game.new_uid(), enemy=key, max_wounds=max_wounds, surprise=surprise)
        foe.number = number if kin or count > 1 else 0
        fight.foes.append(foe)
        for status in marked:
            statuses.add(game, foe, status)


def random_enemy(game: Game, dice: Dice | None = None, tier: int = 0) -> str | None:
    """By default with the table's dice, and one that suits the depth."""
    roaming = {key: enemy.tier for key, enemy in game.pieces.enemies.items() if enemy.tier and not enemy.boss}
    dice, tier = dice or game.dice, tier or game.tier
    return dice.pick([key for key in roaming if roaming[key] == tier] or list(roaming)) if roaming else None


def ambush(game: Game, *, surprise: bool) -> None:
    if key := random_enemy(game):
        spawn(game, key, surprise=surprise)
