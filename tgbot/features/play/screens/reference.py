"""These screens show the rules, and the bestiary of what this table has studied."""

from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Screen, grid, nth, page_of, require
from tgbot.ui.registry import screen

BEASTS_ON_PAGE = 12


@screen(routes.Rules)
def rules(ui: Context, _: routes.Rules) -> Screen:
    titles = (ui.plain(f"rules.topics.{key}.title") for key in ui.words.locale.keys("rules.topics"))
    buttons = [ui.button("topic", routes.Topic(n), title=title) for n, title in enumerate(titles)]
    buttons.append(ui.button("bestiary", routes.Bestiary(from_rules=1)))
    return Screen(ui.html("rules.index"), [*grid(buttons, 2), ui.back()])


@screen(routes.Topic)
def topic(ui: Context, route: routes.Topic) -> Screen:
    topics = ui.words.locale.keys("rules.topics")
    key = f"rules.topics.{nth(topics, route.index)}"
    text = ui.html("rules.page", title=ui.plain(f"{key}.title"), text=ui.html(f"{key}.text", tuning=ui.view.tuning))
    return Screen(text, [ui.pager(routes.Topic, route.index, route.index + 1 < len(topics)), ui.back(routes.Rules())])


@screen(routes.Bestiary)
def bestiary(ui: Context, route: routes.Bestiary) -> Screen:
    studied = list(ui.view.bestiary.items())
    shown, more = page_of(studied[::-1], route.page, BEASTS_ON_PAGE)
    buttons = (
        ui.button("named", routes.Beast(n, route.from_rules), name=ui.words.of("enemies", key)) for n, key in shown
    )
    pager = ui.pager(lambda page: routes.Bestiary(page, route.from_rules), route.page, more)
    rows = [*grid(buttons, 2), pager, ui.back(routes.Rules() if route.from_rules else routes.More())]
    return Screen(ui.html("rules.bestiary", count=len(studied)), rows)


@screen(routes.Beast)
def beast(ui: Context, route: routes.Beast) -> Screen:
    key = require(ui.view.bestiary.get(route.index))
    text = ui.html("rules.beast", key=key, card=ui.view.enemy_card(key))
    return Screen(text, [ui.back(routes.Bestiary(0, route.from_rules))])
