"""A player can have "your move" sent in private. These screens are that note, and its switch."""

from itertools import takewhile

from engine import actions as act
from engine import events as ev
from tgbot.tables.moves import Move
from tgbot.telegram import text
from tgbot.ui import routes, story
from tgbot.ui.context import Context
from tgbot.ui.elements import Link, Screen, first, lines, paragraphs
from tgbot.ui.registry import note, screen

RECAP_MOVES, RECAP_SIZE, RECAP_ENTITIES = 40, 3000, 70


@screen(routes.PrivateCalls)
def switch(ui: Context, _: routes.PrivateCalls) -> Screen:
    action = first(ui.view.may(act.SetPrivateCalls))
    rows = [[ui.button("set_private_calls", action, on=action.on)], ui.back(routes.Settings())]
    return Screen(ui.html("menu.private_calls", on=not action.on, pace=ui.view.pace), rows)


@note
def your_move(ui: Context, move: Move) -> Screen | None:
    """Draws nothing if the player has moved since."""
    view = ui.view
    if move.seq < view.decision or view.seat not in view.waiting_for or not _is_call(move):
        return None
    rows = [[ui.button("to_card", Link(ui.card_link))]] if ui.card_link else []
    rows.append([ui.button("about_calls", routes.PrivateCalls())])
    return Screen(paragraphs(ui.html("message.your_move", title=ui.chat.title), _recap(ui)), rows)


def _is_call(move: Move) -> bool:
    return any(isinstance(event, ev.Called) for event in move.events)


def _recap(ui: Context) -> str:
    """Tells what has happened since the viewer's last pick. If that is too much, it keeps the end."""
    recent = ui.records.moves_since(ui.view.serial - RECAP_MOVES)
    missed = takewhile(lambda it: it.seat != ui.view.seat or not issubclass(it.kind, act.Pick), reversed(recent))
    entries = (entry for move in missed for entry in reversed(move.entries()) if not isinstance(entry.event, ev.Tip))
    said = ""
    for entry in entries:
        longer = lines(story.line(ui, entry), said)
        if text.size(longer) > RECAP_SIZE or text.entities(longer) > RECAP_ENTITIES:
            return lines("…", said)
        said = longer
        if entry.event == ev.SceneOpened("intro", "name"):
            break
    return said
