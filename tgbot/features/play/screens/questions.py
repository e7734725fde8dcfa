"""A player picks a question for a character here."""

from engine import actions as act
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Screen, grid
from tgbot.ui.registry import screen

MOST_SHOWN = 7
"""The others come up as these are answered."""


def _characters(asks: list[act.Ask]) -> list[str]:
    return list(dict.fromkeys(it.character for it in asks))


def ask_buttons(ui: Context) -> list[Button]:
    characters = _characters(ui.view.offered(act.Ask))
    return [ui.button("questions", routes.Questions(), characters=characters)] if characters else []


@screen(routes.Questions)
def questions(ui: Context, _: routes.Questions) -> Screen:
    asks = ui.view.may(act.Ask)[:MOST_SHOWN]
    characters = _characters(asks)
    buttons = (ui.button("question", it, it=it, is_named=len(characters) > 1) for it in asks)
    return Screen(ui.html("menu.questions", characters=characters), [*grid(buttons), ui.back()])
