"""Which beat of the story comes next (S4, S12)."""

from engine.expedition import layout
from engine.game import Game
from engine.rules import story
from engine.rules.conditions import holds
from engine.situation import Situation


def draw_alternatives(game: Game) -> None:
    """Once, at departure, so that the GM's preview and an undo agree with what then happens."""
    left = [key for step in game.scenario.steps if len(step) > 1 for key in step]
    dice = layout.station_dice(game, "beats") if game.state.daily else game.dice
    game.trip.drawn = sorted(dice.shuffled(left), key=game.state.last_met.get(game.trip.scenario, []).__contains__)


def draw_facts(game: Game) -> None:
    for key, values in game.scenario.facts.items():
        dice = layout.station_dice(game, f"fact {key}") if game.state.daily else game.dice
        game.trip.facts[key] = dice.pick(values)


def note_alternatives_met(game: Game) -> None:
    """As the expedition ends. A step that it did not reach keeps what an earlier one met there."""
    trip, last_met = game.trip, game.state.last_met
    before, met = last_met.get(trip.scenario, []), []
    for step in (step for step in game.scenario.steps if len(step) > 1):
        met += [key for key in step if story.has_met(trip, key)] or [key for key in step if key in before]
    if met:
        last_met[trip.scenario] = met


def step_is_behind(game: Game, key: str) -> bool:
    """This beat has been met, or one of its alternatives."""
    return any(story.has_met(game.trip, other) for step in game.scenario.steps if key in step for other in step)


def _candidate(game: Game, step: tuple[str, ...], *, due_only: bool) -> str | None:
    trip, beats = game.trip, game.scenario.beats
    if due_only and all(beats[key].depth > trip.depth for key in step):
        return None
    if any(story.has_met(trip, key) or (trip.scene and trip.scene.path == f"beats.{key}") for key in step):
        return None
    fitting = [key for key in step if holds(game, beats[key].when, Situation(game.lead_hero))]
    if len(fitting) > 1:
        fitting.sort(key=lambda key: (beats[key].when is None, trip.drawn.index(key)))
    return fitting[0] if fitting and (beats[fitting[0]].depth <= trip.depth or not due_only) else None


def next_beat(game: Game, *, due_only: bool) -> str | None:
    """The first in the file of those that are due. If none is and `due_only` is false, the one due soonest."""
    ahead = (key for step in game.scenario.steps if (key := _candidate(game, step, due_only=due_only)))
    return min(ahead, key=lambda key: beat_depth(game, key), default=None)


def note_end_of_story(game: Game) -> None:
    trip = game.trip
    if not any(story.has_met(trip, key) for key in game.scenario.beats) or next_beat(game, due_only=False):
        trip.story_ended = None
    elif trip.story_ended is None:
        trip.story_ended = trip.depth


def beat_depth(game: Game, key: str) -> int:
    """The room after which it comes, if it is the next. One room is followed by one beat at most."""
    trip = game.trip
    return max(game.scenario.beats[key].depth, trip.depth if trip.beat_due else trip.depth + 1)
