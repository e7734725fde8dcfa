"""The registry says which function draws each route, and which one reads the text typed under it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from engine.actions import PlayerAction
from engine.orders import AnyOrder
from tgbot.tables.moves import Move
from tgbot.telegram.text import MESSAGE_LIMIT
from tgbot.ui.context import Context
from tgbot.ui.elements import Rows, Screen
from tgbot.ui.routes import Route
from tgbot.ui.story import Page

R = TypeVar("R", bound=Route)
Reader = TypeVar("Reader", bound="Callable[[Context, Any, str], Answer]")
TEXT_LIMIT = 1500
POST_LIMIT = MESSAGE_LIMIT
"""A post may be as long as one Telegram message."""


class Answer:
    """A prompt makes this of typed text. A feature that adds a kind registers it with `handlers.answers`."""


@dataclass(frozen=True)
class Submit(Answer):
    """This answer commits an action. If it `has_text`, the typed text is stored under the view's `next_text_id`."""

    action: PlayerAction | AnyOrder
    then: Route
    confirmation: str = ""
    """This is shown if the action has no visible result of its own."""
    picture: str = ""
    """The picture is stored with the text."""


@dataclass(frozen=True)
class GoTo(Answer):
    """This answer leads to a screen. With the prompt's own route, it asks again."""

    route: Route
    notice: str = ""


@dataclass(frozen=True)
class ShowResults(Answer):
    """This answer shows a screen in a new message, and the prompt stays open."""

    screen: Screen


class Picture(NamedTuple):
    """This is one of the sizes in which Telegram keeps a photo."""

    file_id: str
    side: int
    """This is the longer side, in pixels."""
    bytes: int


class CardScreen(NamedTuple):
    """The card is no route's screen, since it also shows a page of the story. `features.play` provides it."""

    draw: Callable[[Context, Page, float | None, Route | None, str, str], Screen]
    rows: Callable[[Context], Rows]


class Prompt(NamedTuple):
    read: Callable[[Context, Any, str], Answer]
    limit: int
    """Longer text is refused before `read` sees it."""


NoteScreen = Callable[[Context, Move], Screen | None]
NOTES: list[NoteScreen] = []
SCREENS: dict[type[Route], Callable[[Context, Any], Screen]] = {}
PROMPTS: dict[type[Route], Prompt] = {}
PICTURE_PROMPTS: dict[type[Route], Callable[[Context, Any, str, list[Picture]], Answer]] = {}


def screen(kind: type[R]) -> Callable[[Callable[[Context, R], Screen]], Callable[[Context, R], Screen]]:
    def register(draw: Callable[[Context, R], Screen]) -> Callable[[Context, R], Screen]:
        assert kind not in SCREENS
        SCREENS[kind] = draw
        return draw

    return register


def prompt(*kinds: type[Route], limit: int = TEXT_LIMIT) -> Callable[[Reader], Reader]:
    """Makes the screens of these routes wait for typed text."""

    def register(read: Reader) -> Reader:
        assert all(kind.audience in ("private", "gm") for kind in kinds), "text is read only in private chats"
        PROMPTS.update(dict.fromkeys(kinds, Prompt(read, limit)))
        return read

    return register


def picture_prompt(*kinds: type[Route]) -> Callable[[Callable[[Context, Any, str, list[Picture]], Answer]], None]:
    """Makes their prompts take a photo too. The function gets the caption, and the sizes from the largest down."""
    assert set(kinds) <= PROMPTS.keys()
    return lambda read: PICTURE_PROMPTS.update(dict.fromkeys(kinds, read))


def note(draw: NoteScreen) -> NoteScreen:
    """Registers a function that draws the private note about an action, or returns None if that is not its kind."""
    NOTES.append(draw)
    return draw
