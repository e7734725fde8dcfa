"""Queries that a read-only game answers only once."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple, cast

from engine.game import Game

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")


def once_per_state(query: Callable[[Game, *Arguments], T]) -> Callable[[Game, *Arguments], T]:
    """For a query with hashable arguments and an answer that nobody changes. A game that rules may change remembers
    nothing, and a remembered answer is charged to the work limit as if it were worked out again."""

    @wraps(query)
    def answer(game: Game, *arguments: *Arguments) -> T:
        answers = game.answers
        if answers is None:
            return query(game, *arguments)
        key, work_left = (query, arguments), game.work_left
        known = answers.get(key)
        # Past the work limit modifiers stop applying, so an answer there is a different one.
        if known is not None and known[1] <= work_left:
            game.work_left -= known[1]
            return cast(T, known[0])
        found = query(game, *arguments)
        if game.work_left >= 0:
            answers[key] = found, work_left - game.work_left
        return found

    return answer
