"""These screens show what a person has done at all their tables."""

from zlib import crc32

from tgbot.features.profile import records
from tgbot.features.rankings import public as rankings
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Screen, first, grid, lines, page_of, paragraphs, require
from tgbot.ui.registry import screen

ACHIEVEMENTS_ON_PAGE = 6
HEROES_ON_PAGE = 8
BEASTS_ON_PAGE = 12


@screen(routes.Profile)
def profile(ui: Context, _: routes.Profile) -> Screen:
    career, stories = records.career(ui), records.stories(ui)
    (achievements, earned), (studied, enemies) = records.achievements(ui), records.bestiary(ui)
    text = ui.html(
        "career.summary",
        name=ui.chat.people[ui.view.seat].name if ui.view.seat in ui.chat.people else "",
        career=career,
        shared_with=rankings.shared_with(ui),
        achievements=(len(earned), len(achievements)),
        endings=(sum(len(it.found) for it in stories), sum(it.endings for it in stories)),
        enemies=(len(studied), enemies),
    )
    pages = [
        ui.button("achievements", routes.Achievements()),
        ui.button("own_heroes", routes.OwnHeroes()),
        ui.button("endings", routes.OwnEndings()),
        ui.button("bestiary", routes.OwnBestiary()),
    ]
    rows = [*grid(pages, 2), [ui.button("daily", routes.Daily())]]
    rows += rankings.hide_everywhere_row(ui)
    return Screen(text, [*rows, ui.back()] if ui.on_card else rows)


@screen(routes.Achievements)
def achievements(ui: Context, route: routes.Achievements) -> Screen:
    """Lists the achievements, with the earned ones first. A secret one is only counted until it is earned."""
    every, earned = records.achievements(ui)
    listed = sorted(
        (key for key, it in every.items() if key in earned or not it.secret), key=lambda it: it not in earned
    )
    shown, more = page_of(listed, route.page, ACHIEVEMENTS_ON_PAGE)
    heading = ui.html("career.achievements", earned=len(earned), total=len(every), secret=len(every) - len(listed))
    told = (ui.html("career.achievement", it=every[key], earned=key in earned) for key in shown)
    return Screen(
        paragraphs(heading, *told), [ui.pager(routes.Achievements, route.page, more), ui.back(routes.Profile())]
    )


@screen(routes.OwnHeroes)
def heroes(ui: Context, route: routes.OwnHeroes) -> Screen:
    living = [] if route.page else records.living_heroes(ui)
    past = records.past_heroes(ui, HEROES_ON_PAGE + 1, route.page * HEROES_ON_PAGE)
    require(past or not route.page)
    text = paragraphs(
        ui.html("career.heroes", empty=not (living or past)),
        lines(*(ui.html("career.living", it=it) for it in living[:HEROES_ON_PAGE])),
        lines(*(ui.html("career.past", e=it.event, name=it.name) for it in past[:HEROES_ON_PAGE])),
    )
    pager = ui.pager(routes.OwnHeroes, route.page, len(past) > HEROES_ON_PAGE)
    return Screen(text, [pager, ui.back(routes.Profile())])


@screen(routes.OwnEndings)
def endings(ui: Context, _: routes.OwnEndings) -> Screen:
    told = (ui.html("career.story", story=story) for story in records.stories(ui))
    return Screen(paragraphs(ui.html("records.endings"), lines(*told)), [ui.back(routes.Profile())])


@screen(routes.OwnBestiary)
def bestiary(ui: Context, route: routes.OwnBestiary) -> Screen:
    studied, total = records.bestiary(ui)
    # An expedition begun before an upgrade is still on content that lacks the newer enemies.
    names = sorted((ui.words.of("enemies", key), key) for key in studied if ui.view.texts.text(f"enemies.{key}.name"))
    shown, more = page_of(names, route.page, BEASTS_ON_PAGE)
    buttons = (ui.button("named", routes.OwnBeast(crc32(key.encode()), route.page), name=name) for name, key in shown)
    rows = [*grid(buttons, 2), ui.pager(routes.OwnBestiary, route.page, more), ui.back(routes.Profile())]
    return Screen(ui.html("career.bestiary", count=len(studied), total=total), rows)


@screen(routes.OwnBeast)
def beast(ui: Context, route: routes.OwnBeast) -> Screen:
    studied, _ = records.bestiary(ui)
    key = first(key for key in studied if crc32(key.encode()) == route.checksum)
    card = require(ui.view.texts.enemy_card(key, studied[key]))
    return Screen(ui.html("rules.beast", key=key, card=card), [ui.back(routes.OwnBestiary(route.page))])
