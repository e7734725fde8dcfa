"""The commands /enemy, /item and /scene are answered here."""

from aiogram.methods import DeleteMessage

from tgbot.delivery import markup
from tgbot.features.inventions.handlers import shelving
from tgbot.features.inventions.logic.invention import Kind
from tgbot.features.inventions.screens import shelf
from tgbot.features.inventions.screens.buttons import Shelve
from tgbot.handlers.commands import ChatCommand, command
from tgbot.handlers.messages import reply, sizes_of
from tgbot.handlers.table_user import TableUser
from tgbot.telegram import text
from tgbot.ui import registry, routes
from tgbot.ui.elements import lines, paragraphs
from tgbot.ui.routes import Route

COMMANDS: dict[str, Kind] = {"enemy": "enemies", "item": "items", "scene": "rooms"}


def _read(user: TableUser, call: ChatCommand) -> Shelve | registry.GoTo:
    route = routes.GmInvent(routes.INVENTION_KINDS.index(COMMANDS[call.name]))
    typed, sizes = text.tidy(call.args), sizes_of(call.message)
    if not (typed or sizes):
        return registry.GoTo(route)
    return shelf.new_invention(user.ui(), route, typed, sizes[0].file_id if sizes else "")


@command(*COMMANDS, where="private")
def in_private(call: ChatCommand) -> None:
    assert call.user is not None
    quoted = call.message.reply_to_message
    table = call.services.registry.mastered_on_screen(call.user.id, quoted.message_id if quoted else None)
    if table is None or not call.membership.is_in_chat(table, call.user.id):
        call.say("invent.only_gm")
    elif call.allow_extra():
        user = call.user_at(table)
        answer = _read(user, call)
        route, notice = shelving.shelve(user, answer) if isinstance(answer, Shelve) else (answer.route, answer.notice)
        user.open_private_panel(route, notice)


@command(*COMMANDS, where="group")
def in_group(call: ChatCommand) -> None:
    user, kind = call.user, COMMANDS[call.name]
    if user is None or not user.is_gm:
        call.say("refusal.not_gm" if user else "message.anonymous_words")
        return
    answer = _read(user, call)
    if isinstance(answer, registry.GoTo):
        # The line stays in the chat, to be corrected.
        said = paragraphs(lines(answer.notice, shelf.example(call.ui(), kind)), call.ui().html("invent.in_private"))
        reply(call.services, call.message, said, _console_button(call, answer.route))
        return
    route, notice = shelving.shelve(user, answer)
    hero = call.hero_replied_to()
    if hero and kind == "items" and isinstance(route, routes.GmInvention):
        if call.allow_extra():
            shelving.play(user, shelf.entry(call.ui(), route.entry_id), hero.uid, lambda _: None, call.refuse)
        return
    user.open_private_panel(route, notice)
    if notice:
        reply(call.services, call.message, notice)
    else:
        call.services.tasks.spawn(_hide(call, route))


def _console_button(call: ChatCommand, route: Route) -> str:
    return markup.panel_button(call.ui().plain("button.console"), route, call.table.id)


async def _hide(call: ChatCommand, route: Route) -> None:
    """Deletes the GM's line, which is on the shelf by now. That takes an admin's rights, which the bot may not have."""
    delete = DeleteMessage(chat_id=call.message.chat.id, message_id=call.message.message_id)
    deleted = await call.services.telegram.try_send(delete, None)
    call.say("invent.moved" if deleted else "invent.exposed", _console_button(call, route))
