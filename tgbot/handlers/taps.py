"""A tap on a button. Every one is answered, exactly once."""

from aiogram.types import CallbackQuery, Message, Update

from engine import actions as act
from engine import events as ev
from engine import legal, machine
from engine.actions import Action
from tgbot.delivery import markup
from tgbot.delivery.markup import Press
from tgbot.delivery.panels import Spot
from tgbot.handlers import errands
from tgbot.handlers.visit import Visit, words_at
from tgbot.screens import keyboard, routing, story, text
from tgbot.screens.parts import Rows, parse_route
from tgbot.services import Services
from tgbot.tables.table import Entry, Table

_FIDGETS = (act.Join, act.Leave, act.SetPace, act.SetMercy, act.TakeSeat, act.TakeHost)
_OPEN_TO_ALL = (act.Join(), act.Wake())
"""Looked up even when they are on no card any more, so that the refusal can say why."""


async def on_tap(query: CallbackQuery, services: Services, event_update: Update) -> None:
    press = markup.unpack(query.data)
    trouble = _handle(services, query, press, event_update.update_id) if press else "refusal.stale"
    if trouble:
        words = words_at(services, query.message.chat.id if query.message else query.from_user.id)
        services.tasks.spawn(services.wire.answer(query.id, words.plain(trouble)))


def _handle(services: Services, query: CallbackQuery, press: Press, update_id: int) -> str | None:
    """Returns the key of a toast if the tap is still unanswered."""
    if press.table_id == 0:
        return errands.without_a_table(services, query, press.route, update_id)
    table = services.registry.get(press.table_id)
    if table is None or not _belongs(table, query, press):
        return "toast.foreign"
    if (
        press.in_panel
        and query.message
        and services.wire.has_withdrawn(query.message.chat.id, query.message.message_id)
    ):
        return "refusal.stale"
    if query.message and query.message.chat.id == table.chat_id and table.reach == "shut":
        services.registry.set_reach(table, "open")
        services.cards.wake(table)
    visit = Visit(services, table, query.from_user, update_id)
    if press.kind in "am" and press.stamp > table.state.serial and visit.may_fidget():
        # The database was restored from a backup, and the card on screen is from a future that it has lost.
        services.cards.bring_back(table)
    Tap(visit, query, press).handle()
    return None


def _belongs(table: Table, query: CallbackQuery, press: Press) -> bool:
    """A table's buttons work in its own chat, and its panels in the private chats of those who are in that one."""
    message, member = query.message, table.member(query.from_user.id)
    if message and message.chat.id == table.chat_id:
        topic = message.message_thread_id if isinstance(message, Message) and message.is_topic_message else None
        return topic in (None, table.thread_id)
    private = message is None or (message.chat.id == query.from_user.id and press.in_panel)
    return private and member is not None and member.in_chat


