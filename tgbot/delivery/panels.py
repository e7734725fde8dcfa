"""A panel is a screen in a message of its own, which is ephemeral in a group and ordinary in private."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any, NamedTuple
from zlib import crc32

from aiogram.exceptions import TelegramBadRequest
from aiogram.methods import EditEphemeralMessageText, EditMessageText, SendMessage, SendPhoto, TelegramMethod
from aiogram.types import EphemeralMessageParameters
from cachetools import LRUCache

from tgbot.delivery import markup, places
from tgbot.delivery.prompts import Prompts, Question
from tgbot.runtime.clock import Clock
from tgbot.runtime.tasks import Tasks
from tgbot.tables.table import Table
from tgbot.telegram import text
from tgbot.telegram.calling import API_ERRORS, Telegram, error_mentions
from tgbot.telegram.pacer import TooLateError
from tgbot.ui import routes, routing
from tgbot.ui.context import Context
from tgbot.ui.contexts import Contexts
from tgbot.ui.elements import Screen, paragraphs
from tgbot.ui.records import Photo
from tgbot.ui.routes import Route

REMEMBERED_PANELS = 2000
NOTICE_LIMIT = 700
EPHEMERAL_SECONDS = 10
"""Telegram takes an ephemeral answer for 15 seconds after the tap."""


class PanelAddress(NamedTuple):
    chat_id: int
    user_id: int
    message_id: int
    ephemeral: bool = False

    @property
    def destination(self) -> Hashable:
        # Whether ephemeral messages count toward a group's limit is not known; they are paced for each person.
        return (self.chat_id, self.user_id) if self.ephemeral else self.chat_id

    @property
    def is_private(self) -> bool:
        return self.chat_id > 0

    @property
    def is_public(self) -> bool:
        """Tells whether the whole group sees the panel."""
        return self.chat_id < 0 and not self.ephemeral


class PanelContent(NamedTuple):
    """This says what a panel shows, to whom, and as of which action."""

    table: Table
    seat: int
    route: Route | None
    serial: int


class Rendered(NamedTuple):
    html: str
    keys: str | None
    content: PanelContent | None = None
    question: Question | None = None
    photo: Photo | None = None
    """Only a note has a photo. If Telegram refuses it, the text goes alone."""

    @property
    def checksum(self) -> int:
        return crc32(f"{self.html}{self.keys}".encode(errors="replace"))


def render(
    table: Table, ui: Context, screen: Screen, route: Route | None = None, notice: str = "", *, in_group: bool = False
) -> Rendered:
    # One private chat may hold the panels of several tables. The console's first page has a title of its own.
    names_table = table.is_group and not in_group and route not in (None, routes.Console(), routes.QuietConsole())
    heading = ui.html("message.at_table", title=table.title) if names_table else ""
    notice = text.fit(notice, NOTICE_LIMIT, 10)
    body = text.fit(screen.text, text.MESSAGE_LIMIT - text.size(heading + notice) - 4, 85)
    return Rendered(
        paragraphs(heading, body, notice),
        markup.keyboard(ui, screen.rows, route),
        PanelContent(table, ui.view.seat, route, ui.view.serial),
        Question(table.id, screen.asks) if screen.asks else None,
    )


class Panels:
    def __init__(self, contexts: Contexts, telegram: Telegram, prompts: Prompts, tasks: Tasks, clock: Clock) -> None:
        self._contexts, self._telegram, self._prompts, self._tasks = contexts, telegram, prompts, tasks
        self._clock = clock
        self._checksums = LRUCache[PanelAddress, int](REMEMBERED_PANELS)
        self.on_show: Callable[[PanelAddress, PanelContent, bool], None] = lambda address, content, is_new: None

    def draw(
        self, table: Table, seat: int, route: Route | None, notice: str = "", *, in_group: bool = False
    ) -> Rendered:
        ui = self._contexts.for_seat(table, seat)
        shown, screen = routing.draw(ui, route) or (None, Screen(ui.html("toast.done")))
        return render(table, ui, screen, shown, notice, in_group=in_group)

    async def send(self, user_id: int, rendered: Rendered) -> int:
        """Sends a private panel with no pacing and no retries. Returns its id, or raises Telegram's error."""
        if rendered.photo:
            file_id, is_hidden = rendered.photo
            photo = SendPhoto(chat_id=user_id, photo=file_id, caption=rendered.html, has_spoiler=is_hidden or None)
            with suppress(TelegramBadRequest):
                return (await self._prompts.show(markup.attach(photo, rendered.keys), rendered.question)).message_id
        method = markup.attach(SendMessage(chat_id=user_id, text=rendered.html), rendered.keys)
        sent = await self._prompts.show(method, rendered.question)
        address = PanelAddress(user_id, user_id, sent.message_id)
        self._checksums[address] = rendered.checksum
        if rendered.content:
            self.on_show(address, rendered.content, True)
        return sent.message_id

    def open_private(self, user_id: int, rendered: Rendered) -> None:
        async def deliver() -> None:
            with suppress(*API_ERRORS):
                await self._telegram.call_with_retries(lambda: self.send(user_id, rendered), user_id)

        self._tasks.latest(("panel", user_id), deliver)

    def open_ephemeral(self, table: Table, seat: int, route: Route, query_id: str) -> None:
        """Opens the panel and answers the tap. If the group will not have the panel, the answer links to private."""

        async def deliver() -> None:
            url = None
            try:
                await self._send_ephemeral(table, seat, route, query_id)
            except (*API_ERRORS, TooLateError):
                url = self.link(table, route)
            finally:
                self._tasks.spawn(self._telegram.answer(query_id, url=url))

        self._tasks.spawn(deliver())

    async def _send_ephemeral(
        self, table: Table, seat: int, route: Route | None, query_id: str, notice: str = ""
    ) -> None:
        """Tries only once, since the tap's id is good for only a few seconds."""
        user_id = table.user_at(seat) or 0

        async def send() -> None:
            rendered = self.draw(table, seat, route, notice, in_group=True)
            method = SendMessage(
                **places.address(table),
                text=rendered.html,
                ephemeral_message_parameters=EphemeralMessageParameters(
                    receiver_user_id=user_id, callback_query_id=query_id
                ),
            )
            sent = await self._telegram.bot(markup.attach(method, rendered.keys))
            address = PanelAddress(table.chat_id, user_id, sent.ephemeral_message_id or 0, ephemeral=True)
            self._checksums[address] = rendered.checksum

        until = self._clock.now() + EPHEMERAL_SECONDS
        await self._telegram.call_with_retries(send, (table.chat_id, user_id), tries=1, until=until)

    async def _replace_ephemeral(
        self, table: Table, seat: int, route: Route | None, query_id: str, notice: str
    ) -> None:
        """Sends a new ephemeral panel. Failing that it sends a private one, and failing that a link to one."""
        if table.erased or (user_id := table.user_at(seat)) is None:
            return
        with suppress(*API_ERRORS, TooLateError):
            await self._send_ephemeral(table, seat, route, query_id, notice)
            return
        with suppress(*API_ERRORS):
            await self._telegram.call_with_retries(
                lambda: self.send(user_id, self.draw(table, seat, route, notice)), user_id
            )
            return
        if self._telegram.pacer.allow_extra(table.chat_id, user_id):
            self.invite(table, seat, self.link(table, route or routes.More()))

    def invite(self, table: Table, seat: int, link: str) -> None:
        """Asks someone, in the group, to open the private chat. It does not say what is waiting there."""

        async def send() -> None:
            words = self._contexts.for_seat(table, seat).words
            keys = markup.link_button(words.plain("button.open_private"), link)
            html = words.html("message.come_private", mention=words.mention(seat))
            invitation = SendMessage(text=html, **places.address(table))
            await self._telegram.try_send(markup.attach(invitation, keys), table.chat_id)

        self._tasks.latest(("invitation", table.id, seat), send)

    def link(self, table: Table, route: Route) -> str:
        return self._telegram.server.link(f"t{table.id}-{route.pack()}")

    def would_change_prompt(self, address: PanelAddress, table: Table, route: Route | None) -> bool:
        question = Question(table.id, route) if route and routing.prompt_of(route) else None
        return address.is_private and question != self._prompts.asked_in(address.user_id, address.message_id)

    def redraw(
        self,
        address: PanelAddress,
        table: Table,
        seat: int,
        route: Route | None,
        notice: str = "",
        *,
        in_place: bool = False,
        query_id: str = "",
    ) -> None:
        """A prompt must be its chat's newest message, so unless `in_place` it may replace the panel with a new one.
        `query_id` is that of the tap, without which an ephemeral panel cannot be replaced."""

        async def edit() -> None:
            if table.erased or table.user_at(seat) != address.user_id:
                return  # They have deleted their data since.
            rendered = self.draw(table, seat, route, notice, in_group=not address.is_private)
            asks_anew = rendered.question and address.is_private and not in_place
            if asks_anew and not self._prompts.is_newest(address.user_id, address.message_id):
                await self.send(address.user_id, rendered)
                if not self._telegram.has_deleted(address.chat_id, address.message_id):
                    self._tasks.spawn(self._telegram.delete_replaced(address.chat_id, address.message_id))
                return
            if self._checksums.pop(address, None) != rendered.checksum:
                await self._edit(address, rendered)
            self._checksums[address] = rendered.checksum

        async def deliver() -> None:
            try:
                await self._telegram.call_with_retries(edit, address.destination)
            except API_ERRORS as error:
                is_gone = error_mentions(error, "message to edit not found", "can't be edited")
                if address.ephemeral:
                    # Telegram may refuse an edit that is longer than a caption, and then the old panel is still there.
                    await self._replace_ephemeral(table, seat, route, query_id, notice)
                    if not error_mentions(error, "not found"):
                        await self._telegram.delete_ephemeral(address.chat_id, address.user_id, address.message_id)
                elif is_gone and address.is_private and not (in_place and route and routing.prompt_of(route)):
                    self.open_private(address.user_id, self.draw(table, seat, route, notice))

        self.on_show(address, PanelContent(table, seat, route, table.serial), False)
        self._tasks.latest(address, deliver)

    async def _edit(self, address: PanelAddress, rendered: Rendered) -> None:
        chat, user, message, ephemeral = address
        method: TelegramMethod[Any] = (
            EditEphemeralMessageText(
                chat_id=chat, receiver_user_id=user, ephemeral_message_id=message, text=rendered.html
            )
            if ephemeral
            else EditMessageText(chat_id=chat, message_id=message, text=rendered.html)
        )
        await self._prompts.edit(markup.attach(method, rendered.keys), rendered.question)
