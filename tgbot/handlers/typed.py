"""Private messages that are not commands: answers to prompts, scenario files, and strays."""

from typing import assert_never

from aiogram import Router
from aiogram.types import Message, Update
from markupsafe import escape

from tgbot.delivery import panels
from tgbot.handlers import uploads
from tgbot.handlers.messages import in_private, reply, sender_of
from tgbot.handlers.table_user import TableUser
from tgbot.moves import Entry
from tgbot.screens import registry, routes, routing, story, text
from tgbot.screens.routes import Route
from tgbot.services import Services


def router() -> Router:
    made = Router()
    made.message.register(on_message, in_private)
    return made


async def on_message(message: Message, services: Services, event_update: Update) -> None:
    if (sender := sender_of(message)) is None:
        return
    services.notes.resume(sender.id)
    asked, typed = services.store.prompts.get(sender.id), text.tidy(message.text or "")
    if asked and typed and not typed.startswith("/") and (table := services.registry.get(asked[0])):
        member = table.member(sender.id)
        if member and member.in_chat:
            user = TableUser(services, table, sender, event_update.update_id)
            if _answer_prompt(user, message, routes.parse(asked[1]), typed):
                return
    user = TableUser(services, services.registry.open(sender.id, 0, ""), sender, event_update.update_id)
    services.registry.set_reach(user.table, "open")
    if message.document:
        uploads.receive(user, message)
    elif user.allow_extra():
        _resend_console_or_card(user)


def _resend_console_or_card(user: TableUser) -> None:
    """To the console, for a GM who is not in a solo expedition; else to the solo card."""
    services = user.services
    tables = [] if user.table.state.expedition else services.registry.mastered_by(user.id)
    if tables:
        table = max(tables, key=lambda table: table.acted_at)
        seat = table.state.master.seat or 0
        hint = services.contexts.for_seat(table, seat).html("message.stray_gm")
        services.panels.open_private(user.id, services.panels.draw(table, seat, routes.Console(), hint))
    else:
        services.cards.repost(user.table)


def _answer_prompt(user: TableUser, message: Message, route: Route | None, typed: str) -> bool:
    """False if the question no longer stands."""
    ui, services = user.ui(), user.services
    prompt, drawn = route and routing.prompt_of(route), routing.draw(ui, route)
    if not (route and prompt and drawn and drawn.route == route):
        services.store.prompts.close(user.id)
        return False

    def refuse(reason: str) -> None:
        services.store.prompts.close(user.id)
        reply(services, message, escape(user.refusal(reason)))

    if route.audience == "gm" and not user.is_gm:
        refuse("not_gm")
        return True
    if len(typed) > prompt.limit:
        reply(services, message, ui.html("message.too_long", length=len(typed), limit=prompt.limit))
        return True
    match answer := prompt.read(ui, route, typed):
        case registry.Submit(action, then, confirmation):

            def done(entries: list[Entry]) -> None:
                _show(user, then, story.told(user.ui(), entries) or confirmation)

            user.attempt(action, done, refuse, typed if action.has_text else None)
        case registry.SaveHeroStory():
            services.store.history.set_story(answer.entry_id, typed)
            _show(user, answer.then)
        case registry.GoTo():
            _show(user, answer.route, answer.notice)
        case registry.ShowResults():
            services.panels.open_private(user.id, panels.render(user.table, ui, answer.screen, route))
        case registry.AskAgain():
            reply(services, message, answer.html)
        case _:
            assert_never(answer)
    return True


def _show(user: TableUser, route: Route, notice: str = "") -> None:
    if user.table.is_group:
        user.open_private_panel(route, notice)
    else:
        user.expect_text_for(route)
        user.services.cards.repost(user.table, route)
