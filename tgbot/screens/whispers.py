"""A private note as its reader gets it, and the player's answer to a whisper."""

from engine import actions as act
from engine import events as ev
from engine import orders as gm
from tgbot.screens import operations, routes
from tgbot.screens.context import Context
from tgbot.screens.elements import Screen, require
from tgbot.screens.registry import Answer, Submit, prompt, screen


def answer_route(ui: Context, text_id: int) -> routes.Route | None:
    """The prompt whose text goes to this note's author alone."""
    move = ui.records.move(text_id)
    if move is None or move.kind not in (act.Confide, gm.Whisper):
        return None
    return routes.GmWhisper(move.seat) if move.kind is act.Confide else routes.AnswerWhisper(move.seat)


def note(ui: Context, text_id: int) -> Screen:
    """The GM's whisper, a player's answer to one, or the news that this action killed the reader's guest."""
    move, text = require(ui.records.move(text_id)), ui.words.free_text(text_id)
    if died := next((it for it in move.events if isinstance(it, ev.Died) and it.who.seat == ui.view.seat), None):
        key = "persona.guest_lives" if ui.records.is_undone(text_id) else "persona.guest_died"
        return Screen(ui.html(key, who=died.who, title=ui.chat.title))
    html = ui.html(
        "message.confided" if move.kind is act.Confide else "message.whisper",
        title=ui.chat.title,
        text=text,
        seat=move.seat,
    )
    return Screen(html, [[ui.button("answer", operations.AnswerNote(text_id))]], asks=answer_route(ui, text_id))


@screen(routes.AnswerWhisper)
def answer_whisper(ui: Context, route: routes.AnswerWhisper) -> Screen:
    require(ui.view.seated and ui.view.gm_seat == route.gm_seat)
    return Screen(ui.html("menu.answer_whisper", seat=route.gm_seat), [[ui.button("close", routes.More())]])


@prompt(routes.AnswerWhisper)
def send_answer(ui: Context, route: routes.AnswerWhisper, text: str) -> Answer:
    return Submit(act.Confide(ui.view.next_text_id), route, ui.html("message.answer_sent"))
