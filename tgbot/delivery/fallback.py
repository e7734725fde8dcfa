"""This module draws a table's messages bare, so that a fault in a template or in content cannot stop a game."""

import logging
from collections.abc import Callable

from tgbot.delivery import markup
from tgbot.tables.moves import Entry
from tgbot.telegram import text
from tgbot.ui import story, summary
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, grid
from tgbot.ui.registry import CardScreen

log = logging.getLogger(__name__)
MOST_BUTTONS = 30


def _bare(ui: Context, draw: Callable[[], str]) -> str:
    try:
        words = text.fit(text.unstyled(draw()).strip(), text.MESSAGE_LIMIT)
    except Exception:
        words = ""
    return words or ui.html("toast.failure")


def render_lines(ui: Context, entries: list[Entry]) -> None:
    for entry in entries:
        try:
            story.line(ui, entry)
        except Exception:
            log.exception("A line of table %d cannot be worded, and is left out", ui.chat.table_id)
            entry.line = "", 0


def page(ui: Context, of: story.Page) -> str:
    return _bare(ui, lambda: "\n".join(entry.line[0] for entry in of.entries if entry.line and entry.line[0]))


def ending(ui: Context, ending: Entry, tally: summary.Tally) -> str:
    return _bare(ui, lambda: summary.summary(ui, ending, tally))


def card(ui: Context, of: story.Page, screen: CardScreen) -> tuple[str, str]:
    """Returns the text and keyboard of a card that has only the story and the moves, with no menu and no party."""
    try:
        rows = screen.rows(ui)
    except Exception:
        offers = ui.view.offers[:MOST_BUTTONS]
        rows = grid((Button(type(offer.action).__name__, offer.action) for offer in offers), 2)
    return page(ui, of), markup.keyboard(ui, rows)
