"""Heroes: their line on the card, and their whole sheet."""

from typing import NamedTuple

from engine.combat import order
from engine.content.abilities import Status
from engine.content.base import ATTRIBUTES, ITEM_KINDS, Attribute
from engine.content.cast import HeroType, Item
from engine.events import Who
from engine.game import Game, who
from engine.rules import damage, kit
from engine.state import Health, Hero, Owned, Unranked
from engine.table import heroes, sheet


class HeroView(NamedTuple):
    uid: int
    seat: int
    who: Who
    type: str
    health: Health
    wounds: int
    max_wounds: int
    attributes: dict[Attribute, int]
    initiative: Attribute
    points: int
    trips: int
    aiming: bool
    boost: int
    statuses: tuple[str, ...]
    doomed: bool
    """Death waits only for the answer about the explosives."""
    seconds_left: float | None
    """On a bleeding-out timer, as of the table's last action."""
    on_autopilot: bool
    engaged: bool
    fled: bool
    has_turn: bool
    """The hero is among those who pick a move in the open wait of a fight."""
    has_order: bool
    covers: int | None
    offered: tuple[int, ...]
    """Finds that beat what is worn, but were not equipped unasked."""
    guest: bool
    has_sphere: bool
    benched: bool
    unranked: Unranked | None


class OwnedView(NamedTuple):
    """One of a hero's items, which stands for all its interchangeable copies."""

    uid: int
    key: str
    item: Item
    copies: int
    worn: bool
    spare: bool
    """It could be equipped, and is not."""
    spent: bool
    price: int
    transferable: bool


class SheetView(NamedTuple):
    type: HeroType
    active_used: int
    statuses: list[Status]
    kit: dict[int, OwnedView]
    """By uid: what is worn first, then by kind."""
    defence_dice: int
    upgrade_costs: dict[Attribute, int]
    """Points still owed for the next level of each attribute that can be raised."""
    roll_price: int
    """Of their next roll for kit in the Hub."""
    collected: int
    """Points in the hero's life, spent or not."""
    fortune: int
    """The rank at which the hero would retire now."""


def hero_view(game: Game, hero: Hero) -> HeroView:
    fight = game.fight
    return HeroView(
        uid=hero.uid,
        seat=hero.seat,
        who=who(hero),
        type=hero.type,
        health=hero.health,
        wounds=hero.wounds,
        max_wounds=hero.max_wounds,
        attributes=dict(hero.attributes),
        initiative=hero.initiative,
        points=hero.points,
        trips=hero.trips,
        aiming=hero.aiming,
        boost=hero.boost,
        statuses=tuple(held.status for held in hero.statuses),
        doomed=hero.doom is not None,
        seconds_left=hero.timer.due - game.state.now if hero.timer else None,
        on_autopilot=game.state.players[hero.seat].on_autopilot,
        engaged=bool(game.engaged_with(hero)),
        fled=bool(fight and hero.uid in fight.fled),
        has_turn=any(it is hero for it in order.pickers(game)),
        has_order=bool(fight and hero.uid in fight.orders),
        covers=fight.covers.get(hero.uid) if fight and hero.health == "standing" else None,
        offered=tuple(owned.uid for owned in hero.items if owned.offered),
        guest=hero.guest,
        has_sphere=hero.has_sphere,
        benched=game.state.players[hero.seat].hero is not hero,
        unranked=game.state.standing.heroes.get(hero.uid),
    )


def _owned_view(game: Game, hero: Hero, owned: Owned) -> OwnedView:
    item, equipped = game.item(owned.item), hero.equipped.values()
    worn, like = owned.uid in equipped, (owned.item, owned.starting, owned.used)
    copies = sum((it.item, it.starting, it.used) == like for it in hero.items if it.uid not in equipped)
    return OwnedView(
        uid=owned.uid,
        key=owned.item,
        item=item,
        copies=1 if worn else copies,
        worn=worn,
        spare=item.kind in kit.SLOTS and not worn,
        spent=bool(item.use and owned.used >= item.use.charges),
        price=kit.price(game, owned),
        transferable=kit.transferable(game, owned),
    )


def sheet_view(game: Game, hero: Hero) -> SheetView:
    items = [_owned_view(game, hero, owned) for owned in kit.distinct(hero)]
    items.sort(key=lambda owned: (not owned.worn, ITEM_KINDS.index(owned.item.kind)))
    return SheetView(
        type=game.hero_type(hero),
        active_used=hero.active_used,
        statuses=[game.status(held.status) for held in hero.statuses],
        kit={owned.uid: owned for owned in items},
        defence_dice=damage.defence_dice(game, hero),
        upgrade_costs={name: cost for name in ATTRIBUTES if (cost := sheet.owed(game, hero, name))},
        roll_price=sheet.roll_price(hero),
        collected=heroes.collected(hero),
        fortune=heroes.fortune(hero),
    )
