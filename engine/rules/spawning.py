"""Bringing enemies into the room, in numbers and kinds that suit the party (E1)."""

from copy import deepcopy

from msgspec.structs import replace

from engine.content.base import MAX_ENEMIES
from engine.dice import Dice
from engine.events import EnemyAppeared
from engine.game import Game
from engine.rules import freshness, pictures, statuses
from engine.rules.modifiers import has_rule
from engine.state import Fight, Foe

MOST_BY_SCALING = 6


def spawn(
    game: Game, key: str, count: int = 1, *, scale: bool = True, surprise: bool = False, marked: tuple[str, ...] = ()
) -> list[Foe]:
    """Returns those that came. With `scale`, `scale_to_party` adds to them once the fight's last enemy has come."""
    enemy = game.pieces.enemies.get(key)
    if enemy is None:
        return []
    if game.trip.fight is None:
        game.trip.fight = Fight(fresh=[hero.uid for hero in game.standing if not hero.wounds])
        game.trip.node.fights += 1
    fight = game.battle
    count = min(count, MAX_ENEMIES - len(fight.foes))
    if count <= 0:
        return []
    surprise = surprise and not fight.announced and not any(has_rule(game, hero, "lookout") for hero in game.standing)
    is_new = all(foe.enemy != key for foe in fight.foes) and key not in fight.beaten
    freshness.note(game, f"enemies.{key}")
    pictures.show(game, f"enemies.{key}", enemy.image)
    game.emit(EnemyAppeared(key, count, surprise, described=is_new))
    max_wounds = enemy.wounds + enemy.wounds_per_hero * (game.party_size - 1)
    foes = [_add(game, Foe(uid=0, enemy=key, max_wounds=max_wounds, surprise=surprise)) for _ in range(count)]
    for foe in foes:
        for status in marked:
            statuses.add(game, foe, status)
    if scale and game.party_size > 1 and not enemy.boss and not fight.announced:
        fight.to_scale += [foe.uid for foe in foes]
    return foes


def _add(game: Game, foe: Foe) -> Foe:
    kin = [other for other in game.foes if other.enemy == foe.enemy]
    for other in kin:
        other.number = other.number or 1
    foe.uid, foe.number = game.new_uid(), max((other.number + 1 for other in kin), default=0)
    game.foes.append(foe)
    return foe


def scale_to_party(game: Game) -> None:
    """A larger party meets more enemies, half of them of another kind. What there is no room for makes the others
    tougher instead. So it does in a finale, and for a fast enemy, which already attacks once for each hero."""
    fight, worth = game.battle, game.tuning.enemy_copies[game.party_size - 1]
    foes, fight.to_scale = [foe for foe in fight.foes if foe.uid in fight.to_scale], []
    pack = [foe for foe in foes if not has_rule(game, foe, "fast")]
    for foe in foes:
        if foe not in pack:
            foe.max_wounds = max(foe.max_wounds, round(game.enemy(foe).wounds * worth))
    if not pack:
        return
    room = min(game.party_size + 1, MOST_BY_SCALING) - len(fight.foes) if game.trip.stage is None else 0
    more = max(0, min(room, int(len(pack) * worth) - len(pack)))
    fight.escort = _escort(game, pack[0]) if more and len({foe.enemy for foe in fight.foes}) == 1 else None
    escorts = (more + 1) // 2 if fight.escort else 0
    toughness = max(1, (worth - escorts) * len(pack) / (len(pack) + more - escorts))
    for foe in pack:
        foe.max_wounds = round(foe.max_wounds * toughness)
    for number in range(more - escorts):
        _tell_of_one_more(game, _add(game, deepcopy(pack[number % len(pack)])))
    if fight.escort:
        for foe in spawn(game, fight.escort, escorts, scale=False):
            foe.statuses = deepcopy(pack[0].statuses)


def _tell_of_one_more(game: Game, foe: Foe) -> None:
    for index, event in enumerate(game.events):
        if isinstance(event, EnemyAppeared) and event.enemy == foe.enemy:
            game.events[index] = replace(event, count=event.count + 1)
            return


def _escort(game: Game, foe: Foe) -> str | None:
    """Another kind that roams at this depth, of the same type if there is one."""
    kinds = game.pieces.enemies
    others = [Foe(uid=0, enemy=key, max_wounds=1) for key, it in kinds.items() if it.tier == game.tier and not it.boss]
    plain = [it.enemy for it in others if not (has_rule(game, it, "fast") or has_rule(game, it, "invulnerable"))]
    plain = [key for key in plain if key != foe.enemy]
    plain = freshness.enemies(game, plain)
    fitting = [key for key in plain if kinds[key].type == game.enemy(foe).type] or plain
    return game.dice.pick(fitting) if fitting else None


def random_enemy(game: Game, dice: Dice | None = None, tier: int = 0) -> str | None:
    """By default with the table's dice, and one that suits the depth."""
    roaming = {key: enemy.tier for key, enemy in game.pieces.enemies.items() if enemy.tier and not enemy.boss}
    dice, tier = dice or game.dice, tier or game.tier
    fitting = [key for key in roaming if roaming[key] == tier] or list(roaming)
    return dice.pick(freshness.enemies(game, fitting)) if roaming else None


def ambush(game: Game, *, surprise: bool) -> None:
    if key := random_enemy(game):
        spawn(game, key, surprise=surprise)
