"""The handler of a table's button is given a `Tap`, which the middleware here makes once it has found the table."""

import re
from typing import Any

from aiogram.types import CallbackQuery, Message, TelegramObject

from tgbot.delivery import places
from tgbot.delivery.callbacks import Callback, CardAction, CardMenu, CardOperation, PanelAction, PanelOperation
from tgbot.delivery.panels import PanelAddress
from tgbot.handlers import membership
from tgbot.handlers.messages import answer, answer_in_chat_language, chat_of, topic_of
from tgbot.handlers.repeats import Handler, RecentTaps
from tgbot.handlers.table_user import TableUser
from tgbot.services import Services
from tgbot.tables.table import NO_TABLE, Table
from tgbot.ui import operations, routes
from tgbot.ui.routes import Route


class Tap:
    """Every tap is answered exactly once."""

    def __init__(self, user: TableUser, query: CallbackQuery, data: Callback, *, is_second: bool) -> None:
        self.user, self.query, self.data = user, query, data
        self.is_second, self.was_a_slip = is_second, False
        self.services, self.table, self.chat_id = user.services, user.table, chat_of(query)
        self.panel: PanelAddress | None = None
        """This is the panel that the button was in, or None if it was on the card."""
        if (message := query.message) and data.in_panel:
            hidden = message.ephemeral_message_id if isinstance(message, Message) else None
            self.panel = PanelAddress(message.chat.id, user.id, hidden or message.message_id, hidden is not None)

    @property
    def in_own_panel(self) -> bool:
        return self.panel is not None and not self.panel.is_public

    def answer(self, toast: str | None = None, url: str | None = None) -> None:
        answer(self.services, self.query, toast, url)

    def ask_to_slow_down(self) -> None:
        self.answer(self.user.ui().plain("toast.slow_down"))

    def refuse_if_second(self, *, irreversible: bool) -> bool:
        """Refuses the second half of a double tap, which was never meant for this button. Tells whether it did."""
        self.was_a_slip = self.is_second and (irreversible or self.services.guards_every_tap)
        if self.was_a_slip:
            self.answer(self.user.ui().plain("toast.double_tap"))
        return self.was_a_slip

    def refuse(self, reason: str, route: Route | None) -> None:
        """Answers with the refusal, and brings the panel up to date unless that would change where typed text goes."""
        self.answer(self.user.refusal(reason))
        panels, panel = self.services.panels, self.panel if self.in_own_panel and self.panel_may_show(route) else None
        if panel and not panels.would_change_prompt(panel, self.table, route):
            panels.redraw(panel, self.table, self.user.seat, route, in_place=True, query_id=self.query.id)

    def panel_may_show(self, route: Route | None) -> bool:
        return self.panel is not None and (self.panel.is_private or (route is not None and route.audience == "anyone"))

    def show(self, route: Route | None) -> None:
        """Shows a screen in place of the one that was tapped. A group's card is left as it is."""
        if self.panel:
            self.redraw_panel(route)
        elif not self.table.is_group:
            self.services.cards.show_menu(self.table, route)
            self.services.cards.refresh(self.table)

    def delete_panel(self) -> None:
        if self.panel:
            deletion = self.services.telegram.delete_replaced(self.panel.chat_id, self.panel.message_id)
            self.services.tasks.spawn(deletion)

    def redraw_all(self, route: Route) -> None:
        """Draws the card again, and the tapped panel too if it is the tapper's own."""
        if self.panel and self.in_own_panel:
            self.services.panels.redraw(self.panel, self.table, self.user.seat, route, query_id=self.query.id)
        self.services.cards.refresh(self.table)

    def redraw_panel(self, route: Route | None, notice: str = "") -> None:
        assert self.panel is not None
        if self.panel_may_show(route):
            self.services.panels.redraw(self.panel, self.table, self.user.seat, route, notice, query_id=self.query.id)


