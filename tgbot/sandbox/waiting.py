"""Waiting for a condition without polling."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class Signal:
    """Wakes whoever waits on it. Unlike `asyncio.Condition`, it is fired from plain functions."""

    def __init__(self) -> None:
        self._waiters: set[asyncio.Future[None]] = set()

    def fire(self) -> None:
        for waiter in self._waiters:
            if not waiter.done():
                waiter.set_result(None)

    async def until(self, predicate: Callable[[], T]) -> T:
        while not (result := predicate()):
            waiter: asyncio.Future[None] = asyncio.get_running_loop().create_future()
            self._waiters.add(waiter)
            try:
                await waiter
            finally:
                self._waiters.discard(waiter)
        return result

    async def within(self, seconds: float, predicate: Callable[[], object]) -> bool:
        """Wait as `until` does, and say whether the condition came in time."""
        try:
            async with asyncio.timeout(seconds):
                await self.until(predicate)
        except TimeoutError:
            return False
        return True
