"""The table chooses its next story here, from a list with a line about each."""

from collections.abc import Callable

from engine import actions as act
from tgbot.features.adventures import public as adventures
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Screen, grid, lines, page_of, paragraphs, require
from tgbot.ui.registry import screen

STORIES_ON_PAGE = 4


@screen(routes.Scenarios)
def stories(ui: Context, route: routes.Scenarios) -> Screen:
    return story_list(ui, route.page, routes.Scenarios)


def story_list(ui: Context, page: int, route_of: Callable[[int], routes.Route]) -> Screen:
    """Adventures come first, then the campaign, and then what is unread. During an expedition the table's content
    is fixed, while the adventures that it is offered may change."""
    view = ui.view
    require(not view.daily)
    offered = adventures.offered(ui)
    gone = {key for key, record in view.scenarios.items() if record.uploaded} - offered.keys()
    # A GM may begin with any chapter.
    listed = [(key, it) for key, it in view.scenarios.items() if key not in gone and (view.is_gm or not it.opens_after)]
    listed.sort(key=lambda it: (not it[1].uploaded, not it[1].chapter, not it[1].chapter and it[1].played > 0))
    shown, more = page_of(listed, page, STORIES_ON_PAGE)
    chosen = None if view.next_scenario in gone else view.next_scenario

    told = (ui.html("menu.scenario", key=key, record=record) for key, record in shown)
    later = lines(
        *(ui.html("menu.scenario_later", name=name) for key, name in offered.items() if key not in view.scenarios)
    )
    choices = {it.scenario: it for it in view.may(act.ChooseScenario)}
    heading = ui.html("menu.scenarios", chosen=chosen, may=bool(choices), host=view.host)
    buttons = [ui.button("scenario", choices[key], key=key) for key, _ in shown if key in choices]
    last = [ui.button("any_scenario", choices[None])] if None in choices else []
    last += [ui.button("library", routes.Library())] if choices else []
    back = ui.back(routes.Console()) if view.is_gm else ui.back()
    rows = [*grid(buttons, 2), last, [*ui.pager(route_of, page, more), *back]]
    return Screen(paragraphs(heading, adventures.ranking_warning(ui), *told, later), rows)
