"""A `Signal` lets a task wait for a condition without polling."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class Signal:
    """A signal wakes whoever waits on it. Unlike `asyncio.Condition`, it can be fired from plain functions."""

    def __init__(self) -> None:
        self._event = asyncio.Event()

    def fire(self) -> None:
        # Those who are waiting now wake even though the event is cleared at once.
        self._event.set()
        self._event.clear()

    async def until(self, predicate: Callable[[], T]) -> T:
        while not (result := predicate()):
            await self._event.wait()
        return result

    async def within(self, seconds: float, predicate: Callable[[], object]) -> bool:
        """Waits as `until` does, and tells whether the condition came true in time."""
        try:
            async with asyncio.timeout(seconds):
                await self.until(predicate)
        except TimeoutError:
            return False
        return True
