"""These screens show the rules, and the bestiary of what this table has studied."""

from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Screen, grid, nth, page_of, require
from tgbot.ui.parts import legend
from tgbot.ui.registry import screen

BEASTS_ON_PAGE = 12


@screen(routes.Rules)
def rules(ui: Context, _: routes.Rules) -> Screen:
    titles = (ui.plain(f"rules.topics.{key}.title") for key in ui.words.locale.keys("rules.topics"))
    buttons = [ui.button("named", routes.Topic(n), name=title) for n, title in enumerate(titles)]
    return Screen(ui.html("rules.index"), [*grid(buttons, 2), ui.back()])


@screen(routes.Topic)
def topic(ui: Context, route: routes.Topic) -> Screen:
    topics = ui.words.locale.keys("rules.topics")
    key = f"rules.topics.{nth(topics, route.index)}"
    body = ui.html(f"{key}.text", tuning=ui.view.tuning, signs=legend.meanings(ui))
    text = ui.html("rules.page", title=ui.plain(f"{key}.title"), text=body)
    return Screen(text, [ui.pager(routes.Topic, route.index, route.index + 1 < len(topics)), ui.back(routes.Rules())])


@screen(routes.Bestiary)
def bestiary(ui: Context, route: routes.Bestiary) -> Screen:
    studied = list(ui.view.bestiary.items())
    shown, more = page_of(studied[::-1], route.page, BEASTS_ON_PAGE)
    buttons = (ui.button("named", routes.Beast(n), name=ui.words.of("enemies", key)) for n, key in shown)
    pager = ui.pager(routes.Bestiary, route.page, more)
    rows = [*grid(buttons, 2), pager, ui.back(routes.Journal())]
    return Screen(ui.html("rules.bestiary", count=len(studied)), rows)


@screen(routes.Beast)
def beast(ui: Context, route: routes.Beast) -> Screen:
    key = require(ui.view.bestiary.get(route.index))
    text = ui.html("rules.beast", key=key, card=ui.view.enemy_card(key))
    return Screen(text, [ui.back(routes.Bestiary())])
