"""The GM edits a hero's sheet here, by one typed line or by buttons."""

from functools import partial

from engine import orders as gm
from engine.content.base import SheetStat
from engine.view import HeroView
from tgbot.features.gm.public import catalogue, hero_of, reminder
from tgbot.features.hero.public import BIOGRAPHY_LIMIT, name_fault
from tgbot.features.inventions.logic import heroes
from tgbot.features.inventions.logic.pending_lines import PendingLine
from tgbot.features.inventions.logic.spans import whole
from tgbot.features.inventions.screens import notebook
from tgbot.features.inventions.screens.buttons import TypedLine
from tgbot.telegram import text
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Screen, grid, lines, page_of, paragraphs
from tgbot.ui.parts import sheets
from tgbot.ui.registry import Answer, prompt, screen
from tgbot.ui.unreadable import Unreadable


def stats(hero: HeroView) -> dict[SheetStat, int]:
    return {stat: hero.max_wounds if stat == "wounds" else hero.attributes[stat] for stat in heroes.STATS}


@screen(routes.GmSheet)
def editor(ui: Context, route: routes.GmSheet) -> Screen:
    hero, uid = hero_of(ui, route.uid), route.uid
    now = stats(hero)
    steps = ((stat, by, gm.SetStat(uid, stat, value + by)) for stat, value in now.items() for by in (-1, 1))
    rows = grid((ui.button("step", order, field=stat, by=by) for stat, by, order in steps), 2)
    rows.append([ui.button("hero_type", routes.GmType(uid)), ui.button("statuses", routes.GmStatuses(uid))])
    rows.append([ui.button("give_item", routes.GmGive(uid)), ui.button("take_item", routes.GmTake(uid))])
    rows.append([*ui.back(routes.GmHero(uid)), ui.button("console", routes.Console())])
    about = ui.view.sheet(uid)
    kit = [ui.words.item(owned.key) for owned in about.kit.values()][: gm.MAX_KIT]
    shown = ui.html("invent.sheet", hero=hero, stats=now, statuses=about.statuses, kit=kit)
    return Screen(paragraphs(shown, ui.html("invent.ask.sheet"), notebook.example(ui, "sheet"), reminder(ui)), rows)


@prompt(routes.GmSheet)
def read_sheet(ui: Context, route: routes.GmSheet, typed: str) -> Answer:
    return TypedLine(PendingLine(None, typed, hero=route.uid))


def read(ui: Context, pending: PendingLine) -> heroes.Sheet:
    """Raises `Question` or `Unreadable`."""
    hero = hero_of(ui, pending.hero)
    sheet = heroes.read(whole(pending.line, pending.kept), notebook.sources(ui), stats(hero))
    if len(sheet.biography or "") > BIOGRAPHY_LIMIT:
        raise Unreadable("too_long", field="text", limit=BIOGRAPHY_LIMIT)
    if sheet.name and (fault := name_fault(ui, hero.who, sheet.name)):
        raise Unreadable("bad_name", words=text.plain(fault))
    if sheet == heroes.Sheet(None, None, {}, None, (), None):
        raise Unreadable("empty")
    return sheet


@screen(routes.GmType)
def hero_type(ui: Context, route: routes.GmType) -> Screen:
    hero, types = hero_of(ui, route.uid), ui.gm.pieces("types")
    buttons = (
        ui.button("choice", gm.SetType(hero.uid, key), name=ui.words.say(it.name), on=key == hero.type)
        for key, it in types.items()
    )
    about = paragraphs(sheets.summary(ui, hero), ui.html("invent.types"))
    return Screen(about, [*grid(buttons, 2), ui.back(routes.GmSheet(hero.uid))])


@screen(routes.GmStatuses)
def statuses(ui: Context, route: routes.GmStatuses) -> Screen:
    hero = hero_of(ui, route.uid)
    shown, more = page_of(catalogue.pieces(ui, "statuses"), route.page, catalogue.ON_PAGE)
    buttons = (
        ui.button("choice", gm.SetStatus(hero.uid, key, not on), name=ui.words.say(it.name), on=on)
        for _, key, it in shown
        for on in [key in hero.statuses]
    )
    about = lines(*(ui.html("invent.feature", feature=it.piece) for it in shown))
    pager = ui.pager(partial(routes.GmStatuses, hero.uid), route.page, more)
    rows = [*grid(buttons, 2), pager, ui.back(routes.GmSheet(hero.uid))]
    return Screen(paragraphs(ui.html("invent.statuses", who=hero.who), about), rows)
