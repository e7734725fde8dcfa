"""A person asks to be called to the table, by /next or a button, or takes that back."""

from tgbot.delivery import markup
from tgbot.features.waitlist import records
from tgbot.features.waitlist.logic import Waitlist
from tgbot.features.waitlist.screens import CallMe
from tgbot.features.waitlist.sending import Caller
from tgbot.handlers.commands import ChatCommand, command
from tgbot.handlers.messages import reply, thread_of
from tgbot.handlers.operations import carry_out
from tgbot.handlers.tap import Tap
from tgbot.ui import routes
from tgbot.ui.elements import lines


@command("next", table="played")
def on_next(call: ChatCommand) -> None:
    if not call.table.is_group:
        call.say("message.only_group")
    elif call.user is None:
        call.say("message.anonymous_words")
    else:
        Waitlist(call.services).ask(call.table, call.user.id)
        call.services.cards.refresh(call.table, urgent=False)
        ui = call.ui()
        keys = markup.operation_button(ui.plain("button.call_off"), CallMe(0), call.table.id)
        is_here = call.table.thread_id == thread_of(call.services, call.message)
        text = lines(ui.html("calls.asked", asked=records.asked(ui)), None if is_here else ui.html("calls.elsewhere"))
        reply(call.services, call.message, text, keys)


@carry_out.register
def on_button(operation: CallMe, tap: Tap) -> str:
    services, table, user = tap.services, tap.table, tap.user
    if operation.on:
        Waitlist(services).ask(table, user.id)
    else:
        services.part(Caller).cancel(table, user.id)
    services.cards.refresh(table, urgent=False)
    if tap.in_own_panel:
        tap.redraw_panel(routes.More())
    return user.ui().plain("calls.asked", asked=records.asked(user.ui()))
