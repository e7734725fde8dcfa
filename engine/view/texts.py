"""Content's words, by the paths that events carry."""

from collections.abc import Callable, Container
from typing import Any

from engine.content import Content
from engine.content.base import BASE_LANGUAGE, Stat, Text
from engine.content.cast import Item
from engine.content.invented import INVENTED
from engine.events import Learned
from engine.game import look_up
from engine.view.enemies import EnemyCard, card_with


class ContentTexts:
    def __init__(
        self, content: Content, scenario: str | None, keepsakes: str, invented: Callable[[str], str] = lambda _: ""
    ) -> None:
        self._content, self._scenario, self._keepsakes, self._invented = content, scenario, keepsakes, invented

    def with_inventions(self, invented: Callable[[str], str]) -> "ContentTexts":
        """For those that the state does not hold. `invented` gives an id's piece as JSON of `Keepsakes`, or ""."""
        return ContentTexts(self._content, self._scenario, self._keepsakes, invented)

    def _find(self, path: str) -> Any:
        found = look_up(self._content, self._scenario, self._keepsakes, path)
        if found is None and f".{INVENTED}" in path and (stored := self._invented(path.split(".")[1])):
            return look_up(self._content, self._scenario, stored, path)
        return found

    def text(self, path: str) -> Text | None:
        """None unless the path ends at a text, so that no number or piece can be read this way."""
        found = self._find(path)
        return found if isinstance(found, dict) and isinstance(found.get(BASE_LANGUAGE), str) else None

    def picture(self, path: str) -> str | None:
        """Telegram's id of the picture at this path, unless it has been erased."""
        found = self._find(path)
        return found if isinstance(found, str) else None

    def scenario_name(self, key: str) -> Text | None:
        scenario = self._content.scenario(key)
        return scenario.name if scenario else None

    def memory(self, scenario: str, key: str) -> Text | None:
        found: Text | None = look_up(self._content, scenario, "", f"memories.{key}.text")
        return found

    def item(self, key: str) -> Item | None:
        found = self._find(f"items.{key}")
        return found if isinstance(found, Item) else None

    def enemy_card(self, key: str, known: Container[Stat]) -> EnemyCard | None:
        """For what a person has studied at other tables."""
        enemy = self._find(f"enemies.{key}")
        return card_with(enemy, known) if enemy else None

    def learned(self, event: Learned) -> EnemyCard:
        """The one stat that this event revealed."""
        return card_with(self._find(f"enemies.{event.enemy}"), [event.stat])
