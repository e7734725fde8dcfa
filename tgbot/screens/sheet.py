"""A hero's sheet and pack."""

from engine import actions as act
from engine.content.base import ATTRIBUTES, ITEM_KINDS
from engine.game import who
from engine.phases import AT_HOME
from engine.rules import kit
from engine.rules.damage import defence_dice
from engine.state import Hero, Owned
from tgbot.screens import labels, roster
from tgbot.screens.parts import Look, Screen, found, grid, lines, page_of, paragraphs, screen

ITEMS_ON_PAGE = 10
USES_ON_SHEET = 6


def own_hero(look: Look) -> Hero:
    return found([look.hero])


def heading(look: Look, hero: Hero) -> str:
    attributes = [(attribute, hero.attributes[attribute]) for attribute in ATTRIBUTES if hero.attributes[attribute]]
    return look.html(
        "sheet.heading",
        hero=hero,
        who=who(hero),
        hearts=roster.hearts(hero.wounds, hero.max_wounds),
        attributes=attributes,
    )


def sorted_kit(look: Look, hero: Hero) -> list[Owned]:
    worn = hero.equipped.values()
    return sorted(kit.distinct(hero), key=lambda o: (o.uid not in worn, ITEM_KINDS.index(look.game.item(o.item).kind)))


def _copies(hero: Hero, owned: Owned) -> int:
    like = (owned.item, owned.starting, owned.used)
    spare = [other for other in hero.items if other.uid not in hero.equipped.values()]
    return sum((other.item, other.starting, other.used) == like for other in spare) if owned in spare else 1


def item_line(look: Look, hero: Hero, owned: Owned, *, about: bool) -> str:
    item = look.game.item(owned.item)
    return look.html(
        "sheet.item",
        name=look.v.item(owned.item, about=about),
        copies=_copies(hero, owned),
        spare=item.kind in kit.SLOTS and owned.uid not in hero.equipped.values(),
        spent=bool(item.use and owned.used >= item.use.charges),
    )


def summary(look: Look, hero: Hero) -> str:
    """Who they are and what they can do, without the small print of their items."""
    kind, items = look.game.hero_type(hero), sorted_kit(look, hero)
    return paragraphs(
        heading(look, hero),
        lines(look.html("sheet.type", type=kind), look.html("sheet.active", active=kind.active, used=hero.active_used)),
        lines(
            *(item_line(look, hero, owned, about=False) for owned in items[:ITEMS_ON_PAGE]),
            look.html("sheet.and_more", count=len(items) - ITEMS_ON_PAGE) if len(items) > ITEMS_ON_PAGE else None,
        ),
    )


@screen("hero")
def hero_sheet(look: Look) -> Screen:
    hero = look.hero
    if hero is None:
        join = [
            [look.do("join" if look.table.is_group else "new_hero", action, "primary")] for action in look.may(act.Join)
        ]
        return Screen(look.html("sheet.no_hero", can_join=bool(join)), [*join, look.back()])
    statuses = (look.html("sheet.status", status=look.game.status(held.status)) for held in hero.statuses)
    notes = look.html(
        "sheet.notes", hero=hero, defence=defence_dice(look.game, hero), place=look.state.seats.index(hero.seat)
    )
    uses = [action for action in look.may(act.Use) if action not in look.offered(act.Use)]
    rows = grid(labels.use(look, action) for action in uses[:USES_ON_SHEET])
    rows.append([look.to("pack", "pack"), *([look.to("shop", "shop")] if look.state.phase in AT_HOME else [])])
    if look.may(act.SetInitiative):
        rows.append([look.to("order", "order")])
    return Screen(paragraphs(summary(look, hero), lines(*statuses), notes), [*rows, look.back()])


@screen("order", parent="hero")
def marching_order(look: Look) -> Screen:
    hero = own_hero(look)
    choices = look.may(act.SetInitiative)
    found(choices)
    rows = [[look.do("initiative", a, attribute=a.attribute, value=hero.attributes[a.attribute]) for a in choices]]
    rows += [[look.do("step_up", action)] for action in look.may(act.StepUp)]
    order = [look.v.name(who(other)) for other in look.game.heroes]
    return Screen(look.html("sheet.order", hero=hero, order=order), [*rows, look.back("hero")])


@screen("pack", parent="hero")
def pack(look: Look, page: int = 0) -> Screen:
    hero = own_hero(look)
    shown, more = page_of(sorted_kit(look, hero), page, ITEMS_ON_PAGE)
    # Only an item that something can be done with is worth a button.
    handled = {a.item for a in look.mine if isinstance(a, act.Use | act.Equip | act.Transfer | act.Sell)}
    buttons = (look.to("item", f"item-{o.uid}", item=look.game.item(o.item)) for o in shown if o.uid in handled)
    text = paragraphs(look.html("sheet.pack"), *(item_line(look, hero, owned, about=True) for owned in shown))
    return Screen(text, [*grid(buttons, 2), look.pager("pack", page, more), look.back("hero")])


@screen("item", parent="pack")
def one_item(look: Look, uid: int) -> Screen:
    hero = own_hero(look)
    owned = found(owned for owned in hero.items if owned.uid == uid)
    buttons = [labels.use(look, action) for action in look.may(act.Use) if action.item == uid]
    buttons += [
        look.do("equip", action, kind=look.game.item(owned.item).kind)
        for action in look.may(act.Equip)
        if action.item == uid
    ]
    buttons += [look.do("hand_over", a, who=who(look.game.hero(a.to))) for a in look.may(act.Transfer) if a.item == uid]
    price = kit.price(look.game, owned)
    buttons += [look.do("sell" if price else "discard", a, price=price) for a in look.may(act.Sell) if a.item == uid]
    transferable, now = kit.transferable(look.game, owned), bool(look.may(act.Transfer))
    rules = look.html("sheet.item_rules", price=price, transferable=transferable, now=now)
    return Screen(paragraphs(item_line(look, hero, owned, about=True), rules), [*grid(buttons), look.back("pack")])
