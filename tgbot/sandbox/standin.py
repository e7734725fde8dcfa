"""The stand-in puts users and chats behind an HTTP server on loopback, and keeps other sites out of it."""

import re

from aiohttp import web
from aiohttp.typedefs import Handler

from tgbot.sandbox.api.methods import METHODS
from tgbot.sandbox.api.routes import BotApi
from tgbot.sandbox.page.routes import Page
from tgbot.sandbox.user_actions import UserActions

_MAX_REQUEST = 51 << 20  # A bot may upload 50 MB.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?")


@web.middleware
async def refuse_other_sites(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Loopback alone keeps no site out, since any page in the browser can send requests there.
    This guards the Bot API as well as the page, since the sandbox's token is no secret."""
    headers = request.headers
    host = headers.get("Host", "")
    # A site that points its own name at 127.0.0.1 is same-origin to the browser, but cannot change Host.
    if not _OWN_HOST.fullmatch(host):
        raise web.HTTPForbidden(text="The sandbox answers only as 127.0.0.1 or localhost.")
    foreign = headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    # Following a link to the page is harmless.
    if foreign and request.method == "GET" and request.path == "/" and headers.get("Sec-Fetch-Dest") == "document":
        foreign = False
    if foreign or headers.get("Origin") not in (None, f"http://{host}"):
        raise web.HTTPForbidden(text="The sandbox refuses requests from other sites.")
    return await handler(request)


class StandIn(UserActions):
    """See `TelegramState` for reading, `Chats` for setting up and `UserActions` for acting as a user."""

    methods = METHODS
    url = ""
    _runner: web.AppRunner | None = None

    async def start(self, port: int = 0, prefix: str = "") -> str:
        """Serves the Bot API and the chat page, and returns their address. A busy port raises `OSError`.
        With a `prefix` such as "/relay", the Bot API is under that path, as behind a relay."""
        app = web.Application(middlewares=[refuse_other_sites], client_max_size=_MAX_REQUEST)
        app.add_routes([*BotApi(self, self.methods).routes(prefix), *Page(self).routes()])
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
        if runner:
            await runner.cleanup()
