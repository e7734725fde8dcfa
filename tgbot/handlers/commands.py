"""Chat commands: shortcuts to what the buttons do."""

import re
from collections.abc import Callable
from typing import Any

from aiogram.filters import Command, CommandObject
from aiogram.types import Message, Update
from markupsafe import escape

from engine import actions as act
from engine import orders as gm
from tgbot.delivery import markup
from tgbot.handlers import errands, typed
from tgbot.handlers.durations import parse_duration
from tgbot.handlers.visit import Visit, person, reply, thread_of, title_of, words_at
from tgbot.screens import text
from tgbot.screens.menus import ANONYMOUS_ACTIONS
from tgbot.screens.parts import parse_route
from tgbot.services import Services
from tgbot.storage.rows import CONSOLE
from tgbot.tables.table import Table

_PANELS = {"hero": "hero", "rules": "rules", "settings": "settings", "help": "help", "scenarios": "uploads"}
_SEATING: dict[str, act.Action] = {"gm": act.TakeSeat(), "join": act.Join(), "leave": act.Leave(), "go": act.Depart()}
_OPENS_A_TABLE = ("start", "play", "join", "go", "gm", *_PANELS)
_CONSOLE_PAGES = {"gm": "gm", "event": "event", "bleed": "timers"}
"""What these commands open in a private chat."""
_DEEP_LINK = re.compile(r"t([0-9]{1,12})-(.+)")
USUAL_BLEED = 90

IN_PRIVATE = ("play", "hero", "map", "rules", "chronicle", "settings", "scenarios", "gm", "help")
IN_GROUPS = (
    "play",
    "join",
    "go",
    "leave",
    "hero",
    "map",
    "rules",
    "chronicle",
    "do",
    "gm",
    "event",
    "bleed",
    "settings",
    "help",
)
FILTER = Command("start", *dict.fromkeys(IN_PRIVATE + IN_GROUPS), ignore_case=True)


async def on_command(message: Message, command: CommandObject, services: Services, event_update: Update) -> None:
    name, argument = command.command.lower(), (command.args or "").strip()
    chat_id, thread = message.chat.id, thread_of(message)
    if chat_id > 0:
        services.store.mail.stop_asking(chat_id)
        if name == "start" and _follow_link(services, message, argument, event_update.update_id):
            return
        services.notes.unpark(chat_id)
    opens = name in _OPENS_A_TABLE or chat_id > 0
    table = (
        services.registry.open(chat_id, thread, title_of(message)) if opens else services.registry.at(chat_id, thread)
    )
    if table is None:
        reply(services, message, words_at(services, chat_id).html("toast.no_table"))
        return
    services.registry.set_reach(table, "open", title_of(message))
    if table.owed and name not in _PANELS and (table.is_group or name not in _CONSOLE_PAGES):
        services.cards.wake(table, urgent=False)
    _Command(services, message, table, event_update.update_id).run(name, argument)


def _follow_link(services: Services, message: Message, payload: str, update_id: int) -> bool:
    """A panel of a group's table, for someone who has been seen in that group."""
    link, user = _DEEP_LINK.fullmatch(payload), person(message)
    if user is None:
        return False
    if payload == "notes" and services.notes.unpark(user.id):
        return True
    table = services.registry.get(int(link[1])) if link and parse_route(link[2]) else None
    member = table.member(user.id) if table else None
    if not (link and table and member and member.in_chat):
        return False
    visit = Visit(services, table, user, update_id)
    services.store.mail.cancel(table.id, user.id, CONSOLE)
    services.notes.unpark(user.id)
    open_panel(visit, link[2])
    return True


def open_panel(visit: Visit, route: str) -> None:
    panels = visit.services.panels
    panels.expect_answer(visit.table, visit.user_id, route)
    panels.open_private(visit.user_id, panels.draw(visit.table, visit.seat, route))


