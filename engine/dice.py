"""Dice that replay exactly and that nobody can foresee without the table's seed, and their exact odds."""

from collections.abc import Callable, Sequence
from functools import cache
from hashlib import blake2b
from math import comb
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")
USUAL_THRESHOLD = 5


class Roll(Struct, frozen=True, array_like=True):
    successes: int
    faces: tuple[int, ...] = ()
    """Highest first. Empty when the size of the pool is a secret."""
    threshold: int = USUAL_THRESHOLD

    def hidden(self) -> "Roll":
        return Roll(self.successes)


class Dice:
    """A keyed hash of the position and the action: an undone action repeats its roll and gives away no other."""

    def __init__(self, seed: str, position: int, action: str | Callable[[], str]) -> None:
        """Most dice are never rolled, so `action` may be a function that is called only for the first roll."""
        self._source = seed, position, action
        self._keyed: blake2b | None = None
        self.drawn = 0

    def below(self, limit: int) -> int:
        if self._keyed is None:
            seed, position, action = self._source
            key = f"{seed}|{position}|{action() if callable(action) else action}|"
            self._keyed = blake2b(key.encode(), digest_size=16)
        self.drawn += 1
        draw = self._keyed.copy()
        draw.update(b"%d" % self.drawn)
        return int.from_bytes(draw.digest()) % limit

    def d6(self) -> int:
        return self.below(6) + 1

    def roll(self, count: int, threshold: int = USUAL_THRESHOLD) -> Roll:
        faces, successes = [], 0
        for _ in range(count):
            faces.append(face := self.d6())
            successes += face >= threshold
        faces.sort(reverse=True)
        return Roll(successes, tuple(faces), threshold)

    def percent(self, chance: int) -> bool:
        return chance >= 100 or (chance > 0 and self.below(100) < chance)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))] if len(choices) > 1 else choices[0]

    def shuffled(self, choices: Sequence[T]) -> list[T]:
        left = list(choices)
        return [left.pop(self.below(len(left))) for _ in choices]

    def rounded(self, amount: float) -> int:
        """The whole part, and one more with the chance of the fraction."""
        whole, hundredths = divmod(round(amount * 100), 100)
        return whole + self.percent(hundredths)


@cache
def chance_of(dice: int, needs: int, threshold: int = USUAL_THRESHOLD) -> float:
    """The chance of `needs` successes or more."""
    good = 7 - threshold
    ways: int = sum(comb(dice, k) * good**k * (6 - good) ** (dice - k) for k in range(needs, dice + 1))
    outcomes: int = 6**dice
    return ways / outcomes


@cache
def expected_wounds(dice: int, threshold: int, defence: int, bonus: int = 0, *, halved: bool = False) -> float:
    """From one attack against `defence` dice. `bonus` is added to any hit, and `halved` counts every second success."""

    def exactly(pool: int, count: int, good_from: int = USUAL_THRESHOLD) -> float:
        return chance_of(pool, count, good_from) - chance_of(pool, count + 1, good_from)

    return sum(
        exactly(dice, hits, threshold) * exactly(defence, saves) * max(0, hits // (1 + halved) + bonus - saves)
        for hits in range(1, dice + 1)
        for saves in range(defence + 1)
    )


def botch_chance(dice: int, threshold: int = USUAL_THRESHOLD) -> float:
    return 1 - chance_of(dice, 1, threshold)
