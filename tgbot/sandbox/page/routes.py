"""These routes serve the page's files and its JSON. They also let another process play the users' part."""

from collections.abc import Callable
from functools import partial
from importlib import resources
from typing import Annotated, TypeVar
from urllib.parse import quote

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from tgbot.sandbox.api.routes import json_response
from tgbot.sandbox.model import Message
from tgbot.sandbox.page.view import count_unread, mark_read, message_view, screen, tap_view
from tgbot.sandbox.user_actions import Manner, UserActions

LONG_POLL = 25
TAP_WAIT = 15  # The page waits this many seconds for the bot to answer a tap.
_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Body(msgspec.Struct, forbid_unknown_fields=True):
    pass


class Say(Body):
    user: int
    chat: int
    text: str = ""
    thread_id: int | None = None
    reply_to: int | None = None
    anonymous: bool = False

    def manner(self) -> Manner:
        return Manner(thread_id=self.thread_id, reply_to=self.reply_to, anonymous=self.anonymous)


class Upload(Say, kw_only=True):
    name: Annotated[str, msgspec.Meta(min_length=1, max_length=255)]
    data: Annotated[bytes, msgspec.Meta(min_length=1)]  # JSON carries it as base64.


class Photo(Say, kw_only=True):
    data: bytes  # JSON carries it as base64.


class Press(Body):
    user: int
    chat: int
    message: int
    data: str


class Open(Body):
    user: int
    url: str


class Read(Body):
    user: int
    chat: int
    message: int  # This is the last message that the user saw.
    topic: int | None = None


class NewTopic(Body):
    user: int
    chat: int
    name: str


class TopicChange(Body):
    user: int
    chat: int
    topic: int


class Settings(Body):
    flood_limits: bool


class Fail(Body):
    kind: str
    retry_after: int = 1


B = TypeVar("B", bound=Body)


class Page:
    def __init__(self, tg: UserActions) -> None:
        self._tg = tg

    def routes(self) -> list[web.RouteDef]:
        reading = {
            "/": self._static,
            "/static/{name}": self._static,
            "/page/state": self._state,
            "/page/file/{id}": self._file,
        }
        acting: dict[str, Handler] = {
            "/page/say": self._say,
            "/page/upload": self._upload,
            "/page/photo": self._photo,
            "/page/tap": self._tap,
            "/page/open": self._open,
            "/page/read": self._mark_read,
            "/page/topic/create": self._create_topic,
            "/page/topic/close": partial(_change_topic, self._tg.close_topic),
            "/page/topic/reopen": partial(_change_topic, self._tg.reopen_topic),
            "/page/topic/delete": partial(_change_topic, self._tg.delete_topic),
            "/page/settings": self._settings,
            "/page/fail": self._fail,
            "/page/heal": self._heal,
        }
        return [
            *(web.get(path, _wrap(handler)) for path, handler in reading.items()),
            *(web.post(path, _wrap(handler)) for path, handler in acting.items()),
        ]

    async def _static(self, request: web.Request) -> web.Response:
        name = request.match_info.get("name", "index.html")
        # Matching against the folder's listing leaves no path to traverse.
        for file in (resources.files("tgbot.sandbox.page") / "static").iterdir():
            if file.name == name and (kind := _TYPES.get(name.rpartition(".")[2])):
                return web.Response(body=file.read_bytes(), content_type=kind, charset="utf-8")
        raise KeyError(name)

    async def _state(self, request: web.Request) -> web.Response:
        """Returns what the page shows. With `since` it is a long poll, which waits for a different version."""
        tg = self._tg
        names = ("user", "chat", "topic", "since")
        user, chat, topic, since = (int(request.query[k]) if request.query.get(k) else None for k in names)
        await tg.changed.within(LONG_POLL, lambda: tg.version != since or tg.stopping)
        return json_response(screen(tg, user, chat, topic))

    async def _file(self, request: web.Request) -> web.Response:
        """Serves a file as an attachment. An `<img>` still shows it, and no upload can run on this origin."""
        file = self._tg.files[request.match_info["id"]]
        disposition = f"attachment; filename*=UTF-8''{quote(file.name, safe='')}"
        # Browsers tell one raster format from another by the bytes.
        kind = "image/png" if file.dimensions else "application/octet-stream"
        return web.Response(body=file.data, content_type=kind, headers={"Content-Disposition": disposition})

    async def _say(self, request: web.Request) -> web.Response:
        body = await _read(request, Say)
        return self._sent(self._tg.say(body.user, body.chat, body.text, **body.manner()))

    async def _upload(self, request: web.Request) -> web.Response:
        body = await _read(request, Upload)
        message = self._tg.send_document(body.user, body.chat, body.name, body.data, body.text, **body.manner())
        return self._sent(message)

    async def _photo(self, request: web.Request) -> web.Response:
        body = await _read(request, Photo)
        return self._sent(self._tg.send_photo(body.user, body.chat, body.data, body.text, **body.manner()))

    async def _tap(self, request: web.Request) -> web.Response:
        tg, body = self._tg, await _read(request, Press)
        tap = tg.tap(body.user, tg.chats[body.chat].messages[body.message], body.data)
        await tg.changed.within(TAP_WAIT, lambda: tap.answered or tg.stopping)
        return json_response(tap_view(tap))

    async def _open(self, request: web.Request) -> web.Response:
        body = await _read(request, Open)
        return self._sent(self._tg.open_link(body.user, body.url))

    async def _mark_read(self, request: web.Request) -> web.Response:
        body = await _read(request, Read)
        chat = self._tg.chats[body.chat]
        if body.user not in chat.members:
            raise ValueError(f"user {body.user} is not in chat {chat.id}")
        before = count_unread(chat, body.user, body.topic)
        mark_read(chat, body.user, body.topic, body.message)
        # The page answers every new version with this request while anything is unread.
        if count_unread(chat, body.user, body.topic) != before:
            self._tg.mark_changed()
        return json_response({})

    async def _create_topic(self, request: web.Request) -> web.Response:
        body = await _read(request, NewTopic)
        return json_response({"topic": self._tg.add_topic(body.chat, body.name, body.user)})

    async def _settings(self, request: web.Request) -> web.Response:
        self._tg.flood_limits = (await _read(request, Settings)).flood_limits
        self._tg.mark_changed()
        return json_response({})

    async def _fail(self, request: web.Request) -> web.Response:
        body = await _read(request, Fail)
        self._tg.fail(body.kind, retry_after=body.retry_after)
        return json_response({})

    async def _heal(self, request: web.Request) -> web.Response:
        await _read(request, Body)
        self._tg.heal()
        return json_response({})

    def _sent(self, message: Message) -> web.Response:
        return json_response(message_view(self._tg, message))


async def _change_topic(change: Callable[[int, int, int], None], request: web.Request) -> web.Response:
    body = await _read(request, TopicChange)
    change(body.chat, body.topic, body.user)
    return json_response({})


def _wrap(handler: Handler) -> Handler:
    async def wrapped(request: web.Request) -> web.StreamResponse:
        try:
            response = await handler(request)
        except KeyError as error:
            response = json_response({"error": f"not found: {error}"}, 404)
        except (ValueError, msgspec.DecodeError) as error:
            response = json_response({"error": str(error)}, 400)
        response.headers.update(_HEADERS)
        return response

    return wrapped


async def _read(request: web.Request, shape: type[B]) -> B:
    # Another site's form can send any body, but not this content type.
    if request.content_type != "application/json":
        raise web.HTTPUnsupportedMediaType(text="Send application/json.")
    return msgspec.json.decode(await request.read(), type=shape)
