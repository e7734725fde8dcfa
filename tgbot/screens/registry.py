"""Which function draws each route, and which one reads the text typed under it."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from engine.actions import PlayerAction
from engine.orders import AnyOrder
from tgbot.screens.context import Context
from tgbot.screens.elements import Screen
from tgbot.screens.routes import Route

R = TypeVar("R", bound=Route)
TEXT_LIMIT = 1500


class Submit(NamedTuple):
    """Commit this action. If it `has_text`, the typed text is stored under the view's `next_text_id`."""

    action: PlayerAction | AnyOrder
    then: Route
    confirmation: str = ""
    """Shown if the action has no visible result of its own."""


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


Answer = Submit | SaveHeroStory | GoTo | ShowResults
"""What a prompt makes of typed text."""


class Prompt(NamedTuple):
    read: Callable[[Context, Any, str], Answer]
    limit: int
    """Longer text is refused before `read` sees it."""


SCREENS: dict[type[Route], Callable[[Context, Any], Screen]] = {}
PROMPTS: dict[type[Route], Prompt] = {}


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
