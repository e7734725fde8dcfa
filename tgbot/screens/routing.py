"""From a route to its screen. Importing a module here is what registers its screens."""

from tgbot.screens import hub, menus, records, reference, sheet, turn_menus, uploads
from tgbot.screens.console import events, fighters, home, station, talk, timers
from tgbot.screens.parts import Gone, Look, Screen, parse_route

_REGISTERED = (
    hub,
    menus,
    records,
    reference,
    sheet,
    turn_menus,
    uploads,
    events,
    fighters,
    home,
    station,
    talk,
    timers,
)


def draw(look: Look, route: str) -> tuple[str, Screen] | None:
    """The screen and the route that it really has: one whose subject is gone gives way to its parent."""
    while parsed := parse_route(route):
        target, arguments = parsed
        if target.audience == "gm" and look.seat != look.state.master.seat:
            return route, Screen(look.html("console.dead"))
        try:
            return route, target.draw(look, *arguments)
        except Gone:
            route = target.parent
    return None
