"""The commands /say and /roll are answered here."""

from msgspec.structs import replace

from engine import actions as act
from engine import orders as gm
from tgbot.features.talk.logic import read_roll
from tgbot.handlers.commands import ChatCommand, command
from tgbot.handlers.messages import is_foreign, sizes_of
from tgbot.tables.committer import Typed
from tgbot.telegram import text
from tgbot.ui import routes

LABEL_LIMIT = 100


@command("say", follows_daily=True)
def on_say(call: ChatCommand) -> None:
    """A GM with no hero speaks as the narrator."""
    user, typed = call.user, text.tidy(call.args)
    if user is None:
        call.say("message.anonymous_words")
        return
    view, picture = user.view(), next((it.file_id for it in sizes_of(call.message)), "")
    narrates = view.is_gm and view.own_hero is None
    if not (narrates or view.own_hero):
        call.refuse("no_hero")
    elif call.message.document or is_foreign(call.message):
        call.say("message.cannot_pass_on", photos=True)
    elif not (typed or picture):
        call.open_screen("speak", routes.GmNarrate() if narrates else routes.Speak())
    elif not user.may_post():
        call.say("message.too_many_posts")
    elif call.allow_extra():
        action = gm.Narrate(view.next_text_id, bool(picture)) if narrates else act.Say(view.next_text_id)
        call.attempt(action, Typed(typed, picture))


@command("roll", follows_daily=True)
def on_roll(call: ChatCommand) -> None:
    typed = text.tidy(call.args)
    if call.user is None:
        call.say("message.anonymous_words")
    elif not typed:
        call.open_screen("dice", routes.Dice())
    elif (found := read_roll(typed)) is None:
        call.say("message.roll_usage")
    elif len(label := found[1]) > LABEL_LIMIT:
        call.say("message.too_long", length=len(label), limit=LABEL_LIMIT)
    elif call.allow_extra():
        call.attempt(replace(found[0], label=call.table.view().next_text_id if label else 0), Typed(label))
