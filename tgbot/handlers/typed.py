"""Messages that are not commands: answers to the bot's questions, scenario files, and strays."""

from aiogram.types import Message, Update
from markupsafe import escape

from engine import actions as act
from engine import orders as gm
from tgbot.handlers import uploads
from tgbot.handlers.durations import parse_duration
from tgbot.handlers.visit import Visit, person, reply
from tgbot.screens import records, routing, story, text
from tgbot.screens.console import events, fighters, talk
from tgbot.screens.parts import parse_route
from tgbot.services import Services
from tgbot.tables.table import Entry

WISH_LIMIT = 500
_LIMITS = {"wish": WISH_LIMIT, "story": records.STORY_LIMIT}
_SEARCHES = {"pick": events.search, "give": fighters.search}


async def on_message(message: Message, services: Services, event_update: Update) -> None:
    user = person(message)
    if user is None or message.chat.type != "private":
        return
    services.notes.unpark(user.id)
    asked = services.store.mail.asked(user.id)
    words = text.tidy(message.text or "")
    if asked and words and not words.startswith("/") and (table := services.registry.get(asked[0])):
        member = table.member(user.id)
        if (
            member
            and member.in_chat
            and _Answer(Visit(services, table, user, event_update.update_id), message).take(asked[1], words)
        ):
            return
    visit = Visit(services, services.registry.open(user.id, 0, ""), user, event_update.update_id)
    services.registry.set_reach(visit.table, "open")
    if message.document:
        uploads.receive(visit, message)
    elif visit.may_fidget():
        _show_the_way_back(visit)


def _show_the_way_back(visit: Visit) -> None:
    """To the console, for a GM who is not in a solo expedition; else to the solo card."""
    services = visit.services
    tables = [] if visit.table.state.expedition else services.registry.mastered_by(visit.user_id)
    if tables:
        table = max(tables, key=lambda table: table.acted_at)
        seat = table.state.master.seat or 0
        hint = services.panels.look(table, seat).html("message.stray_gm")
        services.panels.open_private(visit.user_id, services.panels.draw(table, seat, "gm", hint))
    else:
        services.cards.bring_back(visit.table)


class _Answer:
    def __init__(self, visit: Visit, message: Message) -> None:
        self.visit, self.message, self.services = visit, message, visit.services

    def take(self, route: str, words: str) -> bool:
        """False if the question no longer stands."""
        look, name = self.visit.look(), route.partition("-")[0]
        parsed, drawn = parse_route(route), routing.draw(look, route)
        if not (parsed and drawn and drawn[0] == route):
            self.services.store.mail.stop_asking(self.visit.user_id)
            return False
        limit = _LIMITS.get(name, talk.TEXT_LIMIT)
        argument, text_id = next(iter(parsed[1]), 0), self.services.dealer.next_text_id(look.table)
        if parsed[0].audience == "gm" and look.seat != look.state.master.seat:
            self._refuse(self.visit.refusal("not_gm"))
        elif len(words) > limit:
            reply(self.services, self.message, look.html("message.too_long", length=len(words), limit=limit))
        elif name == "story":
            self.services.store.history.set_story(argument, words)
            self._show("hall")
        elif name in _SEARCHES:
            results = self.services.panels.render(look, _SEARCHES[name](look, argument, words), route)
            self.services.panels.open_private(self.visit.user_id, results)
        elif name == "duration":
            if (seconds := parse_duration(words)) and gm.MIN_TIMER <= seconds <= gm.MAX_TIMER:
                self._order(gm.StartTimer(argument, seconds), None, f"timer-{argument}")
            else:
                reply(self.services, self.message, drawn[1].text)
        elif name == "wish":
            self._order(act.Request(text_id), words, "more")
        elif name == "narrate":
            self._order(gm.Narrate(text_id), words, route)
        elif argument in look.state.seats:
            self._order(gm.Whisper(argument, text_id), words, route)
        else:
            self._show(route, look.html("console.not_sent"))
        return True

    def _order(self, action: act.Action, words: str | None, then: str) -> None:
        def done(entries: list[Entry]) -> None:
            look, sent = self.visit.look(), "console.whispered" if isinstance(action, gm.Whisper) else "message.told"
            self._show(then, story.told(look, entries) or look.html(sent))

        self.visit.attempt(action, done, self._refuse, words)

    def _refuse(self, toast: str) -> None:
        self.services.store.mail.stop_asking(self.visit.user_id)
        reply(self.services, self.message, escape(toast))

    def _show(self, route: str, notice: str = "") -> None:
        visit, panels = self.visit, self.services.panels
        panels.expect_answer(visit.table, visit.user_id, route)
        if visit.table.is_group:
            panels.open_private(visit.user_id, panels.draw(visit.table, visit.seat, route, notice))
        else:
            self.services.cards.bring_back(visit.table, route)
