"""This module keeps other sites out. Loopback alone does not, since any page in the browser can send requests there."""

import re

from aiohttp import web
from aiohttp.typedefs import Handler

_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?")


@web.middleware
async def refuse_other_sites(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Guards the Bot API as well as the page, since the sandbox's token is no secret."""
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