class _Command:
    def __init__(self, services: Services, message: Message, table: Table, update_id: int) -> None:
        self.services, self.message, self.table = services, message, table
        user = person(message)
        self.visit = Visit(services, table, user, update_id) if user else None
        self.look = services.panels.look(table, self.visit.seat if self.visit else 0)

    def run(self, name: str, argument: str) -> None:
        group = self.table.is_group
        if name in ("start", "play"):
            errands.sit_down(self.services, self.table, self.visit, may_repost=self._may_fidget())
        elif name in _PANELS:
            self._panel(_PANELS[name])
        elif name in ("map", "chronicle"):
            if self._may_fidget() and not errands.send_record(self.services, self.table, name, self.table.chat_id):
                self._say("toast.no_trip")
        elif name == "do":
            self._wish(argument)
        elif not group and name in _CONSOLE_PAGES:
            self._consoles(_CONSOLE_PAGES[name])
        elif not group and name == "leave":
            self._say("message.only_group")
        elif name in _SEATING:
            self._seating(_SEATING[name])
        elif self.visit and self.visit.seat != self.table.state.master.seat:
            self._refuse(self.visit.refusal("not_gm"))
        elif name == "event":
            self._public("quick") if self.table.state.expedition else self._say("refusal.no_expedition")
        else:
            self._bleed(argument)

    def _may_fidget(self) -> bool:
        return self.services.pacer.allows(self.table.chat_id, self.visit.user_id if self.visit else 0)

    def _say(self, key: str, keys: str | None = None, **values: Any) -> None:
        reply(self.services, self.message, self.look.html(key, **values), keys)

    def _refuse(self, toast: str) -> None:
        reply(self.services, self.message, escape(toast))

    def _public(self, route: str) -> None:
        drawn = self.services.panels.draw(self.table, 0, route)
        reply(self.services, self.message, drawn.html, drawn.keys)

    def _attempt(self, action: act.Action, words: str | None = None, done: Callable[[], None] = lambda: None) -> None:
        assert self.visit is not None
        self.visit.attempt(action, lambda _: done(), self._refuse, words)

    def _panel(self, route: str) -> None:
        if not self.table.is_group:
            self.services.cards.bring_back(self.table, route)
            return
        keys = markup.single(self.look.plain(f"button.{route}"), markup.Press("o", self.table.id, route=route))
        self._say("menu.help" if route == "help" else "message.shortcut", None if route == "help" else keys)

    def _consoles(self, route: str) -> None:
        assert self.visit is not None
        user_id = self.visit.user_id
        tables = self.services.registry.mastered_by(user_id)
        if len(tables) == 1:
            panels = self.services.panels
            panels.open_private(user_id, panels.draw(tables[0], tables[0].state.master.seat or 0, route))
        else:
            errands.list_tables(self.services, self.table, user_id)

    def _seating(self, action: act.Action) -> None:
        visit, table = self.visit, self.table
        if visit is None:
            self._public(f"unmask-{[known for _, known in ANONYMOUS_ACTIONS].index(action)}")
        elif action == act.TakeSeat() and visit.seat == table.state.master.seat:
            keys = markup.single(self.look.plain("button.console"), markup.Press("o", table.id, route="gm"))
            self._say("message.shortcut", keys)
        elif self._may_fidget():
            if action == act.Depart() and not table.state.seats:
                visit.act(act.Join())
            # The card may have scrolled away, and the result of a command must be seen.
            self._attempt(action, done=lambda: self.services.cards.bring_back(table))

    def _wish(self, words: str) -> None:
        words = text.tidy(words)
        if self.table.state.master.seat is None:
            self._say("refusal.no_gm")
        elif self.visit is None or not words:
            self._say("message.do_usage")
        elif len(words) > typed.WISH_LIMIT:
            self._say("message.too_long", length=len(words), limit=typed.WISH_LIMIT)
        elif self._may_fidget():
            self._attempt(act.Request(self.services.dealer.next_text_id(self.table)), words)

    def _bleed(self, argument: str) -> None:
        seconds = parse_duration(argument) if argument else USUAL_BLEED
        if seconds is None or not gm.MIN_TIMER <= seconds <= gm.MAX_TIMER:
            self._say("message.bleed_usage")
            return
        quoted = self.message.reply_to_message
        # In a topic, every message "replies" to the one that opened it.
        victim = person(quoted) if quoted and not quoted.forum_topic_created else None
        member = self.table.member(victim.id) if victim else None
        hero = next((hero for hero in self.look.game.in_room if member and hero.seat == member.seat), None)
        if hero and self.visit:
            self._attempt(gm.StartTimer(hero.uid, seconds))
        elif self.look.game.in_room:
            self._public(f"bleed-{seconds}")
        else:
            self._say("console.nobody")
