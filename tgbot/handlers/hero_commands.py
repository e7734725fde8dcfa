"""/name, /say and /roll."""

from aiogram.filters import CommandObject
from aiogram.types import Message

from engine import actions as act
from engine import orders as gm
from tgbot.handlers import personas, posting
from tgbot.handlers.chat_command import ChatCommand
from tgbot.handlers.messages import reply
from tgbot.inventions.rolls import read_roll
from tgbot.screens import names, routes, text
from tgbot.screens.personas import PARTS, name_fault
from tgbot.tables.committer import Typed


async def on_name(message: Message, command: CommandObject, call: ChatCommand) -> None:
    user, typed = call.user, text.tidy(command.args or "")
    if user is None:
        call.say("message.anonymous_words")
    elif (hero := user.view().own_hero) is None:
        call.refuse("no_hero")
    elif not typed:
        call.open_screen("set_name", routes.Describe(PARTS.index("name")))
    elif fault := name_fault(call.ui(), hero.who, typed):
        reply(call.services, message, fault)
    elif not call.table.is_group:
        personas.save(user, hero.who, "name", names.tidy(typed))
        call.services.cards.repost(call.table)
    elif call.allow_extra():
        personas.save(user, hero.who, "name", names.tidy(typed))
        call.say("persona.named", who=hero.who)


async def on_say(message: Message, command: CommandObject, call: ChatCommand) -> None:
    """A GM with no hero speaks as the narrator."""
    user, typed = call.user, text.tidy(command.args or "")
    if user is None:
        call.say("message.anonymous_words")
        return
    view = user.view()
    narrates = view.is_gm and view.own_hero is None
    if not (narrates or view.own_hero):
        call.refuse("no_hero")
    elif message.photo:
        call.say("message.only_text")
    elif not typed:
        call.open_screen("speak", routes.GmNarrate() if narrates else routes.Speak())
    elif not posting.has_room(user):
        call.say("message.too_many_posts")
    elif call.allow_extra():
        call.attempt((gm.Narrate if narrates else act.Say)(view.next_text_id), Typed(typed))


async def on_roll(_: Message, command: CommandObject, call: ChatCommand) -> None:
    typed = (command.args or "").strip()
    if call.user is None:
        call.say("message.anonymous_words")
    elif not typed:
        call.open_screen("dice", routes.Dice())
    elif (roll := read_roll(typed)) is None:
        call.say("message.roll_usage")
    elif call.allow_extra():
        call.attempt(roll)
