"""A hero's items: gaining, losing, equipping, and what may change hands."""

from engine.content.abilities import Modifier
from engine.content.base import WEAPONS, ItemKind
from engine.content.cast import Item
from engine.events import ItemGained, ItemLost
from engine.game import Game, who
from engine.rules import stakes
from engine.rules.modifiers import equipped
from engine.state import Hero, Owned

SLOTS: tuple[ItemKind, ...] = ("melee", "ranged", "psi", "armour")


def owned_by(hero: Hero, uid: int) -> Owned:
    for owned in hero.items:
        if owned.uid == uid:
            return owned
    raise LookupError(uid)


def distinct(hero: Hero) -> list[Owned]:
    """One of each set of interchangeable copies, so that no choice is offered twice."""
    worn = set(hero.equipped.values())
    return list({(o.item, o.starting, o.used, o.uid in worn): o for o in hero.items}.values())


def can_equip(game: Game, hero: Hero, owned: Owned) -> bool:
    kind = game.item(owned.item).kind
    return kind in SLOTS and (kind != "psi" or hero.attributes["psi"] > 0)


def _hinders(modifier: Modifier) -> bool:
    lessens = min(modifier.dice, modifier.damage, modifier.pierce, modifier.soak, modifier.rest, -modifier.ambush) < 0
    return lessens or modifier.threshold == 6 or modifier.rule in ("entangled", "mired", "taunts")


def _has_drawback(game: Game, item: Item, worn: Item | None) -> bool:
    """Something that its bearer would lose by changing to it."""
    if worn and (item.ranged_only > worn.ranged_only or (item.bonus == worn.bonus and _has_abilities(worn))):
        return True
    at_stake = stakes.of(game, [effect for trigger in item.triggers.values() for effect in trigger.effects])
    return any(map(_hinders, item.passive)) or any(it.kind in stakes.LOSSES or it.kind == "meter" for it in at_stake)


def _has_abilities(item: Item) -> bool:
    return bool(item.passive or item.triggers or item.use)


def put(game: Game, hero: Hero, owned: Owned, *, ask: bool = True) -> bool:
    """Add to the pack, and equip it if it beats what is worn. Tells whether it did. With `ask`, one that has a
    drawback is only offered."""
    hero.items.append(owned)
    owned.offered = False
    if not can_equip(game, hero, owned):
        return False
    item = game.item(owned.item)
    _, worn = equipped(game, hero, item.kind) or (None, None)
    if worn and (item.bonus, item.tier) <= (worn.bonus, worn.tier):
        return False
    owned.offered = ask and _has_drawback(game, item, worn)
    if not owned.offered:
        equip(game, hero, owned)
    return not owned.offered


def equip(game: Game, hero: Hero, owned: Owned) -> None:
    kind = game.item(owned.item).kind
    hero.equipped[kind] = owned.uid
    for other in hero.items:
        other.offered = other.offered and game.item(other.item).kind != kind


def stop_offering(hero: Hero) -> None:
    for owned in hero.items:
        owned.offered = False


def remove(game: Game, hero: Hero, owned: Owned) -> None:
    hero.items.remove(owned)
    kind = game.item(owned.item).kind
    if hero.equipped.get(kind) == owned.uid:
        del hero.equipped[kind]
        equip_spare(game, hero, kind)


def equip_spare(game: Game, hero: Hero, kind: ItemKind) -> None:
    if spares := [spare for spare in hero.items if game.item(spare.item).kind == kind]:
        equip(game, hero, max(spares, key=lambda spare: game.item(spare.item).bonus))


def gain(game: Game, hero: Hero, key: str, *, face: int = 0) -> None:
    """`face` is the die of a starting table, whose items count as starting kit (H3)."""
    owned = Owned(game.new_uid(), key, starting=face > 0)
    worn = put(game, hero, owned)
    game.emit(ItemGained(who(hero), key, worn, face, owned.offered))


def lose(game: Game, hero: Hero, owned: Owned) -> None:
    remove(game, hero, owned)
    game.emit(ItemLost(who(hero), owned.item))


def find(game: Game, hero: Hero, kind: str) -> None:
    fitting = {
        key: item.tier
        for key, item in game.pieces.items.items()
        if item.tier and kind in ("any", item.kind) and (item.kind != "psi" or hero.attributes["psi"])
    }
    if not fitting:
        if kind != "any":
            find(game, hero, "any")
        return
    tier = game.tier
    gain(game, hero, game.dice.pick([key for key in fitting if fitting[key] == tier] or list(fitting)))


def transferable(game: Game, owned: Owned) -> bool:
    """H8: armour and psi abilities never change hands, nor do starting weapons."""
    kind = game.item(owned.item).kind
    return kind not in ("armour", "psi") and not (owned.starting and kind in WEAPONS)


def list_price(game: Game, key: str) -> int:
    """What this table's Hub pays for a found copy: the GM's price, or else the content's."""
    return game.state.prices.get(key, game.item(key).price)


def price(game: Game, owned: Owned) -> int:
    return 0 if owned.starting else list_price(game, owned.item)


def explosives(game: Game, hero: Hero) -> list[Owned]:
    return [owned for owned in distinct(hero) if game.item(owned.item).explosive]
