"""A table chooses its hazard level here."""

from engine import actions as act
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Screen, grid, paragraphs, require
from tgbot.ui.registry import screen


@screen(routes.Hazards)
def hazards(ui: Context, _: routes.Hazards) -> Screen:
    view = ui.view
    require(not view.trip and not view.daily)
    heading = ui.html("hazard.heading", level=view.hazard, host=view.host, may=bool(view.may(act.SetHazard)))
    levels = (
        ui.html("hazard.level", level=level, path=path, chosen=view.hazard, highest=view.highest_hazard)
        for level, path in enumerate(view.hazards[: view.highest_hazard + 1], 1)
    )
    buttons = (ui.button("set_hazard", action, level=action.level) for action in view.may(act.SetHazard))
    return Screen(paragraphs(heading, *levels), [*grid(buttons, 3), ui.back()])