class Tap:
    def __init__(self, visit: Visit, query: CallbackQuery, press: Press) -> None:
        self.visit, self.query, self.press = visit, query, press
        self.services, self.table = visit.services, visit.table
        message = query.message
        self.spot: Spot | None = None
        if message and press.in_panel:
            hidden = message.ephemeral_message_id if isinstance(message, Message) else None
            self.spot = Spot(message.chat.id, visit.user_id, hidden or message.message_id, hidden is not None)

    def answer(self, toast: str | None = None, url: str | None = None) -> None:
        self.services.tasks.spawn(self.services.wire.answer(self.query.id, toast, url))

    def handle(self) -> None:
        kind = self.press.kind
        if kind in "aA":
            self._act()
            return
        self.visit.show_presence()
        if kind in "xX":
            chat_id = self.query.message.chat.id if self.query.message else self.visit.user_id
            self.answer(errands.run(self.visit, self.press.route, chat_id, self.spot, self.query.id))
        elif kind == "m":
            self._take_card()
        else:
            self._browse()

    def _slow_down(self) -> None:
        self.answer(self.visit.look().plain("toast.slow_down"))

    # Actions

    def _find(self) -> Action | None:
        def among(rows: Rows) -> list[Action]:
            return [button.action for row in rows for button in row if button.action]

        def match(actions: list[Action]) -> Action | None:
            return next((action for action in actions if markup.digest(action) == self.press.digest), None)

        if self.press.kind == "A":
            drawn = routing.draw(self.visit.look(), self.press.route)
            return match(among(drawn[1].rows)) if drawn else None
        look = self.services.cards.look(self.table)
        if found := match([offer.action for offer in look.offers]):
            return found
        menu = routing.draw(look, self.table.feed.menu)
        return match([*_OPEN_TO_ALL, *among(keyboard.rows(look)), *among(menu[1].rows if menu else [])])

    def _act(self) -> None:
        action, state = self._find(), self.table.state
        if action is None or machine.stamp(state, action) != self.press.stamp:
            self.visit.show_presence()
            self._refused(self.visit.refusal(self._why_gone()))
        elif isinstance(action, _FIDGETS) and self.table.is_group and not self.visit.may_fidget():
            self._slow_down()
        else:
            late = self.services.cards.is_late(self.table)
            self.visit.attempt(action, lambda entries: self._done(action, entries, late=late), self._refused)

    def _why_gone(self) -> str:
        state, parsed = self.table.state, parse_route(self.press.route)
        if parsed and parsed[0].audience == "gm" and self.visit.seat != state.master.seat:
            return "not_gm"
        if legal.is_halted(state) and self.visit.seat != state.master.seat:
            return "paused" if state.master.paused else "held"
        return "stale"

    def _is_public(self) -> bool:
        return self.spot is not None and self.spot.chat_id < 0 and not self.spot.ephemeral

    def _refused(self, toast: str) -> None:
        self.answer(toast)
        if self.spot and not self._is_public():
            self._redraw(self.press.route)

    def _done(self, action: Action, entries: list[Entry], *, late: bool) -> None:
        look = self.visit.look()
        if self.spot is None:
            in_menu = bool(self.table.feed.menu) and not self.table.is_group
            self.table.notice = text.fit(story.told(look, entries), story.LINE_LIMIT, 10) if in_menu else ""
            self.answer(text.plain(story.told(look, entries)) or look.plain("toast.done") if late else None)
        elif self._is_public():
            queued = [entry for entry in entries if isinstance(entry.event, ev.Queued)]
            self.answer(text.plain(story.told(look, queued)))
            self.services.tasks.spawn(self.services.wire.withdraw(self.spot.chat_id, self.spot.message_id))
        else:
            asked = isinstance(action, act.TakeSeat) and look.state.master.asked_by == look.seat
            self.answer(look.plain("toast.seat_asked") if asked else None)
            self._redraw(_after(self.press.route), story.told(look, entries))

    # Screens

    def _redraw(self, route: str, notice: str = "") -> None:
        assert self.spot is not None
        if self.spot.chat_id > 0:
            self.services.panels.expect_answer(self.table, self.visit.user_id, route)
        if self._may_show(route):
            self.services.panels.redraw(self.spot, self.table, self.visit.seat, route, notice)

    def _may_show(self, route: str) -> bool:
        parsed = parse_route(route)
        return (self.spot is not None and self.spot.chat_id > 0) or (
            parsed is not None and parsed[0].audience == "anyone"
        )

    def _take_card(self) -> None:
        table, route, parsed = self.table, self.press.route, parse_route(self.press.route)
        if self.press.stamp != table.state.decision or (route and not parsed):
            self.answer(self.visit.refusal("stale"))
            return
        if table.is_group:
            if self.visit.seat not in legal.waiting_for(table.game()) or (parsed and not parsed[0].in_turn):
                if route == "who" and self.visit.look().may(act.Attempt):
                    self._browse()
                else:
                    self.answer(
                        self.visit.refusal("not_yours" if self.visit.seat in table.state.seats else "not_seated")
                    )
                return
            if route and not self.visit.may_fidget():
                self._slow_down()
                return
        else:
            self.services.panels.expect_answer(table, self.visit.user_id, route)
        if route != table.feed.menu:
            table.feed.menu, table.notice = route, ""
            self.services.cards.wake(table)
        self.answer()

    def _browse(self) -> None:
        route, panels = self.press.route, self.services.panels
        parsed = parse_route(route)
        if parsed is None or parsed[0].audience == "public":
            self.answer(self.visit.refusal("stale"))
        elif parsed[0].audience == "gm" and self.visit.seat != self.table.state.master.seat:
            self._refused(self.visit.refusal("not_gm"))
        elif self.spot and not self._is_public() and self._may_show(route):
            self.answer()
            self._redraw(route)
        elif parsed[0].audience != "anyone" or self.services.classic or not self.table.is_group:
            self.answer(url=panels.link(self.table, route))
        elif self.services.pacer.lag((self.table.chat_id, self.visit.user_id)):
            self._slow_down()
        else:
            panels.open_ephemeral(self.table, self.visit.seat, route, self.query.id)


def _after(route: str) -> str:
    parsed = parse_route(route)
    return (parsed and parsed[0].then) or route
