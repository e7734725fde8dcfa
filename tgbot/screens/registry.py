"""Which function draws each route, and which one reads the text typed under it."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from engine.actions import PlayerAction
from engine.events import Who
from engine.orders import AnyOrder
from tgbot.inventions.heroes import Sheet
from tgbot.inventions.invention import Invention
from tgbot.screens.context import Context
from tgbot.screens.elements import Screen
from tgbot.screens.routes import Route
from tgbot.screens.sources import PersonaPart
from tgbot.screens.text import MESSAGE_LIMIT

R = TypeVar("R", bound=Route)
TEXT_LIMIT = 1500
POST_LIMIT = MESSAGE_LIMIT
"""Whatever fits one Telegram message."""


class Submit(NamedTuple):
    """Commit this action. If it `has_text`, the typed text is stored under the view's `next_text_id`."""

    action: PlayerAction | AnyOrder
    then: Route
    confirmation: str = ""
    """Shown if the action has no visible result of its own."""
    picture: str = ""
    """It is stored with the text."""


class SavePersona(NamedTuple):
    who: Who
    part: PersonaPart
    value: str
    then: Route


class Shelve(NamedTuple):
    invention: Invention
    replaces: int = 0
    """The id of its earlier self."""


class EnterHero(NamedTuple):
    who: Who
    sheet: Sheet


class SaveHeroStory(NamedTuple):
    entry_id: int
    then: Route


class GoTo(NamedTuple):
    """With the prompt's own route, it asks again."""

    route: Route
    notice: str = ""


class ShowResults(NamedTuple):
    """In a new message. The prompt stays open."""

    screen: Screen


Answer = Submit | SaveHeroStory | SavePersona | Shelve | EnterHero | GoTo | ShowResults
"""What a prompt makes of typed text."""


class Picture(NamedTuple):
    """One of the sizes in which Telegram keeps a photo."""

    file_id: str
    side: int
    """The longer one, in pixels."""
    bytes: int


class Prompt(NamedTuple):
    read: Callable[[Context, Any, str], Answer]
    limit: int
    """Longer text is refused before `read` sees it."""


SCREENS: dict[type[Route], Callable[[Context, Any], Screen]] = {}
PROMPTS: dict[type[Route], Prompt] = {}
PICTURE_PROMPTS: dict[type[Route], Callable[[Context, Any, str, list[Picture]], Answer]] = {}


def screen(kind: type[R]) -> Callable[[Callable[[Context, R], Screen]], Callable[[Context, R], Screen]]:
    def register(draw: Callable[[Context, R], Screen]) -> Callable[[Context, R], Screen]:
        assert kind not in SCREENS
        SCREENS[kind] = draw
        return draw

    return register


def prompt(kind: type[R], limit: int = TEXT_LIMIT) -> Callable[[Callable[[Context, R, str], Answer]], Prompt]:
    """Makes this route's screen wait for typed text."""

    def register(read: Callable[[Context, R, str], Answer]) -> Prompt:
        assert kind.audience in ("private", "gm"), "text is read only in private chats"
        PROMPTS[kind] = Prompt(read, limit)
        return PROMPTS[kind]

    return register


def picture_prompt(kind: type[R]) -> Callable[[Callable[[Context, R, str, list[Picture]], Answer]], None]:
    """Makes this route's prompt take a photo too. It gets the caption, and the photo's sizes from the largest down."""

    def register(read: Callable[[Context, R, str, list[Picture]], Answer]) -> None:
        assert kind in PROMPTS
        PICTURE_PROMPTS[kind] = read

    return register