async def with_tap(handler: Handler, query: TelegramObject, data: dict[str, Any]) -> None:
    """Gives the handler a `tap`, or answers one whose button does not work here."""
    assert isinstance(query, CallbackQuery)
    services: Services = data["services"]
    callback: Callback = data["callback_data"]
    table, message = _table_of(services, query, callback), query.message
    if table is None or not _belongs(table, query, callback):
        is_over = table is None and chat_of(query) > 0
        return answer_in_chat_language(services, query, "toast.game_is_over" if is_over else "toast.foreign")
    if reason := _why_not(services, table, query, callback):
        return answer(
            services, query, services.telegram.words(table.language, table.chat_id).plain(f"refusal.{reason}")
        )
    if callback.in_panel and message and services.telegram.has_deleted(message.chat.id, message.message_id):
        return answer_in_chat_language(services, query, "refusal.stale")
    if table.reach == "lost" and places.is_comments(table) and chat_of(query) == table.chat_id:
        # Unlike a topic's messages, the comments outlast their post.
        return answer(services, query, services.contexts.for_card(table).plain("toast.post_is_gone"))
    if message and message.chat.id == table.chat_id and table.reach == "shut":
        services.registry.set_reach(table, "open")
        services.cards.refresh(table)
    user = TableUser(services, table, query.from_user, data["event_update"].update_id)
    if isinstance(callback, CardAction | CardMenu) and message:
        _replace_unknown_card(user, message.message_id, callback.stamp)
    membership.check_those_in_charge(services, table)
    recent: RecentTaps = data["recent_taps"]
    tap = Tap(user, query, callback, is_second=recent.is_recent(chat_of(query), user.id))
    await handler(query, data | {"tap": tap})
    if not tap.was_a_slip:
        recent.add(tap.chat_id, user.id)
    return None


def _table_of(services: Services, query: CallbackQuery, callback: Callback) -> Table | None:
    if callback.table_id != NO_TABLE:
        return services.registry.get(callback.table_id)
    if (chat_id := chat_of(query)) > 0 or not re.fullmatch("-?[0-9]{1,12}", callback.action):
        return None
    thread_id = int(callback.action)
    return services.registry.at(chat_id, thread_id) or services.registry.blank(chat_id, thread_id, "")


def _operation(callback: Callback) -> operations.Operation | None:
    return operations.parse(callback.target) if isinstance(callback, CardOperation | PanelOperation) else None


def _why_not(services: Services, table: Table, query: CallbackQuery, callback: Callback) -> str | None:
    is_in_its_chat = chat_of(query) == table.chat_id
    if is_in_its_chat:
        reason = membership.why_not(services, table.chat_id, table.id, query.from_user.id)
    else:
        reason = membership.why_not_from_private(services, table, query.from_user.id)
    if reason or not (table.is_blank or table.reach == "closed"):
        return reason
    operation, is_action = _operation(callback), isinstance(callback, CardAction | PanelAction)
    if operation and operation.for_admins:
        return None
    if is_in_its_chat and query.message and membership.is_elsewhere(services, query.message.chat, table.thread_id):
        return "elsewhere"
    subject = None if is_action else operation or routes.parse(callback.target)
    return None if subject and not subject.needs_table else "no_table" if table.is_blank else "closed"


def _replace_unknown_card(user: TableUser, message_id: int, stamp: int) -> None:
    """After a restore from a backup, the card on screen may show moves that the database does not have."""
    table, services = user.table, user.services
    is_restored = services.feeds.of(table).adopt_if_restored(message_id)
    if is_restored or (stamp > table.serial and user.allow_extra()):
        services.cards.repost(table, asked=True)


def _belongs(table: Table, query: CallbackQuery, callback: Callback) -> bool:
    """A table's buttons work in its own chat, and its panels in the private chats of those seen in that one."""
    message, member = query.message, table.member(query.from_user.id)
    if message and message.chat.id == table.chat_id:
        topic = topic_of(message) if isinstance(message, Message) else 0
        operation = _operation(callback)
        return topic in (0, table.thread_id) or (operation is not None and operation.in_any_topic)
    private = message is None or (message.chat.id == query.from_user.id and callback.in_panel)
    return private and member is not None
