"""These lines and buttons lead from the card and its menu to other features."""

from engine.view import Phase
from tgbot.features.guests import public as guests
from tgbot.features.rankings import public as rankings
from tgbot.features.waitlist import public as waitlist
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, lines


def hub_text(ui: Context) -> str | None:
    if ui.chat.is_group:
        return waitlist.length_of_line(ui)
    return lines(*(ui.html("hub.visit", title=title) for title in guests.visits(ui)))


def hub_buttons(ui: Context) -> list[Button]:
    """Returns the Hub's buttons to other features. None of them stands between a newcomer and the first room."""
    view = ui.view
    buttons = [ui.button("hazard", routes.Hazards(), level=view.hazard)] if view.highest_hazard else []
    if view.phase != Phase.LOBBY:
        buttons.append(waitlist.call_me(ui) if ui.chat.is_group else ui.button("daily", routes.Daily()))
    if not ui.chat.is_group and (view.bench or guests.visits(ui)):
        buttons.append(ui.button("travel", routes.Travel()))
    return buttons


def full_table_buttons(ui: Context) -> list[Button]:
    return [waitlist.call_me(ui, "line_up" if ui.view.trip else "wait_in_line")]


def call_switch(ui: Context) -> Button:
    return waitlist.switch(ui)


def journal_buttons(ui: Context) -> list[Button]:
    return [ui.button("profile", routes.Profile()), rankings.top_button(ui)]
