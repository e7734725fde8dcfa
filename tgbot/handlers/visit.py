"""One person at one table, for the length of one update."""

import sqlite3
from collections.abc import Callable

from aiogram.methods import GetChatMember, SendMessage
from aiogram.types import Message, ReplyParameters, User

from engine import actions as act
from engine import legal
from engine.actions import Action, Actor, Refused
from locales import Locale, locale
from tgbot.delivery import markup
from tgbot.screens import text
from tgbot.screens.parts import Look
from tgbot.services import Services
from tgbot.tables.table import Entry, Table

_ADMINS_MAY = (act.TakeSeat, act.AnswerSeat, act.TakeHost, act.SetPace, act.SetMercy, act.Abandon, act.Skip)
_INSTEAD: dict[Action, Action] = {act.Depart(): act.Propose("depart"), act.TakeSeat(): act.AskSeat()}
"""One who may not simply do it may ask the table."""


def thread_of(message: Message) -> int:
    return (message.message_thread_id or 0) if message.is_topic_message else 0


def title_of(message: Message) -> str:
    return text.tidy_name(message.chat.title or "")


def person(message: Message) -> User | None:
    """None for an anonymous admin or a channel."""
    return None if message.sender_chat or not message.from_user or message.from_user.is_bot else message.from_user


def words_at(services: Services, chat_id: int, thread_id: int = 0) -> Locale:
    """The language of a place, for when there may be no table to ask."""
    try:
        return locale(services.store.tables.language_at(chat_id, thread_id))
    except sqlite3.Error:
        return locale(None)


def reply(services: Services, message: Message, html: str, keys: str | None = None) -> None:
    """Within the sender's share of the chat's budget; past it, nothing is said."""
    chat_id, sender = message.chat.id, message.from_user.id if message.from_user else 0
    if not services.pacer.allows(chat_id, sender):
        return
    quoted = ReplyParameters(message_id=message.message_id, allow_sending_without_reply=True) if chat_id < 0 else None
    method = SendMessage(
        chat_id=chat_id, message_thread_id=thread_of(message) or None, text=html, reply_parameters=quoted
    )
    services.tasks.latest(("reply", chat_id, sender), lambda: services.wire.send(markup.attach(method, keys), chat_id))


class Visit:
    def __init__(self, services: Services, table: Table, user: User, update_id: int) -> None:
        self.services, self.table, self.user_id, self._update_id = services, table, user.id, update_id
        self.seat = services.registry.enrol(table, user.id, text.tidy_name(user.first_name)).seat
        services.dealer.catch_up(table)

    def look(self) -> Look:
        return self.services.panels.look(self.table, self.seat)

    def may_fidget(self) -> bool:
        return self.services.pacer.allows(self.table.chat_id, self.user_id)

    def act(self, action: Action, words: str | None = None, *, admin: bool = False) -> list[Entry]:
        actor = Actor(self.seat, admin)
        return self.services.dealer.act(self.table, actor, action, update_id=self._update_id, text=words)

    def can(self, action: Action) -> bool:
        return legal.allows(self.table.game(), Actor(self.seat), action)

    def show_presence(self) -> None:
        """Any tap takes a player off autopilot and wakes the table, even one that does nothing else."""
        state = self.table.state
        if (state.asleep or (self.seat in state.seats and state.players[self.seat].away)) and self.can(act.Wake()):
            self.services.dealer.act(self.table, Actor(self.seat), act.Wake())

    def attempt(
        self,
        action: Action,
        done: Callable[[list[Entry]], None],
        refused: Callable[[str], None],
        words: str | None = None,
    ) -> None:
        """Exactly one of the two is called, perhaps later: whether someone is an admin only Telegram can say."""
        if isinstance(action, _ADMINS_MAY) and self.table.is_group and not self.can(action):
            self.services.tasks.spawn(self._attempt_as_admin(action, done, refused))
        else:
            self._settle(action, done, refused, words, admin=False)

    async def _attempt_as_admin(
        self, action: Action, done: Callable[[list[Entry]], None], refused: Callable[[str], None]
    ) -> None:
        decision = self.table.state.decision
        member = await self.services.wire.send(GetChatMember(chat_id=self.table.chat_id, user_id=self.user_id), None)
        if self.table.erased or (isinstance(action, act.Skip) and decision != self.table.state.decision):
            refused(self.refusal("stale"))
            return
        try:
            self._settle(
                action, done, refused, None, admin=bool(member and member.status in ("creator", "administrator"))
            )
        except sqlite3.Error:
            refused(self.look().plain("toast.storage"))

    def _settle(
        self,
        action: Action,
        done: Callable[[list[Entry]], None],
        refused: Callable[[str], None],
        words: str | None,
        *,
        admin: bool,
    ) -> None:
        instead = None if admin and isinstance(action, act.TakeSeat) else _instead(action)
        if instead and not self.can(action) and self.can(instead):
            action = instead
        try:
            entries = self.act(action, words, admin=admin)
        except Refused as refusal:
            self.show_presence()
            refused(self.refusal("done" if isinstance(action, act.Wake) else refusal.reason))
        else:
            done(entries)

    def refusal(self, reason: str) -> str:
        look, state = self.look(), self.table.state
        if reason == "stale" and self.table.owed and self.services.cards.is_late(self.table):
            reason = "lagging"
        waiting = ", ".join(look.v.player(seat) for seat in legal.waiting_for(look.game) if seat != self.seat)
        return look.plain(f"refusal.{reason}", waiting=waiting, host=state.host and look.v.player(state.host))


def _instead(action: Action) -> Action | None:
    return _INSTEAD[action] if isinstance(action, act.Depart | act.TakeSeat) else None
