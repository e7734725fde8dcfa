"""Reasoning about conditions. It errs one way only: what it cannot decide is taken to be possible."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from engine.content.base import MAX_HEROES
from engine.content.conditions import Condition

Case = tuple[Condition, ...]
"""Conditions that hold together, their `any_of` being already chosen."""

_FLOORS = ("depth_at_least", "party_at_least", "loot_at_least", "round_at_least")
_FLAGS = ("in_fight", "wounded", "engaged", "aimed", "studied")
_EXACT = (*_FLAGS, "has_item", "has_type", "companion", "secret", "knows", "status", "unless")
_ONE_OF = ("roll", "attribute", "damage", "enemy_type")


@dataclass(frozen=True)
class Bounds:
    """The most that can have happened by some point of the story."""

    beats: Collection[str]
    marks: Mapping[str, int]
    """The highest value of each mark that has one."""


def can_hold(condition: Condition | None, bounds: Bounds) -> bool:
    return any(_is_possible(case, bounds) for case in _cases(condition))


def implies(condition: Condition | None, other: Condition | None) -> bool:
    return other is None or all(_entails(case, other) for case in _cases(condition))


def one_always_holds(conditions: list[Condition | None]) -> bool:
    if any(implies(None, each) for each in conditions):
        return True
    negated = [each.unless for each in conditions if each and each == Condition(unless=each.unless)]
    return any(implies(opposite, each) for opposite in negated for each in conditions)


def _cases(condition: Condition | None) -> Iterator[Case]:
    if condition is None:
        yield ()
    else:
        for branch in condition.any_of or (None,):
            yield from ((condition, *rest) for rest in _cases(branch))


def _beats(case: Case, result: str) -> set[str]:
    return {beat for each in case for beat in getattr(each, result)}


def _floor(case: Case, name: str) -> int:
    return max((getattr(each, name) for each in case), default=0)


def _tally(case: Case, result: str) -> int:
    return max(len(_beats(case, result)), _floor(case, f"{result}_at_least"))


def _is_possible(case: Case, bounds: Bounds) -> bool:
    passed, failed = _beats(case, "passed"), _beats(case, "failed")
    return not (
        passed & failed
        or any(beat not in bounds.beats for beat in passed | failed)
        or _tally(case, "passed") + _tally(case, "failed") > len(bounds.beats)
        or _floor(case, "party_at_least") > MAX_HEROES
        or any(level > bounds.marks.get(mark, level) for each in case for mark, level in each.marks.items())
        or any({True, False} <= {getattr(each, flag) for each in case} for flag in _FLAGS)
        or any(each.unless and _entails(case, each.unless) for each in case)
    )


def _entails(case: Case, other: Condition) -> bool:
    return (
        all(set(getattr(other, name)) <= _beats(case, name) for name in ("passed", "failed", "met", "remembers"))
        and all(
            any(key in getattr(each, name) and set(getattr(each, name)[key]) <= set(allowed) for each in case)
            for name in ("took", "facts")
            for key, allowed in getattr(other, name).items()
        )
        and all(getattr(other, f"{result}_at_least") <= _tally(case, result) for result in ("passed", "failed"))
        and all(getattr(other, name) <= _floor(case, name) for name in _FLOORS)
        and all(
            level <= max((each.marks.get(mark, 0) for each in case), default=0) for mark, level in other.marks.items()
        )
        and all(getattr(other, name) in (None, *(getattr(each, name) for each in case)) for name in _EXACT)
        and all(_narrows(case, name, getattr(other, name)) for name in _ONE_OF)
        and (not other.any_of or any(_entails(case, branch) for branch in other.any_of))
    )


def _narrows(case: Case, name: str, allowed: tuple[str, ...]) -> bool:
    return not allowed or any(getattr(each, name) and set(getattr(each, name)) <= set(allowed) for each in case)
