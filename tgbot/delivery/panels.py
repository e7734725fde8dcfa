"""Screens in messages of their own: ephemeral in a group, ordinary in private."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import NamedTuple
from zlib import crc32

from aiogram.methods import EditEphemeralMessageText, EditMessageText, SendMessage
from aiogram.types import EphemeralMessageParameters, Message

from tgbot.delivery import markup
from tgbot.delivery.tasks import Tasks
from tgbot.delivery.wire import FAILURES, Wire, says
from tgbot.screens import routing, text
from tgbot.screens.parts import Look, Screen, Stagehands, paragraphs, parse_route
from tgbot.tables.table import Table

REMEMBERED_PANELS = 2000
NOTICE_LIMIT = 700


class Spot(NamedTuple):
    """Where a panel is."""

    chat_id: int
    user_id: int
    message_id: int
    ephemeral: bool = False

    @property
    def lane(self) -> Hashable:
        # Whether ephemeral messages count toward a group's limit is not known; they are paced for each person.
        return (self.chat_id, self.user_id) if self.ephemeral else self.chat_id


class View(NamedTuple):
    """What a panel shows, to whom, and as of which action."""

    table: Table
    seat: int
    route: str
    serial: int


class Drawn(NamedTuple):
    html: str
    keys: str | None
    view: View | None = None

    @property
    def checksum(self) -> int:
        return crc32(f"{self.html}{self.keys}".encode(errors="replace"))


class Panels:
    def __init__(self, hands: Stagehands, wire: Wire, tasks: Tasks) -> None:
        self._hands, self._wire, self._tasks = hands, wire, tasks
        self._shown: OrderedDict[Spot, int] = OrderedDict()
        self.on_view: Callable[..., None] = lambda spot, view, sent: None

    def look(self, table: Table, seat: int) -> Look:
        return Look(self._hands, table, seat, on_card=False)

    def render(self, look: Look, screen: Screen, route: str, notice: str = "") -> Drawn:
        notice = text.fit(notice, NOTICE_LIMIT, 10)
        body = text.fit(screen.text, text.MESSAGE_LIMIT - text.size(notice) - 2, 85)
        view = View(look.table, look.seat, route, look.state.serial)
        return Drawn(paragraphs(body, notice), markup.keyboard(look, screen.rows, route), view)

    def draw(self, table: Table, seat: int, route: str, notice: str = "") -> Drawn:
        look = self.look(table, seat)
        route, screen = routing.draw(look, route) or ("", Screen(look.html("toast.done")))
        return self.render(look, screen, route, notice)

    def expect_answer(self, table: Table, user_id: int, route: str) -> None:
        """Showing a screen in private settles what the person's next message will mean."""
        parsed, mail = parse_route(route), self._hands.store.mail
        if parsed and parsed[0].asks:
            mail.ask(user_id, table.id, route, self._hands.uptime.now())
        else:
            mail.stop_asking(user_id)

    def _remember(self, spot: Spot, drawn: Drawn) -> None:
        self._shown[spot] = drawn.checksum
        self._shown.move_to_end(spot)
        if len(self._shown) > REMEMBERED_PANELS:
            self._shown.popitem(last=False)

    async def send(self, user_id: int, drawn: Drawn) -> None:
        """One call, unpaced, that raises whatever Telegram answers."""
        sent = await self._wire.bot(markup.attach(SendMessage(chat_id=user_id, text=drawn.html), drawn.keys))
        spot = Spot(user_id, user_id, sent.message_id)
        self._remember(spot, drawn)
        if drawn.view:
            self.on_view(spot, drawn.view, sent=True)

    def open_private(self, user_id: int, drawn: Drawn) -> None:
        async def deliver() -> None:
            with suppress(*FAILURES):
                await self._wire.insist(lambda: self.send(user_id, drawn), user_id)

        self._tasks.latest(("panel", user_id), deliver)

    def open_ephemeral(self, table: Table, seat: int, route: str, query_id: str) -> None:
        """Also answers the tap: with a link to the private chat, if the group will not have the panel."""
        user_id = table.user_at(seat) or 0

        async def send() -> tuple[Message, Drawn]:
            drawn = self.draw(table, seat, route)
            method = SendMessage(
                chat_id=table.chat_id,
                message_thread_id=table.thread_id or None,
                text=drawn.html,
                ephemeral_message_parameters=EphemeralMessageParameters(
                    receiver_user_id=user_id, callback_query_id=query_id
                ),
            )
            return await self._wire.bot(markup.attach(method, drawn.keys)), drawn

        async def deliver() -> None:
            url = None
            try:
                sent, drawn = await self._wire.insist(send, (table.chat_id, user_id), tries=1)
                self._remember(Spot(table.chat_id, user_id, sent.ephemeral_message_id or 0, True), drawn)
            except FAILURES:
                url = self.link(table, route)
            finally:
                self._tasks.spawn(self._wire.answer(query_id, url=url))

        self._tasks.spawn(deliver())

    def link(self, table: Table, route: str) -> str:
        return self._wire.link(f"t{table.id}-{route}")

    def redraw(self, spot: Spot, table: Table, seat: int, route: str, notice: str = "") -> None:
        async def edit() -> None:
            if table.erased or table.user_at(seat) != spot.user_id:
                return  # They have deleted their data since.
            drawn = self.draw(table, seat, route, notice)
            if self._shown.pop(spot, None) != drawn.checksum:
                try:
                    await self._edit(spot, drawn)
                except FAILURES as error:
                    if not says(error, "message is not modified"):
                        raise
            self._remember(spot, drawn)

        async def deliver() -> None:
            try:
                await self._wire.insist(edit, spot.lane)
            except FAILURES as error:
                if says(error, "message to edit not found", "can't be edited") and spot.chat_id == spot.user_id:
                    self.open_private(spot.user_id, self.draw(table, seat, route, notice))

        self.on_view(spot, View(table, seat, route, table.state.serial), sent=False)
        self._tasks.latest(spot, deliver)

    async def _edit(self, spot: Spot, drawn: Drawn) -> None:
        chat, user, message = spot[:3]
        if spot.ephemeral:
            hidden = EditEphemeralMessageText(
                chat_id=chat, receiver_user_id=user, ephemeral_message_id=message, text=drawn.html
            )
            await self._wire.bot(markup.attach(hidden, drawn.keys))
        else:
            await self._wire.bot(
                markup.attach(EditMessageText(chat_id=chat, message_id=message, text=drawn.html), drawn.keys)
            )
