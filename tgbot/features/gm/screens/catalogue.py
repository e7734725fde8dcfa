"""The GM browses long lists of content here, by page or by a typed word, and never sees an id."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Any

from scenarios.guessing import fold
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Rows, grid, page_of
from tgbot.ui.routes import Route

ON_PAGE = 12
HALF_ROW = 17


def pieces(ui: Context, kind: str) -> list[tuple[str, Any]]:
    """Returns the pieces of a kind: the scenario's own first, then by name. Routes refer to places in this list."""
    found = list(ui.gm.pieces(kind).items())
    if kind == "beats":
        return found
    return sorted(found, key=lambda it: (not ui.gm.is_scenarios_own(kind, it[0]), ui.words.say(it[1].name).casefold()))


def in_pairs(buttons: Iterable[Button]) -> Rows:
    """Puts two buttons in a row where both are short. Names are wider than most labels, so they pair less readily."""
    runs = groupby(buttons, key=lambda button: len(button.label) <= HALF_ROW)
    return [row for short, run in runs for row in grid(run, 2 if short else 1)]


def listing(
    ui: Context, kind: str, route_of: Callable[[int], Route], page: int, button: Callable[[int, str, Any], Button]
) -> Rows:
    shown, more = page_of(list(enumerate(pieces(ui, kind))), page, ON_PAGE)
    rows = in_pairs(button(index, key, piece) for index, (key, piece) in shown)
    return [*rows, ui.pager(route_of, page, more)]


def matching(ui: Context, kind: str, words: str) -> list[tuple[int, str, Any]]:
    everything = enumerate(pieces(ui, kind))
    return [(n, key, it) for n, (key, it) in everything if fold(words) in fold(ui.words.say(it.name))]
