"""The GM browses long lists of content here, by page or by a typed word, and never sees an id."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple, TypeVar

from scenarios.guessing import fold
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Rows, Screen, grid, page_of
from tgbot.ui.registry import ShowResults
from tgbot.ui.routes import Route

T = TypeVar("T")
ON_PAGE = 12
HALF_ROW = 17


class Listed(NamedTuple):
    place: int
    """Routes refer to a piece by this place among those of its kind."""
    key: str
    piece: Any


def pieces(ui: Context, kind: str) -> list[Listed]:
    """Returns the pieces of a kind: the scenario's own first, then by name."""
    found = list(ui.gm.pieces(kind).items())
    if kind != "beats":
        found.sort(key=lambda it: (not ui.gm.is_scenarios_own(kind, it[0]), ui.words.say(it[1].name).casefold()))
    return [Listed(place, *it) for place, it in enumerate(found)]


def in_pairs(buttons: Iterable[Button]) -> Rows:
    """Puts two buttons in a row where both are short. Names are wider than most labels, so they pair less readily."""
    runs = groupby(buttons, key=lambda button: len(button.label) <= HALF_ROW)
    return [row for short, run in runs for row in grid(run, 2 if short else 1)]


def listing(
    ui: Context, choices: Sequence[T], button: Callable[[T], Button], route_of: Callable[[int], Route], page: int
) -> Rows:
    shown, more = page_of(choices, page, ON_PAGE)
    return [*in_pairs(map(button, shown)), ui.pager(route_of, page, more)]


def search(
    ui: Context, choices: Sequence[Listed], button: Callable[[Listed], Button], words: str, route: Route, back: Route
) -> ShowResults:
    """Answers the words that were typed under `route` with the pieces whose names have them."""
    hits = [it for it in choices if fold(words) in fold(ui.words.say(it.piece.name))][:ON_PAGE]
    rows = [*in_pairs(map(button, hits)), ui.back(back)]
    return ShowResults(Screen(ui.html("console.results", count=len(hits)), rows, asks=route))
