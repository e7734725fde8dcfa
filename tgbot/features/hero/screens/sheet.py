"""These screens show a hero's sheet, their pack, and their place in the marching order."""

from engine import actions as act
from engine.view import AT_HOME
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Screen, grid, lines, page_of, paragraphs, require
from tgbot.ui.parts import labels, sheets
from tgbot.ui.registry import screen

USES_ON_SHEET = 6


@screen(routes.Hero)
def hero_sheet(ui: Context, _: routes.Hero) -> Screen:
    view, hero = ui.view, ui.view.own_hero
    if hero is None:
        key = "join" if ui.chat.is_group else "new_hero"
        join = grid(labels.join(ui, key, "primary"))
        return Screen(ui.html("sheet.no_hero", can_join=bool(join)), [*join, _travel(ui), ui.back()])
    if hero.health == "dead":
        dead = paragraphs(sheets.heading(ui, hero), ui.html("sheet.dead", rule=view.replacement))
        buttons = [ui.button("last_words", routes.LastWords()), ui.button("dossier", routes.Dossier())]
        return Screen(dead, [*grid(buttons), ui.back()])
    sheet = view.sheet(hero.uid)
    statuses = (ui.html("sheet.status", status=status) for status in sheet.statuses)
    notes = ui.html("sheet.notes", hero=hero, defence=sheet.defence_dice)
    uses = [action for action in view.may(act.Use) if action not in view.offered(act.Use)]
    rows = grid(labels.use(ui, action) for action in uses[:USES_ON_SHEET])
    shop = [ui.button("shop", routes.Shop())] if view.phase in AT_HOME else []
    rows += grid([ui.button("pack", routes.Pack()), ui.button("dossier", routes.Dossier()), *shop], 2)
    rows.append(_travel(ui))
    if view.may(act.SetInitiative):
        rows.append([ui.button("order", routes.MarchingOrder())])
    return Screen(paragraphs(sheets.summary(ui, hero), lines(*statuses), notes), [*rows, ui.back()])


def _travel(ui: Context) -> list[Button]:
    """A guest who is kept at the table can be fetched at any time, even by a player who has left it."""
    may = not ui.view.daily and (ui.view.phase in AT_HOME or ui.view.own_guest or not ui.chat.is_group)
    return [ui.button("travel", routes.Travel())] if may else []


@screen(routes.MarchingOrder)
def marching_order(ui: Context, _: routes.MarchingOrder) -> Screen:
    hero, choices = sheets.own_hero(ui), require(ui.view.may(act.SetInitiative))
    rows = [[ui.button("initiative", a, attribute=a.attribute, value=hero.attributes[a.attribute]) for a in choices]]
    rows += [[ui.button("step_up", action)] for action in ui.view.may(act.StepUp)]
    order = [ui.words.name(other.who) for other in ui.view.heroes]
    return Screen(ui.html("sheet.order", hero=hero, order=order), [*rows, ui.back(routes.Hero())])


@screen(routes.Pack)
def pack(ui: Context, route: routes.Pack) -> Screen:
    shown, more = page_of(list(ui.view.sheet(sheets.own_hero(ui).uid).kit.values()), route.page, sheets.ITEMS_ON_PAGE)
    # Only an item that something can be done with is worth a button.
    handled = {a.item for a in ui.view.own_actions if isinstance(a, act.Use | act.Equip | act.Transfer | act.Sell)}
    buttons = (ui.button("item", routes.Item(owned.uid), item=owned.item) for owned in shown if owned.uid in handled)
    text = paragraphs(ui.html("sheet.pack"), *(sheets.item_line(ui, owned, about=True) for owned in shown))
    return Screen(text, [*grid(buttons, 2), ui.pager(routes.Pack, route.page, more), ui.back(routes.Hero())])


@screen(routes.Item)
def one_item(ui: Context, route: routes.Item) -> Screen:
    view, uid = ui.view, route.uid
    owned = require(view.sheet(sheets.own_hero(ui).uid).kit.get(uid))
    buttons = [labels.use(ui, action) for action in view.may(act.Use) if action.item == uid and not action.and_strike]
    buttons += [ui.button("equip", a, kind=owned.item.kind) for a in view.may(act.Equip) if a.item == uid]
    buttons += [ui.button("hand_over", a, who=view.who(a.to)) for a in view.may(act.Transfer) if a.item == uid]
    key = "sell" if owned.price else "discard"
    buttons += [ui.button(key, a, price=owned.price) for a in view.may(act.Sell) if a.item == uid]
    now = bool(view.may(act.Transfer))
    rules = ui.html("sheet.item_rules", price=owned.price, transferable=owned.transferable, now=now)
    return Screen(paragraphs(sheets.item_line(ui, owned, about=True), rules), [*grid(buttons), ui.back(routes.Pack())])
