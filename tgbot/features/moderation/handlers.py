"""/kick, /unkick, /close and /here are answered here, and so are the buttons that do the same."""

from collections.abc import Callable
from typing import NamedTuple

from aiogram.methods import SendMessage

from engine.actions import Refused
from tgbot.delivery import markup, places, shown
from tgbot.features.moderation import logic, screens
from tgbot.features.moderation.screens import CloseTable, KeepHere, Kick, OnlyAdminsOpen, TurnPage, Unkick
from tgbot.handlers import membership
from tgbot.handlers.commands import ChatCommand, command
from tgbot.handlers.operations import carry_out
from tgbot.handlers.tap import Tap
from tgbot.services import Services
from tgbot.storage.moderation import WHOLE_CHAT, Bar
from tgbot.tables.table import Table
from tgbot.telegram import incoming
from tgbot.ui import names, routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Screen


class Person(NamedTuple):
    id: int
    name: str


class Moderator(NamedTuple):
    """Someone asks for one of these things at this table, by a command or by a button. Each may raise `Refused`."""

    services: Services
    table: Table
    user_id: int
    is_admin: bool | None

    @property
    def _ui(self) -> Context:
        return self.services.contexts.for_seat(self.table, 0)

    def _require(self, *, host_may: bool = False) -> None:
        member = self.table.member(self.user_id)
        if not (self.is_admin or (host_may and member and self.table.view(member.seat).may_bar)):
            raise Refused("admin_unknown" if self.is_admin is None else "only_in_charge" if host_may else "only_admin")

    def _tell(self, screen: Screen) -> None:
        """What a moderator does is told in the chat, even where its table has been put away."""
        message = SendMessage(text=screen.text, **places.address(self.table))
        message = markup.attach(message, markup.keyboard(self._ui, screen.rows))
        self.services.tasks.spawn(self.services.telegram.try_send(message, self.table.chat_id))

    def kick(self, person: Person) -> None:
        self._require(host_may=True)
        chat_id = self.table.chat_id
        is_admin = membership.is_admin(self.services, chat_id, person.id) if person.id > 0 else person.id == chat_id
        if is_admin or person.id == self.user_id:
            raise Refused("cannot_kick")
        host = None if self.is_admin else self.table.member(self.user_id)
        new = Bar(self.table.id, *person, by_seat=host.seat) if host else Bar(WHOLE_CHAT, *person)
        before = self.services.store.moderation.bars_on(chat_id, person.id, new.table_id)
        # It is done even if it was before, in case the bot stopped halfway.
        if (made := logic.bar(self.services, chat_id, new)) in before:
            raise Refused("barred_already")
        self._tell(screens.barred(self._ui, made.id, person.name, whole_chat=made.table_id == WHOLE_CHAT))

    def unkick(self, bars: list[Bar]) -> None:
        bars = [it for it in bars if not it.by_telegram]
        self._require(host_may=all(it.table_id == self.table.id != WHOLE_CHAT for it in bars))
        if not bars:
            raise Refused("not_barred")
        for bar in bars:
            logic.lift(self.services, self.table.chat_id, bar)
        self._tell(Screen(self._ui.html("moderation.let_back", name=screens.public_name(bars[0].name))))

    def close(self) -> None:
        self._require(host_may=True)
        if self.table.is_blank or self.table.reach == "closed":
            raise Refused("no_table")
        logic.close(self.services, self.table)
        self._tell(screens.closed(self._ui, by_admin=bool(self.is_admin)))

    def keep_here(self, *, on: bool) -> None:
        self._require()
        closed = logic.keep_games_in(self.services, self.table.chat_id, self.table.thread_id if on else None)
        self._tell(Screen(self._ui.html("moderation.here", on=on, closed=closed, post=places.is_comments(self.table))))

    def let_only_admins_open(self, *, on: bool) -> None:
        self._require()
        rows, chat_id = self.services.store.moderation, self.table.chat_id
        rows.save_rules(chat_id, rows.rules(chat_id)._replace(only_admins_open=on))


