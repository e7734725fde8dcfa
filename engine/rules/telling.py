"""Charges what content makes the bot say to the work limit, so that one action fills a few messages at most."""

from engine import events as ev
from engine.game import Game

LINE_WORK = 250
CHARACTER_WORK = 6
"""Of an author's text, in its longest language."""


def charge(game: Game, start: int) -> None:
    """For the action's events from this index on."""
    for index in range(start, len(game.events)):
        game.work_left -= LINE_WORK
        for path in _texts(game, index):
            if text := game.find(path):
                game.work_left -= CHARACTER_WORK * max(map(len, text.values()))


def _texts(game: Game, index: int) -> list[str]:
    """The paths of the texts that an event's line quotes. An action describes an item or a status only once."""
    match event := game.events[index]:
        case ev.Told():
            return [event.path]
        case ev.Accompanied(joined=True):
            return [f"characters.{event.character}.text"]
        case ev.SphereFound():
            return ["found"]
        case ev.MeterMoved(is_first=True):
            return [f"meters.{event.meter}.text"]
        case ev.Complicated():
            return [f"complications.{event.complication}.text"]
        case ev.EnemyAppeared(described=True):
            return [f"enemies.{event.enemy}.text"]
        case ev.Learned(stat="features"):
            return [f"features.{key}.text" for key in game.pieces.enemies[event.enemy].features]
        case ev.ItemGained():
            again = any(isinstance(it, ev.ItemGained) and it.item == event.item for it in game.events[:index])
            return [] if again else [f"items.{event.item}.text"]
        case ev.StatusChanged(gained=True):
            again = any(isinstance(it, ev.StatusChanged) and it.status == event.status for it in game.events[:index])
            return [] if again else [f"statuses.{event.status}.text"]
    return []
