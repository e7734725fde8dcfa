"""The sensible policy in the Hub: sell what is spare, roll for kit, and train with the rest."""

from engine import actions as act
from engine import legal
from engine.content.base import Attribute, ItemKind
from engine.game import Game
from engine.rules import kit
from engine.rules.modifiers import equipped
from engine.state import Hero

MOST_ROLLS = 4
"""On one table, in a hero's life."""
CONSUMABLES = 4

_WEAPON: dict[Attribute, ItemKind] = {"might": "melee", "control": "ranged", "psi": "psi"}


def next_deal(game: Game, hero: Hero) -> act.HeroAction | None:
    offered = legal.personal(game, hero.seat)
    for owned in hero.items:
        spare = game.item(owned.item).kind in kit.SLOTS and owned.uid not in hero.equipped.values()
        if spare and kit.price(game, owned) and (sale := act.Sell(hero.uid, owned.uid)) in offered:
            return sale
    for kind in ("armour", _WEAPON[_best_attack(hero)], "consumable"):
        if (roll := act.RollKit(hero.uid, kind)) in offered and _wants(game, hero, roll.kind):
            return roll
    payments = [action for action in offered if isinstance(action, act.Invest)]
    return best_training(hero, payments) if payments else None


def _best_attack(hero: Hero) -> Attribute:
    return max(_WEAPON, key=hero.attributes.__getitem__)


def _wants(game: Game, hero: Hero, kind: ItemKind) -> bool:
    held = [owned for owned in hero.items if game.item(owned.item).kind == kind]
    if kind == "consumable":
        return len(held) < CONSUMABLES
    worn, best = equipped(game, hero, kind), max(game.item(key).bonus for key in game.pieces.starting[kind])
    return (worn is None or worn[1].bonus < best) and sum(owned.starting for owned in held) <= MOST_ROLLS


def best_training(hero: Hero, offered: list[act.Invest]) -> act.Invest:
    """Защита and the best attack in turn, whichever is the cheaper; then the rest."""
    levels, wanted = hero.attributes, ("defence", _best_attack(hero))
    return min(offered, key=lambda buy: (buy.attribute not in wanted, levels[buy.attribute], -buy.points))
