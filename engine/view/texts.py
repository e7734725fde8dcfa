"""Content's words, by the paths that events carry."""

from engine.content import Content
from engine.content.base import BASE_LANGUAGE, Text
from engine.content.cast import Item
from engine.events import Learned
from engine.game import look_up
from engine.view.enemies import EnemyCard, card_with


class ContentTexts:
    def __init__(self, content: Content, scenario: str | None, keepsakes: str) -> None:
        self._content, self._scenario, self._keepsakes = content, scenario, keepsakes

    def _find(self, path: str) -> object:
        return look_up(self._content, self._scenario, self._keepsakes, path)

    def text(self, path: str) -> Text | None:
        """None unless the path ends at a text, so that no number or piece can be read this way."""
        found = self._find(path)
        return found if isinstance(found, dict) and isinstance(found.get(BASE_LANGUAGE), str) else None

    def scenario_name(self, key: str) -> Text | None:
        scenario = self._content.scenarios.get(key)
        return scenario.name if scenario else None

    def item(self, key: str) -> Item | None:
        found = self._find(f"items.{key}")
        return found if isinstance(found, Item) else None

    def learned(self, event: Learned) -> EnemyCard:
        """The one stat that this event revealed."""
        return card_with(
            look_up(self._content, self._scenario, self._keepsakes, f"enemies.{event.enemy}"), [event.stat]
        )
