"""What screens are made of, and the register of routes that lead to them."""

import inspect
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeVar

from markupsafe import Markup

from engine import legal
from engine.actions import Action, Actor, Offer
from engine.state import Hero
from tgbot.clock import Uptime
from tgbot.screens.voice import Voice
from tgbot.storage import Store
from tgbot.tables.library import Library
from tgbot.tables.table import Entry, Table

T = TypeVar("T")
A = TypeVar("A", bound=Action)
ROW_CHARACTERS = 36
_ROUTE = re.compile(r"[a-z]{1,12}(-[0-9]{1,9}){0,4}")


@dataclass(slots=True)
class Button:
    """Does one thing: an `action` in the game, a `route` to another screen, or an `errand` such as sending the map."""

    label: str
    action: Action | None = None
    route: str | None = None
    errand: str | None = None
    url: str | None = None
    style: Literal["primary", "success", "danger"] | None = None
    table_id: int | None = None
    """When it leads to another table."""


Rows = list[list[Button]]


@dataclass(slots=True)
class Screen:
    text: str
    rows: Rows = field(default_factory=list)


class Gone(Exception):
    """What the screen was about is no longer there."""


class Stagehands(NamedTuple):
    """What every screen may read."""

    store: Store
    library: Library
    uptime: Uptime
    classic: bool
    invitation: Callable[[], str]
    """The link that adds the bot to a group."""


class Look:
    """One table as one person sees it now. On a group's shared card that person is nobody: seat 0."""

    def __init__(self, hands: Stagehands, table: Table, seat: int, *, on_card: bool) -> None:
        self.hands, self.table, self.seat, self.on_card = hands, table, seat, on_card
        self.state, self.game = table.state, table.game()
        self.v = Voice(table, hands.store, table.content, self.game.scenario_id)
        self.html, self.plain = self.v.html, self.v.plain

    def voice_of(self, source: Entry | Any) -> Voice:
        """The voice for something told under other content, or in another expedition."""
        if (source.content, source.scenario) == (self.table.content_key, self.game.scenario_id):
            return self.v
        return Voice(self.table, self.hands.store, self.hands.library.get(source.content), source.scenario)

    @cached_property
    def offers(self) -> list[Offer]:
        return legal.shared(self.game)

    @cached_property
    def mine(self) -> list[Action]:
        return [*legal.legal_actions(self.game, Actor(self.seat))]

    def offered(self, kind: type[A]) -> list[A]:
        return [offer.action for offer in self.offers if isinstance(offer.action, kind)]

    def may(self, kind: type[A]) -> list[A]:
        return [action for action in self.mine if isinstance(action, kind)]

    @property
    def hero(self) -> Hero | None:
        return self.state.players[self.seat].hero if self.seat in self.state.seats else None

    @property
    def user_id(self) -> int:
        return self.table.user_at(self.seat) or 0

    def do(self, key: str, action: Action, style: Any = None, /, **values: Any) -> Button:
        return Button(self.plain(f"button.{key}", **values), action, style=style)

    def to(self, key: str, route: str, /, **values: Any) -> Button:
        return Button(self.plain(f"button.{key}", **values), route=route)

    def run(self, key: str, errand: str, /, **values: Any) -> Button:
        return Button(self.plain(f"button.{key}", **values), errand=errand)

    def back(self, route: str = "") -> list[Button]:
        """With no route: to the game. A panel has no game to show, so it goes to its menu."""
        if route or not self.on_card:
            return [self.to("back", route or "more")]
        return [self.to("to_game", "")]

    def pager(self, route: str, page: int, more: bool) -> list[Button]:
        earlier = [self.to("earlier", f"{route}-{page - 1}")] if page else []
        return earlier + ([self.to("later", f"{route}-{page + 1}")] if more else [])

    def deadline(self, moment: float) -> Markup:
        """A moment of uptime, as a countdown that needs no edits where the server can show one."""
        left = self.plain("words.within", seconds=moment - self.hands.uptime.now())
        if self.hands.classic:
            return Markup.escape(left)
        unix = round(self.hands.uptime.on_the_wall(moment))
        return Markup('<tg-time unix="{}" format="r">{}</tg-time>').format(unix, left)


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(part for part in parts if part)


def grid(buttons: Iterable[Button], width: int = 1) -> Rows:
    """Up to `width` in a row, and fewer where a label would be cut on a phone."""
    rows: Rows = []
    for button in buttons:
        row = [*rows[-1], button] if rows else []
        if 0 < len(row) <= width and max(len(each.label) for each in row) * len(row) <= ROW_CHARACTERS:
            rows[-1] = row
        else:
            rows.append([button])
    return rows


def nth(choices: Sequence[T], index: int) -> T:
    if index >= len(choices):
        raise Gone
    return choices[index]


def found(candidates: Iterable[T | None]) -> T:
    return nth([candidate for candidate in candidates if candidate is not None], 0)


def page_of(choices: Sequence[T], page: int, size: int) -> tuple[Sequence[T], bool]:
    """One page, and whether another follows."""
    if page and page * size >= len(choices):
        raise Gone
    return choices[page * size : (page + 1) * size], (page + 1) * size < len(choices)


Audience = Literal["anyone", "private", "gm", "public"]
"""`private` and `gm` screens are shown only in a private chat; a `public` one is a message for the whole group."""


class Route(NamedTuple):
    draw: Callable[..., Screen]
    audience: Audience
    parent: str
    """Where to go when its subject is gone."""
    asks: bool
    """It waits for a typed answer."""
    in_turn: bool
    """It is a choice within one's turn, and so may take a group's shared card."""
    then: str
    """Where to go once one of its actions is done, if not to stay."""


ROUTES: dict[str, Route] = {}


def screen(
    name: str,
    audience: Audience = "anyone",
    *,
    parent: str = "",
    asks: bool = False,
    in_turn: bool = False,
    then: str = "",
) -> Callable[[Callable[..., Screen]], Callable[..., Screen]]:
    """Register a screen. Its route is the name and its whole-number arguments, joined by dashes."""

    def register(draw: Callable[..., Screen]) -> Callable[..., Screen]:
        assert name not in ROUTES
        ROUTES[name] = Route(
            draw, audience, parent or ("gm" if audience == "gm" and name != "gm" else ""), asks, in_turn, then
        )
        return draw

    return register


def parse_route(route: str) -> tuple[Route, list[int]] | None:
    """Routes come back from clients, which may send anything."""
    name, *rest = route.split("-")
    if not _ROUTE.fullmatch(route) or name not in ROUTES:
        return None
    arguments = [int(argument) for argument in rest]
    try:
        inspect.signature(ROUTES[name].draw).bind(None, *arguments)
    except TypeError:
        return None
    return ROUTES[name], arguments
