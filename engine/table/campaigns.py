"""What a table keeps of a scenario, and which chapters are open to it (S14)."""

from engine.events import ChapterOpened, Recalled
from engine.game import Game
from engine.rules.conditions import holds
from engine.situation import Situation


def is_open(game: Game, key: str) -> bool:
    before = game.content.scenarios[key].after
    # A table of release 1 knows only the finales that it won.
    return before is None or before in game.state.memories or before in game.state.endings


def keep_memories(game: Game) -> None:
    """As the expedition ends, while its heroes are still at the table."""
    state, scenario = game.state, game.scenario
    if not any(node.sphere for node in game.trip.nodes):
        if scenario.is_chapter and not state.next_scenario:
            state.next_scenario = scenario.id
        return
    kept = [key for key, it in scenario.memories.items() if holds(game, it.when, Situation(game.lead_hero))]
    state.memories[scenario.id] = kept
    if state.daily:
        return
    if kept:
        game.emit(Recalled(tuple((scenario.id, key) for key in kept), new=True))
    if following := next((key for key, it in game.content.scenarios.items() if it.after == scenario.id), None):
        state.next_scenario = state.next_scenario or following
        game.emit(ChapterOpened(following))
