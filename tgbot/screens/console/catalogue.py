"""Browsing content from the console: long lists by page or by a typed word, with no ids in sight."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Any

from tgbot.screens.parts import Button, Look, Rows, grid, page_of

ON_PAGE = 12
HALF_ROW = 17


def pieces(look: Look, kind: str) -> list[tuple[str, Any]]:
    """The scenario's own first, then by name. Routes hold places in this list."""
    game = look.game
    if kind == "beats":
        return list(game.scenario.beats.items())
    own = getattr(game.scenario, kind) if look.state.expedition else {}
    return sorted(getattr(game.pieces, kind).items(), key=lambda p: (p[0] not in own, look.v.say(p[1].name).casefold()))


def in_pairs(buttons: Iterable[Button]) -> Rows:
    """Names are wider than most labels, so they pair up less readily."""
    runs = groupby(buttons, key=lambda button: len(button.label) <= HALF_ROW)
    return [row for short, run in runs for row in grid(run, 2 if short else 1)]


def listing(look: Look, kind: str, route: str, page: int, button: Callable[[int, str, Any], Button]) -> Rows:
    everything = list(enumerate(pieces(look, kind)))
    shown, more = page_of(everything, page, ON_PAGE)
    rows = in_pairs(button(index, key, piece) for index, (key, piece) in shown)
    return [*rows, look.pager(route, page, more)]


def matching(look: Look, kind: str, words: str) -> list[tuple[int, str, Any]]:
    def fold(name: str) -> str:
        return name.casefold().replace("ё", "е")

    everything = enumerate(pieces(look, kind))
    return [(n, key, piece) for n, (key, piece) in everything if fold(words) in fold(look.v.say(piece.name))][:ON_PAGE]
