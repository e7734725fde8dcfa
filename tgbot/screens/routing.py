"""From a route to its screen and its prompt. Importing a module here is what registers its screens."""

from typing import NamedTuple

from tgbot.screens import hall, hub, menus, reference, sheet, turn_menus, uploads  # noqa: F401
from tgbot.screens.console import events, fighters, home, previews, station, talk, timers  # noqa: F401
from tgbot.screens.context import Context
from tgbot.screens.elements import Gone, Screen
from tgbot.screens.registry import PROMPTS, SCREENS, Prompt
from tgbot.screens.routes import Route


class Routed(NamedTuple):
    route: Route
    screen: Screen


def draw(ui: Context, route: Route | None) -> Routed | None:
    """The screen and the route that it really has: one whose subject is gone gives way to its parent."""
    while route and type(route) in SCREENS:
        if route.audience == "gm" and not ui.view.is_gm:
            return Routed(route, Screen(ui.html("console.dead")))
        try:
            return Routed(route, SCREENS[type(route)](ui, route))
        except Gone:
            route = route.parent
    return None


def prompt_of(route: Route) -> Prompt | None:
    return PROMPTS.get(type(route))
