"""Takes an author's words out of stored JSON. The ids and the numbers stay, and each text becomes a stand-in.
A picture counts as a text, and leaves nothing in its place."""

from collections.abc import Callable
from typing import Any

from msgspec import DecodeError, json

from engine.content.base import BASE_LANGUAGE
from engine.content.invented import StandIn

_CARRIED_KINDS = ("items", "statuses", "types")
_NESTED = ("keepsakes", "traveller")
"""The fields of snapshots and actions whose value is JSON again."""
_NAMED_KINDS = ("rooms", "enemies", *_CARRIED_KINDS)
_ROLES = {"name": "name", "label": "label", "hint": "rooms", "campaign": "scenario"}
"""By a text's field. Any other field holds prose."""

Chooser = Callable[[str], bool]
"""Gets the JSON of one text, and tells whether it must go."""


def without_words(stored: str, must_go: Chooser = lambda _: True) -> str:
    """Takes a scenario, a snapshot or an action. It comes back as it was if no text must go, or if it is damaged."""
    data = _decoded(stored)
    erased = _erased(data, (), must_go)
    return stored if erased == data else json.encode(erased).decode()


def texts_of(scenario: str, *, carried: bool = False) -> set[str]:
    """The JSON of each text of this stored scenario, or only of those that a hero could carry out of it."""
    data, found = _decoded(scenario), set[str]()

    def note(text: str) -> bool:
        found.add(text)
        return False

    _erased({kind: data.get(kind) for kind in _CARRIED_KINDS} if carried else data, (), note)
    return found


def _decoded(stored: str) -> dict[str, Any]:
    try:
        return json.decode(stored, type=dict)
    except DecodeError:
        return {}


def _erased(node: Any, path: tuple[str, ...], must_go: Chooser) -> Any:
    if isinstance(node, dict) and isinstance(node.get(BASE_LANGUAGE), str):
        return StandIn(_role(path)).as_text() if must_go(json.encode(node).decode()) else node
    if isinstance(node, dict) and isinstance(node.get("image"), str) and must_go(json.encode(node["image"]).decode()):
        node = {key: child for key, child in node.items() if key != "image"}
    if isinstance(node, dict):
        return {key: _erased(child, (*path, key), must_go) for key, child in node.items()}
    if isinstance(node, list):
        return [_erased(child, path, must_go) for child in node]
    is_json = isinstance(node, str) and node.startswith("{") and path[-1] in _NESTED
    return without_words(node, must_go) if is_json else node


def _role(path: tuple[str, ...]) -> str:
    match path:
        case ("name",):
            return "scenario"
        case (kind, _, "name") if kind in _NAMED_KINDS:
            return kind
    return _ROLES.get(path[-1], "text")
