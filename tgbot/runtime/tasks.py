"""Work runs in the background, so that no handler waits on Telegram and no table waits on another."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from typing import Any

log = logging.getLogger(__name__)
Job = Callable[[], Awaitable[object]]


class Tasks:
    def __init__(self) -> None:
        self.running: set[asyncio.Task[Any]] = set()
        self._next: dict[Hashable, Job | None] = {}

    def spawn(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self.running.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self.running.discard(task)
        if not task.cancelled() and task.exception():
            log.error("Background work failed", exc_info=task.exception())

    def is_busy(self, key: Hashable) -> bool:
        return key in self._next

    def latest(self, key: Hashable, job: Job) -> None:
        """Runs one job at a time for each key. Of those that pile up behind it, only the newest runs."""
        idle = key not in self._next
        self._next[key] = job
        if idle:
            self.spawn(self._work(key))

    async def _work(self, key: Hashable) -> None:
        try:
            while job := self._next[key]:
                self._next[key] = None
                try:
                    await job()
                except Exception:
                    # The job behind it must still run.
                    log.exception("Background work failed")
        finally:
            del self._next[key]

    async def finish(self, seconds: float) -> None:
        """Lets the work in hand end, and drops what cannot. What matters is stored, and resumes at the next start."""
        try:
            async with asyncio.timeout(seconds):
                while self.running:
                    await asyncio.wait(self.running)
        except TimeoutError:
            for task in self.running:
                task.cancel()
            await asyncio.gather(*self.running, return_exceptions=True)
