"""The `reader` policy: a sensible player who also knows what the texts have told them, and nothing else."""

from random import Random

from engine import actions as act
from engine import events as ev
from engine.content.conditions import Condition
from engine.content.scenes import Moment
from engine.expedition import hidden, scenes, teams
from engine.game import Game
from engine.table import party, picking
from scenarios.simulation import exploring
from scenarios.simulation.policies import Move, open_to, sensible

READER = "reader"
HINT_TAKEN = 0.5
"""The share of hidden options whose hint it sees through."""
IMPATIENCE = 0.1
"""The chance that it thinks of guessing an answer which it could still go and find out."""


class Reader:
    """One for each expedition. A party's players tell each other what they have noticed."""

    def __init__(self) -> None:
        self._facts: dict[str, set[str]] = {}
        """The values that each fact may still have, by the texts that were told."""
        self._pondered: set[str] = set()

    def read(self, game: Game, events: list[ev.Event]) -> None:
        for event in events:
            told = game.find(event.path.removesuffix(".text")) if type(event) is ev.Told else None
            for key, values in told.when.facts.items() if isinstance(told, Moment) and told.when else ():
                self._facts[key] = self._facts.get(key, set(values)).intersection(values)

    def __call__(self, game: Game, rng: Random) -> Move:
        seat, action = sensible(game, rng)
        if not (game.state.expedition and picking.is_open(game)) or game.fight or not isinstance(action, act.WayPick):
            return seat, action
        actions = open_to(game, seat)
        if ask := next((it for it in actions if isinstance(it, act.Ask)), None):
            return seat, ask
        if not party.is_in_scene(game):
            return seat, action
        return seat, self._guess(game, seat, rng) or self._answer(game, seat, actions, rng) or action

    def _guess(self, game: Game, seat: int, rng: Random) -> act.Discover | None:
        for key in hidden.findable(game, game.state.players[seat].hero):
            if (path := f"{teams.opened(game).path}.{key}") not in self._pondered:
                self._pondered.add(path)
                if rng.random() < HINT_TAKEN:
                    return act.Discover(0, key)
        return None

    def _may_be_right(self, right_if: Condition) -> bool:
        return all(not self._facts.get(key, set(values)).isdisjoint(values) for key, values in right_if.facts.items())

    def _answer(self, game: Game, seat: int, actions: list[act.Action], rng: Random) -> act.Action | None:
        """Where it can come back, it mostly leaves a question until it knows the answer."""
        options = teams.opened_scene(game).options
        answers = {it: its for it in actions if type(it) is act.Attempt and (its := options[it.option].right_if)}
        if not answers:
            return None
        likely = [it for it, right_if in answers.items() if self._may_be_right(right_if)]
        if len(likely) == 1 and len(answers) > 1:
            return likely[0]
        others = [it for it in actions if it not in answers]
        can_leave = any(type(it) is act.Attempt for it in others) and scenes.linked(game)
        waits = can_leave and rng.random() > IMPATIENCE
        return exploring.choose(game, seat, others if waits else [*others, *(likely or answers)], rng, None)
