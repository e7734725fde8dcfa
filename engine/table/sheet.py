"""What a player does on their own sheet, apart from the others: kit, standing choices, and the Hub (H2–H9)."""

from collections.abc import Iterator
from typing import assert_never

from engine import actions as act
from engine.content.base import ATTRIBUTES, Attribute, ItemKind
from engine.events import Equipped, Invested, SheetChanged, Sold, Transferred
from engine.expedition import rest
from engine.game import Game, who
from engine.phases import AT_HOME, Phase
from engine.rules import casting, kit, using
from engine.state import Hero, Owned
from engine.table import heroes

_CLOSED = (Phase.COMBAT, Phase.SPLIT)
_ROUND_SUMS = (1, 5, 10)


def owed(game: Game, hero: Hero, attribute: Attribute) -> int:
    """Points still to pay for the next level; 0 if it cannot be raised."""
    level = hero.attributes[attribute]
    if not 0 < level < game.tuning.attribute_limit:
        return 0
    return max(1, game.tuning.upgrade_cost * (level + 1) - hero.invested.get(attribute, 0))


def _sums(most: int) -> list[int]:
    return [amount for amount in _ROUND_SUMS if amount < most] + [most] if most > 0 else []


def _is_open(game: Game, hero: Hero) -> bool:
    return hero.health == "standing" and game.state.phase not in _CLOSED


def uses(game: Game, hero: Hero) -> list[act.Use]:
    """Those among `choices`. A rescue is the table's business, and is on the shared card."""
    if not _is_open(game, hero) or game.state.phase in AT_HOME:
        return []
    ready = list(using.uses(game, hero))
    return [use for use in ready if not using.rescues(game, use)] if ready and game.bleeding else ready


def choices(game: Game, hero: Hero) -> Iterator[act.SheetAction | act.Use]:
    phase = game.state.phase
    if not _is_open(game, hero) or (game.state.daily and phase in AT_HOME):
        return
    uid, items = hero.uid, kit.distinct(hero)
    allies = [ally for ally in game.standing if ally is not hero]
    worn = {owned.item for owned in hero.items if owned.uid in hero.equipped.values()}
    yield from (act.Equip(uid, o.uid) for o in items if o.item not in worn and kit.can_equip(game, hero, o))
    yield from (act.SetInitiative(uid, a) for a in casting.INITIATIVE_ATTRIBUTES if a != hero.initiative)
    if game.state.seats[0] != hero.seat:
        yield act.StepUp(uid)
    if phase in AT_HOME or rest.is_in_camp(game):
        yield from (act.Transfer(uid, o.uid, ally.uid) for o in items if kit.transferable(game, o) for ally in allies)
    if phase not in AT_HOME:
        yield from uses(game, hero)
        return
    if hero.points >= roll_price(hero):
        yield from (act.RollKit(uid, kind) for kind in heroes.kit_tables(hero))
    for attribute in ATTRIBUTES:
        yield from (act.Invest(uid, attribute, n) for n in _sums(min(hero.points, owed(game, hero, attribute))))
    yield from (act.Sell(uid, owned.uid) for owned in items)
    yield from (act.Gift(uid, ally.uid, points) for ally in allies for points in _sums(hero.points))
    if hero.trips:
        yield act.Retire(uid)
    if not hero.guest:
        yield from (act.Swap(uid, other.uid) for other in game.state.players[hero.seat].bench)


def perform(game: Game, action: act.SheetAction) -> None:
    hero = game.hero(action.hero)
    match action:
        case act.Equip():
            owned = kit.owned_by(hero, action.item)
            kit.equip(game, hero, owned)
            game.emit(Equipped(who(hero), owned.item, audience=hero.seat))
        case act.SetInitiative():
            hero.initiative = action.attribute
            game.emit(SheetChanged(who(hero), action.attribute, audience=hero.seat))
        case act.StepUp():
            _step_up(game, hero)
        case act.Transfer():
            _transfer(game, hero, kit.owned_by(hero, action.item), game.hero(action.to))
        case act.RollKit():
            _roll_kit(game, hero, action.kind)
        case act.Invest():
            _invest(game, hero, action.attribute, action.points)
        case act.Sell():
            _sell(game, hero, kit.owned_by(hero, action.item))
        case act.Gift():
            _gift(game, hero, action.points, game.hero(action.to))
        case act.Retire():
            heroes.retire(game, hero)
        case act.Swap():
            game.state.players[hero.seat].bench.append(hero)
            heroes.unbench(game, hero.seat, action.other)
        case _:
            assert_never(action)


def _step_up(game: Game, hero: Hero) -> None:
    order = game.state.seats
    place = order.index(hero.seat)
    order[place - 1], order[place] = order[place], order[place - 1]
    game.emit(SheetChanged(who(hero), place=place, audience=hero.seat))


def _transfer(game: Game, hero: Hero, owned: Owned, receiver: Hero) -> None:
    kit.remove(game, hero, owned)
    kit.put(game, receiver, owned)
    game.emit(Transferred(who(hero), who(receiver), owned.item))


def roll_price(hero: Hero) -> int:
    """Each roll of one stay in the Hub costs a point more than the last (H3)."""
    return 1 + hero.kit_rolls


def _pay(hero: Hero, points: int) -> None:
    hero.points -= points
    hero.spent += points


def _roll_kit(game: Game, hero: Hero, kind: ItemKind) -> None:
    face = game.dice.d6()
    _pay(hero, roll_price(hero))
    hero.kit_rolls += 1
    kit.gain(game, hero, game.content.station.starting[kind][face - 1], face=face)


def _invest(game: Game, hero: Hero, attribute: Attribute, points: int) -> None:
    missing = owed(game, hero, attribute) - points
    _pay(hero, points)
    if missing:
        hero.invested[attribute] = hero.invested.get(attribute, 0) + points
    else:
        hero.invested.pop(attribute, None)
        hero.attributes[attribute] += 1
    game.emit(Invested(who(hero), attribute, points, hero.attributes[attribute], missing))


def _sell(game: Game, hero: Hero, owned: Owned) -> None:
    price = kit.price(game, owned)
    kit.remove(game, hero, owned)
    hero.points += price
    game.emit(Sold(who(hero), owned.item, price))


def _gift(game: Game, hero: Hero, points: int, receiver: Hero) -> None:
    hero.points -= points
    receiver.points += points
    game.emit(Transferred(who(hero), who(receiver), points=points))