def _by_command(call: ChatCommand, do: Callable[[Moderator], None]) -> None:
    moderator = Moderator(call.services, call.table, membership.author_of(call.message), call.is_from_admin())
    try:
        if call.allow_extra():
            do(moderator)
    except Refused as refusal:
        call.say(f"refusal.{refusal.reason}")


def _person_at(table: Table, seat: int | None) -> Person | None:
    user_id = table.user_at(seat)
    return Person(user_id, table.members[seat].name) if seat and user_id else None


def _replied_to(call: ChatCommand) -> Person | None:
    """Returns the author of the message that the command replies to, or of the post that the bot has sent for them."""
    quoted = call.message.reply_to_message
    # Every comment replies to its channel's post.
    if quoted is None or not incoming.is_reply(call.message) or quoted.is_automatic_forward:
        return None
    if (author := membership.author_of(quoted)) == call.services.telegram.bot.id:
        return _person_at(call.table, shown.author_of(call.services.store, call.table, quoted.message_id))
    name = quoted.sender_chat.title if quoted.sender_chat else quoted.from_user and quoted.from_user.first_name
    return Person(author, names.tidy(name or ""))


@command("kick", "unkick", "close", "here", where="private")
def in_private(call: ChatCommand) -> None:
    call.say("message.only_group")


@command("kick", "unkick", where="group", table="any", for_admins=True)
def on_kick(call: ChatCommand) -> None:
    rows, table = call.services.store.moderation, call.table
    if (person := _replied_to(call)) is None:
        if call.is_from_admin() is not False or (call.user and call.user.view().may_bar):
            call.show_to_all(routes.Moderation())
        else:
            call.say("refusal.only_in_charge")
    elif call.name == "kick":
        _by_command(call, lambda it: it.kick(person))
    else:
        _by_command(call, lambda it: it.unkick(rows.bars_on(table.chat_id, person.id, table.id)))


@command("close", where="group", for_admins=True)
def on_close(call: ChatCommand) -> None:
    _by_command(call, Moderator.close)


@command("here", where="group", table="any", for_admins=True)
def on_here(call: ChatCommand) -> None:
    is_here = call.services.store.moderation.rules(call.table.chat_id).only_thread == call.table.thread_id
    _by_command(call, lambda it: it.keep_here(on=not is_here))


def _tapper(tap: Tap) -> Moderator:
    return Moderator(tap.services, tap.table, tap.user.id, tap.user.is_admin())


@carry_out.register
def on_kick_button(operation: Kick, tap: Tap) -> None:
    if (person := _person_at(tap.table, operation.seat)) is None or operation.seat in tap.table.barred:
        raise Refused("stale")
    _tapper(tap).kick(person)
    tap.show(routes.Moderation())


@carry_out.register
def on_unkick_button(operation: Unkick, tap: Tap) -> None:
    bar = tap.services.store.moderation.bar(tap.table.chat_id, operation.bar_id)
    _tapper(tap).unkick([bar] if bar else [])
    if operation.on_page:
        tap.show(routes.Moderation())
    else:
        tap.delete_panel()


@carry_out.register
def on_close_button(_: CloseTable, tap: Tap) -> None:
    _tapper(tap).close()
    tap.show(routes.Moderation())


@carry_out.register
def on_here_button(operation: KeepHere, tap: Tap) -> None:
    _tapper(tap).keep_here(on=bool(operation.on))
    tap.show(routes.Moderation())


@carry_out.register
def on_opening_button(operation: OnlyAdminsOpen, tap: Tap) -> None:
    _tapper(tap).let_only_admins_open(on=bool(operation.on))
    tap.show(routes.Moderation())


@carry_out.register
def on_turn_page(operation: TurnPage, tap: Tap) -> None:
    tap.show(routes.Moderation(operation.page))
