"""These screens show a whisper or its answer as a private note, and let a player answer the GM."""

from engine import actions as act
from engine import orders as gm
from tgbot.tables.moves import Move
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Screen, require
from tgbot.ui.operations import Operation
from tgbot.ui.registry import Answer, Submit, note, prompt, screen


class AnswerNote(Operation, frozen=True, tag="answer"):
    """This operation opens the prompt in a new message, so that the note itself stays."""

    text_id: int
    works_in = "private"


def answer_route(ui: Context, text_id: int) -> routes.Route | None:
    """Returns the prompt whose text goes to this note's author alone, or None if there is no such note."""
    move = ui.records.move(text_id)
    if move is None or move.kind not in (act.Confide, gm.Whisper):
        return None
    return routes.GmWhisper(move.seat) if move.kind is act.Confide else routes.AnswerWhisper(move.seat)


@note
def whisper(ui: Context, move: Move) -> Screen | None:
    """Draws the GM's whisper, or a player's answer to one."""
    if move.kind not in (act.Confide, gm.Whisper):
        return None
    ui.words.keeps_links = True
    key = "message.confided" if move.kind is act.Confide else "message.whisper"
    html = ui.html(key, title=ui.chat.title, text=ui.words.free_text(move.seq), seat=move.seat)
    return Screen(html, [[ui.button("answer", AnswerNote(move.seq))]], asks=answer_route(ui, move.seq))


@screen(routes.AnswerWhisper)
def answer_whisper(ui: Context, route: routes.AnswerWhisper) -> Screen:
    require(ui.view.seated and ui.view.gm_seat == route.gm_seat)
    return Screen(ui.html("menu.answer_whisper", seat=route.gm_seat), [[ui.button("close", routes.More())]])


@prompt(routes.AnswerWhisper)
def send_answer(ui: Context, route: routes.AnswerWhisper, text: str) -> Answer:
    return Submit(act.Confide(ui.view.next_text_id), route, ui.html("message.answer_sent"))
