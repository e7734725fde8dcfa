"""The courses that a story can take. It errs one way only: what it cannot decide is taken to be possible.

Only the beats, stages and memories that a question depends on are followed, which keeps the number of courses small.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from engine.content import Scenario
from engine.content.conditions import Condition, parts_of

MAX_WORK = 50_000
"""Steps for all the questions about one scenario. Past it, every answer is "possible"."""
_ABOUT_SCENES = ("passed", "failed", "met", "took")


class TooManyCoursesError(Exception):
    pass


class Turn(NamedTuple):
    scene: str
    passed: bool | None
    """None for a choice, or a stage of the finale."""
    option: str
    """Empty if it is one that no condition asks about, or none."""


class Course(NamedTuple):
    """The story so far. The Sphere can be found at any point of it."""

    turns: frozenset[Turn]
    memories: frozenset[str]


def verdict(condition: Condition | None, course: Course) -> bool | None:
    """None if it depends on something else, such as a mark or the party."""
    if condition is None:
        return True
    turns, answers = {turn.scene: turn for turn in course.turns}, list[bool | None]()
    for field, wanted in condition.asked:
        match field:
            case "passed" | "failed":
                answers += [key in turns and turns[key].passed is (field == "passed") for key in wanted]
            case "met":
                answers += [key in turns for key in wanted]
            case "took":
                answers += [key in turns and turns[key].option in options for key, options in wanted.items()]
            case "remembers":
                answers.append(course.memories.issuperset(wanted))
            case "unless":
                answers.append(None if (inner := verdict(wanted, course)) is None else not inner)
            case "any_of":
                each = [verdict(branch, course) for branch in wanted]
                answers.append(True if True in each else None if None in each else False)
            case _:
                answers.append(None)
    return False if False in answers else None if None in answers else True


def _scenes_named(conditions: Iterable[Condition | None]) -> set[str]:
    return {key for part in parts_of(*conditions) for field in _ABOUT_SCENES for key in getattr(part, field)}


class Courses:
    def __init__(self, scenario: Scenario, earlier: Sequence[Scenario] = ()) -> None:
        """`earlier` are the chapters before it, in order."""
        self._scenario, self._work = scenario, 0
        self._before = Courses(earlier[-1], earlier[:-1]) if earlier else None
        self._earlier_memories = {key for chapter in earlier for key in chapter.memories}
        self._step_of = {key: step for step in scenario.steps for key in step}

    def find(
        self, wanted: Sequence[Condition | None], unwanted: Sequence[Condition | None] = (), opening: str | None = None
    ) -> Course | None:
        """One in which all of `wanted` can hold and all of `unwanted` can fail, with that beat about to open."""
        if self._scenario.scenes:
            raise TooManyCoursesError  # Links can loop.
        for course in self._all([*wanted, *unwanted], opening):
            fits = all(verdict(it, course) is not False for it in wanted)
            if fits and not any(verdict(it, course) for it in unwanted):
                return course
        return None

    def can_remember(self, keys: frozenset[str]) -> bool:
        """All at once. Its own memories are of its previous expedition, whose own past is not followed."""
        own = [it.when for key, it in self._scenario.memories.items() if key in keys - self._earlier_memories]
        if self._scenario.scenes:
            return self._earlier_can(keys)
        if own and not any(part.remembers for part in parts_of(*own, *self._conditions(self._followed(own, None)))):
            return self.find(own) is not None and self._earlier_can(keys)
        return self._earlier_can(keys)

    def _earlier_can(self, keys: frozenset[str]) -> bool:
        return self._before is None or self._before.can_remember(keys - self._scenario.memories.keys())

    def _conditions(self, beats: Iterable[str]) -> list[Condition | None]:
        return [self._scenario.beats[key].when for key in beats]

    def _followed(self, conditions: Sequence[Condition | None], opening: str | None) -> list[str]:
        found, named = set[str](), _scenes_named(conditions) | {opening or ""}
        while new := {key for name in named for key in self._step_of.get(name, ())} - found:
            found |= new
            named = _scenes_named(self._conditions(new))
        return [key for step in self._scenario.steps for key in step if key in found]

    def _all(self, conditions: Sequence[Condition | None], opening: str | None) -> Iterator[Course]:
        beats = self._followed(conditions, opening)
        parts = list(parts_of(*conditions, *self._conditions(beats)))
        asked: dict[str, set[str]] = {}
        for key, options in (pair for part in parts for pair in part.took.items()):
            asked.setdefault(key, set()).update(options)
        stages = [self._turns(key, asked) for key in asked if key in self._scenario.finale and key not in beats]
        for memories in self._pasts(sorted({key for part in parts for key in part.remembers})):
            waiting = [Course(frozenset(), memories)]
            seen = set(waiting)
            for course in waiting:
                ahead = self._next(course, beats)
                if opening is None:
                    for finale in product(*stages):
                        self._spend()
                        yield course._replace(turns=course.turns.union(finale))
                elif opening in ahead:
                    yield course
                for turn in (turn for key in ahead for turn in self._turns(key, asked)):
                    self._spend()
                    if (longer := course._replace(turns=course.turns | {turn})) not in seen:
                        seen.add(longer)
                        waiting.append(longer)

    def _spend(self) -> None:
        self._work += 1
        if self._work > MAX_WORK:
            raise TooManyCoursesError

    def _pasts(self, keys: list[str]) -> Iterator[frozenset[str]]:
        for picks in product((False, True), repeat=len(keys)):
            self._spend()
            kept = frozenset(key for key, picked in zip(keys, picks, strict=True) if picked)
            if not kept or self.can_remember(kept):
                yield kept

    def _turns(self, key: str, asked: Mapping[str, set[str]]) -> list[Turn]:
        options = sorted(asked.get(key, ()))
        beat = self._scenario.beats.get(key)
        if beat is None or beat.choice:
            return [Turn(key, None, option) for option in ("", *options)]
        risky = [name for name in options if name in beat.options and beat.options[name].can_fail]
        return [*(Turn(key, True, it) for it in ("", *options)), *(Turn(key, False, it) for it in ("", *risky))]

    def _next(self, course: Course, followed: list[str]) -> list[str]:
        """A step that is sure to be met comes before every beat that is below it in the file and no shallower."""
        beats, met = self._scenario.beats, {turn.scene for turn in course.turns}
        found, sure_by = list[str](), list[int]()
        for step in dict.fromkeys(self._step_of[key] for key in followed):
            if not met.isdisjoint(step):
                continue
            verdicts = {key: verdict(beats[key].when, course) for key in step}
            outranked = any(holds and beats[key].when for key, holds in verdicts.items())
            fitting = [key for key in step if verdicts[key] is not False and (beats[key].when or not outranked)]
            found += [key for key in fitting if all(beats[key].depth < depth for depth in sure_by)]
            if any(verdicts.values()):
                sure_by.append(max(beats[key].depth for key in fitting))
        return found
