"""The lobby's and the Hub's part of the card is drawn here, and so are the screens where loot is spent."""

from engine import actions as act
from engine.content.base import ATTRIBUTES, MAX_HEROES, Attribute
from engine.view import AT_HOME, HeroView, Phase
from locales import languages, locale
from tgbot.features.adventures import public as adventures
from tgbot.features.play.screens import elsewhere
from tgbot.ui import operations, routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Rows, Screen, first, grid, lines, nth, page_of, paragraphs, require
from tgbot.ui.parts import roster, sheets
from tgbot.ui.registry import screen

SALES_ON_PAGE = 8


def welcome(ui: Context) -> str | None:
    view = ui.view
    if view.phase == Phase.LOBBY:
        return ui.html("hub.welcome") if ui.chat.is_group or not view.seats else None
    if view.phase != Phase.EPILOGUE:
        return None
    return ui.html("hub.after_chapter" if _may_go_on(ui) else f"hub.after_{view.ending}")


def _may_go_on(ui: Context) -> bool:
    return ui.view.phase == Phase.EPILOGUE and any(hero.has_sphere for hero in ui.view.heroes)


def _next_story(ui: Context) -> str | None:
    view = ui.view
    if (record := view.scenarios.get(view.known_scenario or "")) is not None:
        return ui.html("hub.next", key=view.known_scenario, record=record)
    unread = sum(not it.played for it in view.scenarios.values())
    return ui.html("hub.next_unknown", unread=unread) if view.totals.started and not view.known_scenario else None


def card_text(ui: Context) -> str:
    view = ui.view
    chosen = lines(
        _next_story(ui),
        adventures.ranking_warning(ui),
        ui.html("hub.recast", names=[*map(ui.words.name, view.to_recast)]) if view.to_recast else None,
        ui.html("hub.hazard", level=view.hazard) if view.hazard else None,
        elsewhere.hub_text(ui),
    )
    if not ui.chat.is_group:
        if (hero := view.own_hero) is None:
            return chosen if view.totals.started else elsewhere.hub_text(ui) or ""
        lobby = view.phase == Phase.LOBBY
        purse = ui.html("hub.purse", points=hero.points, lobby=lobby) if hero.points or lobby else None
        about = sheets.heading(ui, hero) if hero.trips else sheets.summary(ui, hero)
        return paragraphs(about, lines(purse, chosen))
    rows = []
    for seat in view.seats:
        hero = view.hero_at(seat)
        timer = roster.timer(ui, hero) if hero else None
        rows.append(
            ui.html(
                "hub.seat",
                seat=seat,
                hero=hero,
                who=hero and hero.who,
                timer=timer,
                away=seat in view.away,
                gm=view.gm_seat,
            )
        )
    offices = ui.html("hub.offices", host=view.host, gm=view.gm_seat, pace=view.pace, count=len(view.seats))
    return paragraphs(lines(*rows), adventures.ranking_warning(ui) if view.vote else lines(offices, chosen))


def language_buttons(ui: Context) -> list[Button]:
    others = [code for code in languages() if code != ui.chat.language]
    return [Button(locale(code).plain("button.language"), operations.SetLanguage(code)) for code in others]


def card_rows(ui: Context) -> Rows:
    view, group = ui.view, ui.chat.is_group
    rows: Rows = []
    # A full table keeps the button: whether it has been abandoned shows only when a newcomer tries.
    if group or view.allows(act.Join()):
        heroless = len(view.heroes) < len(view.seats)
        key = "new_hero" if heroless else "join" if group else "first_hero"
        rows.append([ui.button(key, act.Join(), None if group and view.seats else "primary")])
    if group and len(view.seats) == MAX_HEROES:
        rows[0] += elsewhere.full_table_buttons(ui)
    if group or view.own_hero:
        rows += [[ui.button("depart", action, "primary")] for action in view.offered(act.Depart)]
    row = [ui.button("scenarios", routes.Scenarios())] if view.seats else []
    rows += grid(row + ([ui.button("shop", routes.Shop())] if view.phase != Phase.LOBBY and view.heroes else []), 2)
    if _may_go_on(ui):
        rows.append([ui.button("retire", routes.Retire())])
    elif view.phase == Phase.EPILOGUE:
        won = view.ending == "sphere"
        rows.append([ui.button("hall", routes.Hall()) if won else ui.button("memorial", routes.Memorial())])
        rows[-1] += [] if won else [ui.button("last_words", routes.LastWords())]
    rows += grid(elsewhere.hub_buttons(ui), 2)
    if view.phase == Phase.LOBBY and (group or not view.seats):
        rows += grid(language_buttons(ui), 3)
    return rows


