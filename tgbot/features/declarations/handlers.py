"""/do, plain text in a solo game, and a reply to the bot in a group are taken as a declaration here."""

from engine import actions as act
from engine.actions import Refused
from tgbot.features.declarations import logic, screens
from tgbot.handlers.commands import PLAIN_WORDS, ChatCommand, command
from tgbot.handlers.operations import carry_out
from tgbot.handlers.tap import Tap
from tgbot.tables.committer import Typed
from tgbot.telegram import text
from tgbot.ui import routes


@command("do", follows_daily=True)
def on_do(call: ChatCommand) -> None:
    view, words = call.table.view(), text.tidy(call.args)
    if call.user is None:
        call.say("message.anonymous_words")
    elif not words:
        call.say("message.do_usage")
    elif view.gm_seat is None or logic.discovery(call.user.view(), words):
        _offer(call, words)
    elif not call.user.may_post():
        call.say("message.too_many_posts")
    elif call.allow_extra():
        call.attempt(act.Request(view.next_text_id), Typed(words))


@command(PLAIN_WORDS, table="any", follows_daily=True)
def on_plain_words(call: ChatCommand) -> None:
    """In a group most replies are only talk, so they get an answer only where a move could come of them."""
    if call.user is None:
        return
    view, words = call.user.view(), text.tidy(call.args)
    could_move = view.own_hero and not view.is_gm and (view.gm_seat or screens.ideas(call.ui()))
    scene = call.ui().words.text(f"{view.trip.scene.path}.text") if view.trip and view.trip.scene else ""
    if not call.table.is_group or (view.seated and view.trip and could_move and logic.may_be_a_move(words, scene)):
        _offer(call, words)


def _offer(call: ChatCommand, words: str) -> None:
    """Keeps the words, and shows the buttons that would make them a move. Nothing happens until one is pressed."""
    assert call.user is not None
    seat, view = call.user.seat, call.user.view()

    def show(_: object) -> None:
        if call.table.is_group:
            call.show_to_all(routes.OwnWay(), seat)
        else:
            call.services.cards.repost(call.table, routes.OwnWay())

    if found := logic.discovery(view, words):
        call.attempt(found, Typed(words))
    elif view.gm_seat or screens.ideas(call.ui()) or view.may_guess:
        call.attempt(act.Describe(view.next_text_id), Typed(words), show)
    else:
        call.say("own_way.not_now", view=view)
        if not call.table.is_group:
            call.services.cards.repost(call.table)


@carry_out.register
def on_send_words(operation: screens.SendWords, tap: Tap) -> str:
    if operation.text_id != tap.user.view().own_words:
        raise Refused("not_your_words")
    tap.user.act(act.Request(operation.text_id))
    if tap.panel and tap.panel.is_public:
        tap.delete_panel()
    return tap.user.ui().plain("message.told")
