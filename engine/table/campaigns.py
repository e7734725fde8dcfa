"""What a table keeps of a scenario, and which chapters are open to it (S14)."""

from engine.events import ChapterOpened
from engine.game import Game
from engine.rules import story
from engine.rules.conditions import holds
from engine.situation import Situation
from engine.state import State


def is_open(game: Game, key: str) -> bool:
    """Also a chapter whose author has deleted the one before it, which could never be finished."""
    before = game.content.scenarios[key].after
    return before not in game.content.scenarios or before in game.state.memories


def choice_after_undo(game: Game, then: State) -> str | None:
    """A choice of scenario outlasts an undo, but not the chapter that the undone ending chose."""
    chosen = game.content.scenarios.get(game.state.next_scenario or "")
    if then.expedition and not game.state.expedition and chosen and chosen.is_chapter:
        return then.next_scenario
    return game.state.next_scenario or then.next_scenario


def next_chapter(game: Game) -> str | None:
    """The one after the expedition's scenario. The station of the day has none."""
    following = (key for key, it in game.content.scenarios.items() if it.after == game.scenario.id)
    return None if game.state.daily else next(following, None)


def keep_memories(game: Game, *, won: bool) -> None:
    """As the expedition ends, while its heroes are still at the table. A GM can award the Sphere before its room."""
    state, scenario = game.state, game.scenario
    if not (won or any(node.sphere for node in game.trip.nodes)):
        if scenario.is_chapter and not state.next_scenario:
            state.next_scenario = scenario.id
        return
    kept = [key for key, it in scenario.memories.items() if holds(game, it.when, Situation(game.lead_hero))]
    state.memories[scenario.id] = kept
    if state.daily:
        return
    story.recall(game, [(scenario.id, key) for key in kept], new=True)
    if following := next_chapter(game):
        state.next_scenario = state.next_scenario or following
        game.emit(ChapterOpened(following))
