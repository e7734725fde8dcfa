"""This module puts a `when` into plain words, with names in place of ids."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from engine.content import Content, Scenario
from engine.content.base import Model, Text
from engine.content.conditions import Condition
from engine.content.effects import Mark
from engine.content.scenes import Scene
from locales import Locale

QUOTED_MEMORY = 70
"""A memory has no name, so this many of its first characters stand for it."""
MOST_ORIGINS = 3
"""At most this many origins are named for one mark."""
_ALL_NEEDED = ("passed", "failed", "met", "remembers")
"""These lists need all their values. In the other lists, any one value is enough."""
_PIECES = {"has_item": "items", "has_type": "types", "status": "statuses"}


class _Clause(NamedTuple):
    text: str
    joint: str | None = None
    """The joint is `and` or `or` if the clause has several parts."""


class ConditionWords:
    def __init__(self, content: Content, scenario_id: str, words: Locale, say: Callable[[Text], str]) -> None:
        self._scenario, self._pieces = content.scenarios[scenario_id], content.pieces(scenario_id)
        self._memories = {key: it for each in content.chapters_up_to(scenario_id) for key, it in each.memories.items()}
        self._words, self._say = words, say
        self._steps: dict[str, Scene] = {**self._scenario.beats, **self._scenario.scenes}
        self._origins = mark_origins(self._scenario)
        self._mark_names: dict[str, list[str]] = {}

    def of(self, condition: Condition | None) -> str:
        """Returns the condition in words, or an empty string if it asks nothing."""
        if condition is None or not condition.asked:
            return ""
        return self._words.plain("story_map.if", condition=self._clause(condition, True).text)

    def _clause(self, condition: Condition, holds: bool) -> _Clause:
        """A denial is carried down to each fact, since "not (this and that)" is hard to read."""
        parts = [part for field, value in condition.asked for part in self._parts(field, value, holds)]
        return self._join(parts, "and" if holds else "or") if parts else self._fact("always", holds)

    def _join(self, parts: list[_Clause], joint: str) -> _Clause:
        if len(parts) == 1:
            return parts[0]
        texts = (part.text if part.joint in (None, joint) else f"({part.text})" for part in parts)
        return _Clause(f" {self._words.plain(f'story_map.{joint}')} ".join(texts), joint)

    def _fact(self, field: str, holds: bool, **values: Any) -> _Clause:
        return _Clause(self._words.plain(f"story_map.when.{field}", yes=holds, **values))

    def _parts(self, field: str, value: Any, holds: bool) -> Iterator[_Clause]:
        if field == "unless":
            yield self._clause(value, not holds)
        elif field == "any_of":
            yield self._join([self._clause(each, holds) for each in value], "or" if holds else "and")
        elif field == "marks":
            yield from (self._mark(key, least, holds) for key, least in value.items())
        elif field == "took":
            yield from (self._took(key, options, holds) for key, options in value.items())
        elif field == "facts":
            yield from (self._fact(field, holds, name=key, names=values) for key, values in value.items())
        elif field in _ALL_NEEDED:
            yield from (self._fact(field, holds, name=self._name(field, key)) for key in value)
        elif isinstance(value, tuple):
            yield self._fact(field, holds, names=[self._name(field, key) for key in value])
        elif isinstance(value, bool):
            yield self._fact(field, holds == value)
        elif isinstance(value, int):
            yield self._fact(field, holds, n=value)
        else:
            yield self._fact(field, holds, name=self._name(field, value))

    def _mark(self, key: str, least: int, holds: bool) -> _Clause:
        if meter := self._scenario.meters.get(key):
            return self._fact("meter", holds, name=self._say(meter.name), n=least)
        if key not in self._mark_names:
            self._mark_names[key] = self._origin_names(key)
        names = self._mark_names[key]
        return self._fact("marks", holds, names=names[:MOST_ORIGINS], more=len(names) > MOST_ORIGINS, n=least)

    def _origin_names(self, mark: str) -> list[str]:
        labels: dict[str, set[str]] = {}
        for origin in self._origins.get(mark, ()):
            labels.setdefault(self._say(origin.piece), set()).add(self._say(origin.label) if origin.label else "")
        # A piece that gives it in several ways is named alone.
        names = [f"{name} · {min(ways)}" if len(ways) == 1 and all(ways) else name for name, ways in labels.items()]
        return names or [mark]

    def _took(self, key: str, options: tuple[str, ...], holds: bool) -> _Clause:
        scenes = [it for it in (self._steps.get(key), self._scenario.finale.get(key)) if it]
        labels = {option: self._say(it.label) for scene in scenes[::-1] for option, it in scene.options.items()}
        name = self._say(scenes[0].name) if scenes else key
        return self._fact("took", holds, name=name, names=[labels.get(option, option) for option in options])

    def _name(self, field: str, key: str) -> str:
        """Returns the name for an id, or the id itself if nothing has it, as when an earlier chapter was deleted."""
        if field in ("attribute", "enemy_type"):
            return self._words.plain(f"{field}.{key}")
        if field == "roll":
            return self._words.plain(f"story_map.roll.{key}")
        if field == "damage":
            return self._say(label) if (label := self._pieces.damage_kinds.get(key)) else key
        if field == "remembers":
            text = self._say(memory.text) if (memory := self._memories.get(key)) else key
            return text.rstrip(".") if len(text) <= QUOTED_MEMORY else text[:QUOTED_MEMORY].rsplit(" ", 1)[0] + "…"
        if field in _PIECES:
            named = getattr(self._pieces, _PIECES[field])
        elif field in ("secret", "knows"):
            named = self._scenario.secrets
        else:
            named = self._scenario.characters if field == "companion" else self._steps
        return self._say(named[key].name) if key in named else key


class Origin(NamedTuple):
    """A mark is earned here. One with no meter has no name, so the picture names its origin."""

    piece: Text
    """This is the name of the scene, enemy, item or character."""
    label: Text | None = None
    """This is the label of the option or the bypass."""


def mark_origins(scenario: Scenario) -> dict[str, list[Origin]]:
    found: dict[str, list[Origin]] = {}
    for mark, origin in _raised_in(scenario, Origin(scenario.name)):
        found.setdefault(mark, []).append(origin)
    return found


def _raised_in(value: object, origin: Origin) -> Iterator[tuple[str, Origin]]:
    if isinstance(value, Mark):
        if value.by > 0:
            yield value.mark, origin
    elif isinstance(value, Model):
        if name := getattr(value, "name", None):
            origin = Origin(name)
        elif label := getattr(value, "label", None):
            origin = Origin(origin.piece, label)
        for field in type(value).model_fields:
            yield from _raised_in(getattr(value, field), origin)
    elif isinstance(value, dict | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _raised_in(each, origin)
