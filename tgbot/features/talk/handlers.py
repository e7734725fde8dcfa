"""The commands /say and /roll are answered here."""

from engine import actions as act
from engine import orders as gm
from tgbot.features.talk.logic import read_roll
from tgbot.handlers.commands import ChatCommand, command
from tgbot.tables.committer import Typed
from tgbot.telegram import text
from tgbot.ui import routes


@command("say", follows_daily=True)
def on_say(call: ChatCommand) -> None:
    """A GM with no hero speaks as the narrator."""
    user, typed = call.user, text.tidy(call.args)
    if user is None:
        call.say("message.anonymous_words")
        return
    view = user.view()
    narrates = view.is_gm and view.own_hero is None
    if not (narrates or view.own_hero):
        call.refuse("no_hero")
    elif call.message.photo:
        call.say("message.only_text")
    elif not typed:
        call.open_screen("speak", routes.GmNarrate() if narrates else routes.Speak())
    elif not user.may_post():
        call.say("message.too_many_posts")
    elif call.allow_extra():
        call.attempt((gm.Narrate if narrates else act.Say)(view.next_text_id), Typed(typed))


@command("roll", follows_daily=True)
def on_roll(call: ChatCommand) -> None:
    typed = call.args.strip()
    if call.user is None:
        call.say("message.anonymous_words")
    elif not typed:
        call.open_screen("dice", routes.Dice())
    elif (roll := read_roll(typed)) is None:
        call.say("message.roll_usage")
    elif call.allow_extra():
        call.attempt(roll)
