"""From a route to its screen and its prompt. Importing a module here is what registers its screens."""

from dataclasses import replace
from typing import NamedTuple

from tgbot.screens import (  # noqa: F401
    confirm,
    daily,
    hall,
    hazards,
    hub,
    menus,
    personas,
    profile,
    reference,
    sheet,
    table_talk,
    top,
    travel,
    turn_menus,
    uploads,
    whispers,
)
from tgbot.screens.console import (  # noqa: F401
    adjusting,
    events,
    fighters,
    home,
    previews,
    sheet_editor,
    shelf,
    station,
    talk,
    timers,
)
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
            # Text typed under it is then refused as an order would be.
            return Routed(route, Screen(ui.html("console.dead"), asks=route if prompt_of(route) else None))
        try:
            drawn = SCREENS[type(route)](ui, route)
        except Gone:
            route = route.when_gone()
        else:
            return Routed(route, replace(drawn, asks=route) if prompt_of(route) else drawn)
    return None


def prompt_of(route: Route) -> Prompt | None:
    return PROMPTS.get(type(route))