def _shopper(ui: Context) -> HeroView:
    require(ui.view.phase in AT_HOME)
    return sheets.own_hero(ui)


@screen(routes.Shop)
def shop(ui: Context, _: routes.Shop) -> Screen:
    view, hero = ui.view, _shopper(ui)
    sellable = any(owned.price for owned in view.sheet(hero.uid).kit.values())
    counters = (
        ("buy", routes.Buy(), view.may(act.RollKit)),
        ("train", routes.Train(), view.may(act.Invest)),
        ("sales", routes.Sales(), sellable),
        ("gift", routes.Gift(), view.may(act.Gift)),
        ("retire", routes.Retire(), view.may(act.Retire)),
    )
    buttons = (ui.button(key, route) for key, route, is_open in counters if is_open)
    text = paragraphs(sheets.heading(ui, hero), ui.html("hub.shop", points=hero.points, sellable=sellable))
    return Screen(text, [*grid(buttons, 2), ui.back()])


@screen(routes.Buy)
def buy(ui: Context, _: routes.Buy) -> Screen:
    hero = _shopper(ui)
    buttons = (ui.button("roll_kit", action, kind=action.kind) for action in ui.view.may(act.RollKit))
    return Screen(
        ui.html("hub.buy", points=hero.points, price=ui.view.sheet(hero.uid).roll_price),
        [*grid(buttons, 2), ui.back(routes.Shop())],
    )


def _payments(ui: Context, attribute: Attribute) -> list[act.Invest]:
    return [action for action in ui.view.may(act.Invest) if action.attribute == attribute]


@screen(routes.Train)
def train(ui: Context, _: routes.Train) -> Screen:
    hero = _shopper(ui)
    costs = [(name, hero.attributes[name], cost) for name, cost in ui.view.sheet(hero.uid).upgrade_costs.items()]
    rows: Rows = []
    for name, level, cost in costs:
        if payments := _payments(ui, name):
            *parts, most = payments
            values = {"attribute": name, "level": level + 1, "n": most.points}
            whole = most.points == cost
            row = [ui.button("raise" if whole else "invest", most, "success" if whole else None, **values)]
            rows.append(row + [ui.button("in_parts", routes.PayInParts(ATTRIBUTES.index(name)))] * bool(parts))
    return Screen(ui.html("hub.train", points=hero.points, costs=costs), [*rows, ui.back(routes.Shop())])


@screen(routes.PayInParts)
def pay_in_parts(ui: Context, route: routes.PayInParts) -> Screen:
    hero, name = _shopper(ui), nth(ATTRIBUTES, route.index)
    buttons = [ui.button("pay", action, n=action.points) for action in require(_payments(ui, name))]
    costs = [(name, hero.attributes[name], ui.view.sheet(hero.uid).upgrade_costs[name])]
    return Screen(ui.html("hub.train", points=hero.points, costs=costs), [buttons, ui.back(routes.Train())])


@screen(routes.Sales)
def sales(ui: Context, route: routes.Sales) -> Screen:
    hero = _shopper(ui)
    kit = ui.view.sheet(hero.uid).kit
    goods = [(action, kit[action.item]) for action in ui.view.may(act.Sell) if kit[action.item].price]
    shown, more = page_of(goods, route.page, SALES_ON_PAGE)
    buttons = [ui.button("sell_item", a, item=it.item, price=it.price, worn=it.worn) for a, it in require(shown)]
    text = paragraphs(ui.html("hub.sales", points=hero.points), *(ui.words.item(it.key, about=True) for _, it in shown))
    return Screen(text, [*grid(buttons), ui.pager(routes.Sales, route.page, more), ui.back(routes.Shop())])


@screen(routes.Gift)
def gift(ui: Context, _: routes.Gift) -> Screen:
    hero, gifts = _shopper(ui), require(ui.view.may(act.Gift))
    rows = [
        [ui.button("give_points", action, who=ally.who, n=action.points) for action in gifts if action.to == ally.uid]
        for ally in ui.view.heroes
    ]
    return Screen(ui.html("hub.gift", points=hero.points), [*rows, ui.back(routes.Shop())])


@screen(routes.Retire)
def retire(ui: Context, _: routes.Retire) -> Screen:
    hero, action = _shopper(ui), first(ui.view.may(act.Retire))
    about = ui.view.sheet(hero.uid)
    text = ui.html("hub.retire", who=hero.who, points=about.collected, fortune=about.fortune)
    return Screen(text, [[ui.button("retire_now", action, "danger")], ui.back(routes.Shop())])
