"""The lobby and the Hub: their part of the card, and where loot is spent."""

from engine import actions as act
from engine.content.base import ATTRIBUTES
from engine.game import who
from engine.phases import AT_HOME, Phase
from engine.rules import kit
from engine.state import Hero
from engine.table import heroes, seats
from engine.table.sheet import owed
from locales import languages, locale
from tgbot.screens import roster, sheet
from tgbot.screens.parts import Button, Gone, Look, Rows, Screen, found, grid, lines, nth, page_of, paragraphs, screen

SALES_ON_PAGE = 8


def welcome(look: Look) -> str | None:
    state = look.state
    if state.phase == Phase.LOBBY:
        return look.html("hub.welcome") if look.table.is_group or not state.seats else None
    return look.html(f"hub.after_{state.ending}") if state.phase == Phase.EPILOGUE else None


def card_text(look: Look) -> str:
    state, game = look.state, look.game
    chosen = state.next_scenario if state.next_scenario in game.content.scenarios else None
    if not look.table.is_group:
        if (hero := look.hero) is None:
            return ""
        purse = look.html("hub.purse", points=hero.points, lobby=state.phase == Phase.LOBBY)
        about = sheet.heading(look, hero) if hero.trips else sheet.summary(look, hero)
        return paragraphs(about, lines(purse, chosen and look.html("hub.next", scenario=chosen)))
    rows = []
    for seat in state.seats:
        hero = state.players[seat].hero
        rows.append(
            look.html("hub.seat", seat=seat, hero=hero, who=hero and who(hero), timer=hero and roster.timer(look, hero))
        )
    offices = look.html("hub.offices", host=state.host, gm=state.master.seat, pace=state.pace, count=len(state.seats))
    return paragraphs(lines(*rows), None if state.vote else offices)


def language_buttons(look: Look) -> list[Button]:
    others = [code for code in languages() if code != look.table.language]
    return [Button(locale(code).plain("button.language"), errand=f"language-{code}") for code in others]


def card_rows(look: Look) -> Rows:
    state, group = look.state, look.table.is_group
    rows: Rows = []
    # A full table keeps the button: whether it has been abandoned shows only when a newcomer tries.
    if group or seats.can_join(state, look.seat):
        heroless = len(look.game.heroes) < len(state.seats)
        key = "new_hero" if heroless else "join" if group else "first_hero"
        rows.append([look.do(key, act.Join(), None if group and state.seats else "primary")])
    if group or look.hero:
        rows += [[look.do("depart", action, "primary")] for action in look.offered(act.Depart)]
    if state.phase != Phase.LOBBY and look.game.heroes:
        rows.append([look.to("shop", "shop")])
    if state.phase == Phase.EPILOGUE:
        rows.append([look.to("hall", "hall") if state.ending == "sphere" else look.to("memorial", "memorial")])
    if state.phase == Phase.LOBBY and (group or not state.seats):
        rows += grid(language_buttons(look), 3)
    return rows


def _shopper(look: Look) -> Hero:
    if look.state.phase not in AT_HOME:
        raise Gone
    return sheet.own_hero(look)


@screen("shop", parent="hero")
def shop(look: Look) -> Screen:
    hero = _shopper(look)
    sellable = any(kit.price(look.game, owned) for owned in hero.items)
    entries = [("buy", look.may(act.RollKit)), ("train", look.may(act.Invest)), ("sales", sellable)]
    buttons = [look.to(route, route) for route, offered in [*entries, ("gift", look.may(act.Gift))] if offered]
    buttons += [look.to("retire", "retire")] if look.may(act.Retire) else []
    text = paragraphs(sheet.heading(look, hero), look.html("hub.shop", points=hero.points, sellable=sellable))
    return Screen(text, [*grid(buttons, 2), look.back()])


@screen("buy", parent="shop")
def buy(look: Look) -> Screen:
    hero = _shopper(look)
    buttons = (look.do("roll_kit", action, kind=action.kind) for action in look.may(act.RollKit))
    return Screen(look.html("hub.buy", points=hero.points), [*grid(buttons, 2), look.back("shop")])


@screen("train", parent="shop")
def train(look: Look) -> Screen:
    hero = _shopper(look)
    costs = [(name, hero.attributes[name], cost) for name in ATTRIBUTES if (cost := owed(look.game, hero, name))]
    rows: Rows = []
    for name, level, cost in costs:
        if payments := [action for action in look.may(act.Invest) if action.attribute == name]:
            *parts, most = payments
            key = "raise" if most.points == cost else "invest"
            row = [
                look.do(
                    key, most, "success" if key == "raise" else None, attribute=name, level=level + 1, n=most.points
                )
            ]
            rows.append(row + [look.to("in_parts", f"parts-{ATTRIBUTES.index(name)}")] * bool(parts))
    return Screen(look.html("hub.train", points=hero.points, costs=costs), [*rows, look.back("shop")])


@screen("parts", parent="train")
def pay_in_parts(look: Look, index: int) -> Screen:
    hero, name = _shopper(look), nth(ATTRIBUTES, index)
    payments = [action for action in look.may(act.Invest) if action.attribute == name]
    found(payments)
    text = look.html(
        "hub.train", points=hero.points, costs=[(name, hero.attributes[name], owed(look.game, hero, name))]
    )
    return Screen(text, [[look.do("pay", action, n=action.points) for action in payments], look.back("train")])


@screen("sales", parent="shop")
def sales(look: Look, page: int = 0) -> Screen:
    hero = _shopper(look)
    goods = [(action, kit.owned_by(hero, action.item)) for action in look.may(act.Sell)]
    shown, more = page_of(
        [(action, owned) for action, owned in goods if kit.price(look.game, owned)], page, SALES_ON_PAGE
    )
    found(shown)
    buttons = (
        look.do(
            "sell_item",
            a,
            item=look.game.item(o.item),
            price=kit.price(look.game, o),
            worn=o.uid in hero.equipped.values(),
        )
        for a, o in shown
    )
    text = paragraphs(look.html("hub.sales", points=hero.points), *(look.v.item(o.item, about=True) for _, o in shown))
    return Screen(text, [*grid(buttons), look.pager("sales", page, more), look.back("shop")])


@screen("gift", parent="shop")
def gift(look: Look) -> Screen:
    hero, gifts = _shopper(look), look.may(act.Gift)
    found(gifts)
    rows = [
        [look.do("give_points", action, who=who(ally), n=action.points) for action in gifts if action.to == ally.uid]
        for ally in look.game.heroes
    ]
    return Screen(look.html("hub.gift", points=hero.points), [*rows, look.back("shop")])


@screen("retire", parent="hall")
def retire(look: Look) -> Screen:
    hero, action = _shopper(look), found(look.may(act.Retire))
    text = look.html("hub.retire", who=who(hero), points=hero.points, fortune=heroes.fortune(hero.points))
    return Screen(text, [[look.do("retire_now", action, "danger")], look.back("shop")])
