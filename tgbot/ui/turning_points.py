"""This module finds the scene on which an expedition turned, for its summary."""

from collections import Counter
from typing import NamedTuple

from engine import events as ev
from engine.view import chance_of

NOTABLE_WOUNDS = 3


class Turn(NamedTuple):
    place: str
    """This is the path of the scene's name."""
    passed: bool | None = None
    """This and the `chance` of passing are set for a story check."""
    chance: float = 0
    wounds: int = 0


class TurningPoints:
    def __init__(self) -> None:
        self._place: str | None = None
        self._chance = 0.0
        self._checks: list[Turn] = []
        self._wounds: Counter[str] = Counter()

    def add(self, event: ev.Event) -> None:
        match event:
            case ev.SceneOpened():
                # A finale only shows how the way to it went.
                self._place, self._chance = None if event.kind == "finale" else event.name, 0
            case ev.Checked():
                self._chance = chance_of(len(event.roll.faces), event.needs, event.roll.threshold)
            case ev.StoryMoved() if self._place and self._chance:
                self._checks.append(Turn(self._place, event.passed, self._chance))
            case ev.Harmed() | ev.Wounded() if self._place and event.who.seat:
                self._wounds[self._place] += event.wounds

    def choose(self, *, is_won: bool) -> Turn | None:
        """A win turns on the story check passed at the longest odds. Any other end turns on the scene that hurt most,
        or else on the story check that should have been passed."""
        hurt = [Turn(place, wounds=wounds) for place, wounds in self._wounds.most_common(1) if wounds >= NOTABLE_WOUNDS]
        checks = sorted(
            (it for it in self._checks if it.passed == is_won), key=lambda it: it.chance, reverse=not is_won
        )
        return next(iter(checks + hurt if is_won else hurt + checks), None)
