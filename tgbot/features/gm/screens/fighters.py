"""These screens give the GM's orders about one hero or one enemy."""

from collections.abc import Callable
from functools import partial

from engine import orders as gm
from engine.view import GmFoeView, HeroView
from tgbot.features.gm.screens import catalogue, events, previews
from tgbot.features.gm.screens.waits import with_waits
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Rows, Screen, Target, first, grid, lines, nth, page_of, paragraphs, require
from tgbot.ui.parts import roster, sheets
from tgbot.ui.registry import Answer, prompt, screen


def hero_of(ui: Context, uid: int) -> HeroView:
    return first(hero for hero in ui.view.in_room if hero.uid == uid)


def hero_rows(ui: Context, target_of: Callable[[int], Target], heroes: list[HeroView]) -> Rows:
    return grid((ui.button("gm_hero", target_of(hero.uid), who=hero.who) for hero in heroes), 2)


def foe_line(ui: Context, foe: GmFoeView, *, stats: bool = False) -> str:
    return ui.html("console.foe", foe=foe, enemy=foe.enemy if stats else None)


def _wounds(ui: Context, uid: int) -> list[Button]:
    """Returns every button, even with nothing to heal, since a row that changed would move under a repeated tap."""
    return [ui.button("wound" if by > 0 else "heal", gm.ShiftWounds(uid, by), n=abs(by)) for by in (1, 2, 5, -1, -2)]


@screen(routes.GmHeroes)
def heroes(ui: Context, _: routes.GmHeroes) -> Screen:
    present = ui.view.in_room
    text = paragraphs(ui.html("console.heroes"), *(sheets.heading(ui, hero) for hero in present))
    return Screen(text, [*hero_rows(ui, routes.GmHero, present), ui.back(routes.Console())])


@screen(routes.GmHero)
def one_hero(ui: Context, route: routes.GmHero) -> Screen:
    view, uid, hero = ui.view, route.uid, hero_of(ui, route.uid)
    take = [ui.button("take_item", routes.GmTake(uid))] if view.sheet(uid).kit else []
    whisper = ui.button("gm_whisper", routes.GmWhisper(hero.seat))
    rows = [
        [ui.button("harm", gm.ShiftWounds(uid, n, defended=True), n=n) for n in (1, 2, 3, 5)] if view.trip else [],
        _wounds(ui, uid) if view.trip else [],
        [ui.button("points", gm.ShiftLoot(by, uid), by=by) for by in (-5, -1, 1, 5)],
        [ui.button("give_item", routes.GmGive(uid)), *take],
        [ui.button("gm_sheet", routes.GmSheet(uid)), whisper, ui.button("gm_timer", routes.GmTimer(uid))],
        [*(ui.back(routes.GmHeroes()) if len(view.in_room) > 1 else []), ui.button("console", routes.Console())],
    ]
    down = roster.hero_line(ui, hero) if hero.health != "standing" else None
    legend = ui.html("console.purse", points=hero.points, down=bool(down), away=bool(view.trip))
    return with_waits(ui, paragraphs(sheets.summary(ui, hero), lines(down, legend)), rows)


@screen(routes.GmGive)
def give(ui: Context, route: routes.GmGive) -> Screen:
    hero = hero_of(ui, route.uid)

    def button(it: catalogue.Listed) -> Button:
        return ui.button("item", gm.GiveItem(hero.uid, it.key), item=it.piece)

    rows = catalogue.listing(ui, catalogue.pieces(ui, "items"), button, partial(routes.GmGive, hero.uid), route.page)
    return Screen(ui.html("console.give", who=hero.who), [*rows, ui.back(routes.GmHero(hero.uid))])


@prompt(routes.GmGive)
def search(ui: Context, route: routes.GmGive, text: str) -> Answer:
    def button(it: catalogue.Listed) -> Button:
        return ui.button("item", routes.GmGrant(route.uid, it.place), item=it.piece)

    return catalogue.search(ui, catalogue.pieces(ui, "items"), button, text, route, routes.GmGive(route.uid))


@screen(routes.GmGrant)
def grant(ui: Context, route: routes.GmGrant) -> Screen:
    _, key, item = nth(catalogue.pieces(ui, "items"), route.index)
    confirm = ui.button("give_to", gm.GiveItem(route.uid, key), "primary", who=hero_of(ui, route.uid).who)
    return Screen(previews.piece(ui, "items", key, item), [[confirm], ui.back(routes.GmGive(route.uid))])


@screen(routes.GmTake)
def take(ui: Context, route: routes.GmTake) -> Screen:
    hero = hero_of(ui, route.uid)
    shown, more = page_of(list(ui.view.sheet(hero.uid).kit.values()), route.page, catalogue.ON_PAGE)
    rows = catalogue.in_pairs(ui.button("item", gm.TakeItem(hero.uid, owned.uid), item=owned.item) for owned in shown)
    rows += [ui.pager(partial(routes.GmTake, hero.uid), route.page, more), ui.back(routes.GmHero(hero.uid))]
    return Screen(ui.html("console.take", who=hero.who), rows)


@screen(routes.GmFoes)
def foes(ui: Context, _: routes.GmFoes) -> Screen:
    require(ui.view.trip)
    present = ui.gm.foes
    rows = grid((ui.button("on_target", routes.GmFoe(foe.uid), who=foe.who) for foe in present), 2)
    own = ui.button("own_enemy", routes.GmInvent(routes.INVENTION_KINDS.index("enemies")))
    rows.append([ui.button("summon", routes.GmPick(events.KINDS.index("ambush"))), own])
    text = lines(ui.html("console.foes", count=len(present)), *(foe_line(ui, foe, stats=True) for foe in present))
    return with_waits(ui, text, [*rows, ui.back(routes.Console())])


@screen(routes.GmFoe)
def one_foe(ui: Context, route: routes.GmFoe) -> Screen:
    uid = route.uid
    foe = first(foe for foe in ui.gm.foes if foe.uid == uid)
    rows = [_wounds(ui, uid), *grid((ui.button("reveal", gm.RevealStat(uid, it), stat=it) for it in foe.unstudied), 2)]
    rows += [[ui.button("expose", gm.ExposeEnemy(uid))]] if foe.invulnerable else []
    remove = ui.button("remove_enemy", gm.RemoveEnemy(uid), "danger")
    rows.append([ui.button("one_more", gm.AddEnemy(foe.who.key)), remove])
    rows.append([*ui.back(routes.GmFoes()), ui.button("console", routes.Console())])
    about = previews.piece(ui, "enemies", foe.who.key, foe.enemy)
    legend = ui.html("console.foe_legend", hidden=bool(foe.unstudied))
    return with_waits(ui, paragraphs(about, lines(foe_line(ui, foe), legend)), rows)
