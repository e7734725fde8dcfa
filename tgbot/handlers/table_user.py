"""A `TableUser` is one person at one table, for the length of one update. Handlers act for the person through it."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress

from aiogram.types import Message, User

from engine import actions as act
from engine import api
from engine.actions import SYSTEM, Action, Actor, Refused
from engine.events import GM
from engine.view import TableView
from tgbot.handlers import membership
from tgbot.handlers.sources import with_source
from tgbot.services import Services
from tgbot.tables.committer import Typed
from tgbot.tables.moves import Entry
from tgbot.tables.table import Table
from tgbot.ui import names
from tgbot.ui.context import Context
from tgbot.ui.routes import Route

OnDone = Callable[[list[Entry]], None]
"""This callback gets the events that the actor may know of."""
OnRefused = Callable[[str], None]
"""This callback gets the reason, which `TableUser.refusal` puts into words."""
MOST_UNSENT_POSTS = 10
"""A person may have this many posts waiting to be sent."""
_NOBODY_PLAYS = ("asleep", "unattended")


class TableUser:
    def __init__(
        self, services: Services, table: Table, user: User, update_id: int, message: Message | None = None
    ) -> None:
        self._message = message
        """A text that is typed for an action takes its formatting from this message."""
        self.services, self.table, self.id, self.update_id = services, table, user.id, update_id
        known, name = table.member(user.id), names.tidy(user.first_name)
        self.seat = services.registry.enrol(table, user.id, name).seat
        for feature in services.features if known is None or known.name != name else ():
            feature.on_renamed(services, user.id, name)
        decision = table.decision
        if not table.is_blank:
            services.committer.catch_up(table)
        self.saw_older_card = table.decision != decision
        """This is true if catching up has brought a new decision, which the person cannot have seen yet."""

    @property
    def is_gm(self) -> bool:
        return self.seat == self.table.gm_seat

    @property
    def name(self) -> str:
        return self.table.members[self.seat].name

    def view(self) -> TableView:
        return self.table.view(self.seat)

    def ui(self) -> Context:
        return self.services.contexts.for_seat(self.table, self.seat)

    def allow_extra(self) -> bool:
        return self.services.allow_extra(self.table.chat_id, self.id)

    def may_post(self) -> bool:
        """Tells whether the person has few enough unsent posts, so that their words never crowd out the card."""
        unsent = set(self.services.feeds.of(self.table).posts)
        return sum(post.seat == self.seat for post in unsent) < MOST_UNSENT_POSTS

    def open_private_panel(self, route: Route, notice: str = "") -> None:
        self.services.panels.open_private(self.id, self.services.panels.draw(self.table, self.seat, route, notice))

    def can(self, action: Action) -> bool:
        return self.view().allows(action)

    def act(self, action: Action, typed: Typed | None = None, *, admin: bool = False) -> list[Entry]:
        committer, gm_before = self.services.committer, self.table.gm_user
        if typed and self._message and (typed.text or action.has_text):
            typed = with_source(typed, self._message)
        move = committer.commit(self.table, Actor(self.seat, admin), action, update_id=self.update_id, typed=typed)
        if self.table.gm_user != gm_before:
            with suppress(sqlite3.Error):  # The move stands, and the next one tries again.
                committer.adopt_content(self.table)
        return move.entries(self.seat, *([GM] if self.is_gm else []))

    def mark_present(self) -> None:
        """Any tap shows that a player is here, even one that does nothing else."""
        silence = self.services.uptime.now() - self.table.acted_at if self.table.is_group else 0
        if api.is_fading(self.table.state, self.seat, silence):
            with suppress(Refused):  # The expedition waits for somebody else.
                self.services.committer.commit(self.table, Actor(self.seat), act.Wake())

    def is_admin(self) -> bool | None:
        """Returns None if Telegram would not say. It may put the update off, as `membership` does."""
        return self.table.is_group and membership.is_admin(self.services, self.table.chat_id, self.id)

    def attempt(self, action: Action, done: OnDone, refused: OnRefused, typed: Typed | None = None) -> None:
        """Tries the action, as an admin if only an admin could take it, and calls either `done` or `refused`."""
        admin = action.admins_may and not self.can(action) and self.is_admin()
        if admin is None and action in self.view().admin_actions:
            # What anyone may ask for is still asked for, so that a silent Telegram blocks nobody.
            asked, unknown = lambda _: refused("admin_unknown_asked"), lambda _: refused("admin_unknown")
            self._attempt(action, asked, unknown, None, admin=False)
        else:
            self._attempt(action, done, refused, typed, admin=bool(admin))

    def _attempt(self, action: Action, done: OnDone, refused: OnRefused, typed: Typed | None, *, admin: bool) -> None:
        request = None if admin else action.as_request()
        if request and not self.can(action) and self.can(request):
            action = request
        try:
            entries = self.act(action, typed, admin=admin)
        except Refused as refusal:
            self.mark_present()
            if refusal.reason in _NOBODY_PLAYS:
                with suppress(Refused):  # The card says so already.
                    self.services.committer.commit(self.table, SYSTEM, act.Doze())
            refused(refusal.reason)
        else:
            done(entries)

    def refusal(self, reason: str) -> str:
        ui, services = self.ui(), self.services
        if reason == "stale" and services.feeds.of(self.table).behind and services.cards.is_late(self.table):
            reason = "lagging"
        waiting = ", ".join(ui.words.player(seat) for seat in ui.view.waiting_for if seat != self.seat)
        host = ui.view.host and ui.words.player(ui.view.host)
        return ui.plain(f"refusal.{reason}", waiting=waiting, host=host, table=ui.view)
