"""/enemy, /item and /scene."""

from aiogram.filters import CommandObject
from aiogram.methods import DeleteMessage
from aiogram.types import Message

from tgbot.delivery import markup
from tgbot.handlers import inventions
from tgbot.handlers.chat_command import ChatCommand
from tgbot.handlers.membership import Membership
from tgbot.handlers.messages import reply, sizes_of
from tgbot.handlers.table_user import TableUser
from tgbot.inventions import making
from tgbot.inventions.invention import Kind
from tgbot.screens import registry, routes, text
from tgbot.screens.console import shelf
from tgbot.screens.elements import lines, paragraphs
from tgbot.screens.routes import Route

COMMANDS: dict[str, Kind] = {"enemy": "enemies", "item": "items", "scene": "rooms"}


def _read(user: TableUser, message: Message, command: CommandObject) -> registry.Shelve | registry.GoTo:
    route = routes.GmInvent(making.KINDS.index(COMMANDS[command.command.lower()]))
    typed, sizes = text.tidy(command.args or ""), sizes_of(message)
    if not (typed or sizes):
        return registry.GoTo(route)
    return shelf.new_invention(user.ui(), route, typed, sizes[0].file_id if sizes else "")


async def in_private(message: Message, command: CommandObject, call: ChatCommand, membership: Membership) -> None:
    assert call.user is not None
    quoted = message.reply_to_message
    table = call.services.registry.mastered_on_screen(call.user.id, quoted.message_id if quoted else None)
    if table is None or not membership.is_in_chat(table, call.user.id):
        call.say("invent.only_gm")
    elif call.allow_extra():
        user = call.user_at(table)
        answer = _read(user, message, command)
        user.open_private_panel(*(inventions.shelve(user, answer) if isinstance(answer, registry.Shelve) else answer))


async def in_group(message: Message, command: CommandObject, call: ChatCommand) -> None:
    user, kind = call.user, COMMANDS[command.command.lower()]
    if user is None or not user.is_gm:
        call.say("refusal.not_gm" if user else "message.anonymous_words")
        return
    answer = _read(user, message, command)
    if isinstance(answer, registry.GoTo):
        # The line stays in the chat, to be corrected.
        said = paragraphs(lines(answer.notice, shelf.example(call.ui(), kind)), call.ui().html("invent.in_private"))
        reply(call.services, message, said, _console_button(call, answer.route))
        return
    route, notice = inventions.shelve(user, answer)
    hero = call.hero_replied_to()
    if hero and kind == "items" and isinstance(route, routes.GmInvention):
        if call.allow_extra():
            inventions.play(user, shelf.entry(call.ui(), route.entry_id), hero.uid, lambda _: None, call.refuse)
        return
    user.open_private_panel(route, notice)
    if notice:
        reply(call.services, message, notice)
    else:
        call.services.tasks.spawn(_hide(call, route))


def _console_button(call: ChatCommand, route: Route) -> str:
    return markup.panel_button(call.ui().plain("button.console"), route, call.table.id)


async def _hide(call: ChatCommand, route: Route) -> None:
    """The line is safe on the shelf by now. Deleting it takes an admin's rights, which the bot may not have."""
    message = call.message
    deleted = await call.services.telegram.try_send(
        DeleteMessage(chat_id=message.chat.id, message_id=message.message_id), None
    )
    call.say("invent.moved" if deleted else "invent.exposed", _console_button(call, route))
