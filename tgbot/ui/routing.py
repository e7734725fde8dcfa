"""A route leads from here to its screen and its prompt."""

from dataclasses import replace
from typing import NamedTuple

from tgbot.ui.context import Context
from tgbot.ui.elements import Gone, Screen
from tgbot.ui.registry import PROMPTS, SCREENS, Prompt
from tgbot.ui.routes import Route


class Routed(NamedTuple):
    route: Route
    screen: Screen


def draw(ui: Context, route: Route | None) -> Routed | None:
    """Returns the screen and the route that it really has. A route whose subject is gone gives way to its parent."""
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
