"""The stand-in, as tests and the sandbox use it, puts users and chats behind an HTTP server on loopback."""

import asyncio
from collections.abc import Callable
from typing import Self, TypeVar

from aiohttp import web

from tgbot.sandbox import snapshot
from tgbot.sandbox.api.routes import BotApi
from tgbot.sandbox.model import Button
from tgbot.sandbox.page.routes import Page
from tgbot.sandbox.same_origin import refuse_other_sites
from tgbot.sandbox.user_actions import UserActions

__all__ = ["Button", "StandIn"]

T = TypeVar("T")
_MAX_REQUEST = 51 << 20  # A bot may upload 50 MB.


class StandIn(UserActions):
    """See `TelegramState` for reading, `Chats` for setting up and `UserActions` for acting as a user."""

    url = ""
    _runner: web.AppRunner | None = None

    async def start(self, port: int = 0, prefix: str = "") -> str:
        """Serves the Bot API and the chat page, and returns their address. A busy port raises `OSError`.
        With a `prefix` such as "/relay", the Bot API is under that path, as behind a relay."""
        app = web.Application(middlewares=[refuse_other_sites], client_max_size=_MAX_REQUEST)
        app.add_routes([*BotApi(self).routes(prefix), *Page(self).routes()])
        # Without cancellation, the long poll of a bot that has died would go on receiving updates.
        runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.5)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", port).start()
        except OSError:
            await runner.cleanup()
            raise
        self._runner, self.stopping = runner, False
        self.url = f"http://127.0.0.1:{runner.addresses[0][1]}{prefix}"
        return self.url

    async def stop(self) -> None:
        runner, self._runner, self.stopping = self._runner, None, True
        self.updates.interrupt(None)
        self.mark_changed()
        await self.webhook.delete()
        if runner:
            await runner.cleanup()

    async def drained(self, timeout: float = 30) -> None:  # noqa: ASYNC109
        """Waits until the bot has confirmed every update."""
        if not await self.updates.changed.within(timeout, lambda: not self.updates.pending):
            raise TimeoutError(f"{len(self.updates.pending)} updates are still unconfirmed after {timeout} s")

    async def until(self, predicate: Callable[[], T], timeout: float = 30) -> T:  # noqa: ASYNC109
        """Waits until `predicate`, checked after each API call, gives something true, and returns that."""
        try:
            async with asyncio.timeout(timeout):
                return await self.changed.until(predicate)
        except TimeoutError:
            # It may depend on something that changed with no call to announce it.
            if result := predicate():
                return result
            refusals = [f"{call.method}: {call.description}" for call in self.refusals[-3:]]
            raise TimeoutError(f"still waiting after {timeout} s; the last refusals: {refusals}") from None

    def dump(self) -> bytes:
        return snapshot.dump(self)

    def restore(self, data: bytes) -> Self:
        """Replaces the users and chats with those of `dump`. Bad data raises `ValueError`, and changes nothing."""
        snapshot.restore(self, data)
        return self
