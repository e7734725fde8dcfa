"""Bare versions of a table's messages, so that a fault in a template or in content cannot strand a game."""

import html
import logging
from collections.abc import Callable

from tgbot.delivery import markup
from tgbot.screens import chronicle, keyboard, story, text
from tgbot.screens.parts import Button, Look, grid
from tgbot.tables.table import Entry

log = logging.getLogger(__name__)
MOST_BUTTONS = 30


def _bare(look: Look, draw: Callable[[], str]) -> str:
    try:
        words = text.clip(text.plain(draw()).strip(), text.MESSAGE_LIMIT)
    except Exception:
        words = ""
    return html.escape(words or look.plain("toast.failure"), quote=False)


def word_what_can_be(look: Look, entries: list[Entry]) -> None:
    for entry in entries:
        try:
            story.line(look, entry)
        except Exception:
            log.exception("A line of table %d cannot be worded, and is left out", look.table.id)
            entry.line = "", 0


def page(look: Look, of: story.Page) -> str:
    return _bare(look, lambda: "\n".join(entry.line[0] for entry in of.entries if entry.line and entry.line[0]))


def summary(look: Look, entries: list[Entry]) -> str:
    return _bare(look, lambda: chronicle.summary(look, entries))


def card(look: Look, of: story.Page) -> tuple[str, str]:
    """The story and the moves, with no menu and no party."""
    look.table.feed.menu = ""
    try:
        rows = keyboard.rows(look)
    except Exception:
        offers = look.offers[:MOST_BUTTONS]
        rows = grid((Button(type(offer.action).__name__, offer.action) for offer in offers), 2)
    return page(look, of), markup.keyboard(look, rows)
