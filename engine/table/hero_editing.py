"""The GM's changes to a hero's sheet."""

from engine import orders as gm
from engine.actions import Refused
from engine.content.base import SheetStat
from engine.events import HeroEdited
from engine.game import Game, who
from engine.rules import kit, statuses
from engine.rules.casting import best_initiative
from engine.state import Hero, Owned


def edit(game: Game, hero: Hero, order: gm.SheetOrder) -> None:
    match order:
        case gm.SetStat():
            _enter(game, hero, gm.EnterSheet(hero.uid, {order.stat: order.value}))
        case gm.SetType():
            _enter(game, hero, gm.EnterSheet(hero.uid, type=order.type))
        case gm.SetStatus(on=True):
            _enter(game, hero, gm.EnterSheet(hero.uid, statuses=(order.status,)))
        case gm.SetStatus():
            if all(held.status != order.status for held in hero.statuses):
                raise Refused("gone")
            statuses.cure(game, hero, order.status)
        case _:
            _enter(game, hero, order)


def _check(game: Game, hero: Hero, order: gm.EnterSheet) -> None:
    given = (*(order.kit or ()), *order.added)
    if len(given) > gm.MAX_KIT or any(it not in gm.sheet_range(stat) for stat, it in order.stats.items()):
        raise Refused("out_of_range")
    if hero.doom or ("wounds" in order.stats and hero.health != "standing"):
        raise Refused("cannot_act")
    pieces = game.pieces
    lacking = (set(given) - pieces.items.keys()) | (set(order.statuses) - pieces.statuses.keys())
    if lacking or order.type not in (None, *pieces.types):
        raise Refused("gone")


def _enter(game: Game, hero: Hero, order: gm.EnterSheet) -> None:
    _check(game, hero, order)
    hero.type = order.type or hero.type
    for stat, value in order.stats.items():
        _set(game, hero, stat, value)
    if not hero.attributes[hero.initiative] or len(order.stats) > 1:
        hero.initiative = best_initiative(hero.attributes)
    if order.kit is not None:
        hero.items, hero.equipped = [], {}
        for key in order.kit:
            kit.put(game, hero, Owned(game.new_uid(), key), ask=False)
    if order.stats or order.type or order.kit is not None:
        game.emit(HeroEdited(who(hero), order.stats, order.type, order.kit))
    for key in order.added:
        kit.gain(game, hero, key)
    for key in order.statuses:
        statuses.add(game, hero, key)
    # The player's buttons were drawn for another sheet.
    game.state.players[hero.seat].stamp = game.state.serial


def _set(game: Game, hero: Hero, stat: SheetStat, value: int) -> None:
    if stat == "wounds":
        # An edit fells nobody.
        hero.max_wounds, hero.wounds = value, min(hero.wounds, value - 1)
        return
    hero.attributes[stat] = value
    if stat == "psi" and not value:
        hero.equipped.pop("psi", None)
    elif stat == "psi" and "psi" not in hero.equipped:
        kit.equip_spare(game, hero, "psi")
