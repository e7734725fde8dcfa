"""Screens are made of these elements, and laid out with these helpers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeVar

from engine.actions import PlayerAction
from engine.orders import AnyOrder
from engine.view import SharedMove
from tgbot.ui.height import fits_row
from tgbot.ui.operations import Operation
from tgbot.ui.routes import Route

T = TypeVar("T")
Style = Literal["primary", "success", "danger"]


class Link(NamedTuple):
    url: str


@dataclass(frozen=True)
class UndoLast:
    """This stands for `orders.Undo`, which holds a snapshot that no screen may see."""


Target = PlayerAction | SharedMove | AnyOrder | UndoLast | Route | Operation | Link


@dataclass(slots=True)
class Button:
    label: str
    target: Target
    style: Style | None = None
    table_id: int | None = None
    """This is set when the button leads to another table."""
    note: str | None = None
    """The card shows this footnote for a label that had no room for its marks."""


Rows = list[list[Button]]


@dataclass(slots=True)
class Screen:
    text: str
    rows: Rows = field(default_factory=list)
    asks: Route | None = None
    """This route's prompt reads the text typed under the screen. `routing.draw` sets it."""
    explains: tuple[str, ...] = ()
    """These are the signs in the card's legend."""


class Gone(Exception):
    """What the screen was about is no longer there."""


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(part for part in parts if part)


def grid(buttons: Iterable[Button], width: int = 1) -> Rows:
    """Puts up to `width` buttons in a row, and fewer where a label would be cut on a phone."""
    rows: Rows = []
    for button in buttons:
        row = [*rows[-1], button] if rows else []
        if 0 < len(row) <= width and all(fits_row(each.label, len(row)) for each in row):
            rows[-1] = row
        else:
            rows.append([button])
    return rows


def nth(choices: Sequence[T], index: int) -> T:
    if index >= len(choices):
        raise Gone
    return choices[index]


def first(candidates: Iterable[T | None]) -> T:
    """Returns the first candidate that is not None, or raises `Gone`."""
    return nth([candidate for candidate in candidates if candidate is not None], 0)


def require(subject: T | None) -> T:
    """Returns the subject, or raises `Gone` if it is missing or empty."""
    if not subject:
        raise Gone
    return subject


def page_of(choices: Sequence[T], page: int, size: int) -> tuple[Sequence[T], bool]:
    """Returns one page of the choices, and whether another follows."""
    if page and page * size >= len(choices):
        raise Gone
    return choices[page * size : (page + 1) * size], (page + 1) * size < len(choices)
