"""This screen shows a line that is not settled yet: a question about it, or what it would change on a hero's sheet."""

from tgbot.features.gm.public import hero_of, reminder
from tgbot.features.inventions import records
from tgbot.features.inventions.logic import pending_lines
from tgbot.features.inventions.logic.heroes import Sheet
from tgbot.features.inventions.logic.invention import Invention, Noted, with_words
from tgbot.features.inventions.logic.pending_lines import PendingLine
from tgbot.features.inventions.logic.questions import Question
from tgbot.features.inventions.screens import notebook, sheet_editor
from tgbot.features.inventions.screens.buttons import AcceptLine, AnswerQuestion, TypedLine
from tgbot.telegram import text
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Screen, grid, paragraphs
from tgbot.ui.registry import POST_LIMIT, Answer, prompt, screen
from tgbot.ui.routes import Route
from tgbot.ui.unreadable import Unreadable

_QUOTED_LIMIT = 200
_LINE_LIMIT = 3000
_SHOWN_LIMIT = 30


def read(ui: Context, pending: PendingLine) -> Invention | Sheet:
    """Raises `Question` or `Unreadable`."""
    if pending.kind is None:
        return sheet_editor.read(ui, pending)
    earlier = notebook.entry(ui, pending.entry_id).invention if pending.entry_id else None
    return pending_lines.read(pending.kind, pending, notebook.sources(ui), earlier)


def origin(pending: PendingLine) -> Route:
    """Returns the page that takes such a line."""
    if pending.kind is None:
        return routes.GmSheet(pending.hero)
    if pending.entry_id:
        return routes.GmInvention(pending.entry_id, pending.hero)
    return routes.GmInvent(routes.INVENTION_KINDS.index(pending.kind))


def _changes(ui: Context, pending: PendingLine, sheet: Sheet) -> str:
    hero, kit, invented = hero_of(ui, pending.hero), list[str](), list[str]()
    for entry in sheet.kit or ():
        own = Noted(0, 0, entry) if isinstance(entry, Invention) else entry
        said = (
            ui.words.item(own) if isinstance(own, str) else ui.with_pieces(with_words(own.pieces())).words.item(own.key)
        )
        kit.append(said)
        invented += [entry.name] if isinstance(entry, Invention) and entry.name not in invented else []
    return ui.html("invent.changes", hero=hero, now=sheet_editor.stats(hero), sheet=sheet, kit=kit, invented=invented)


@screen(routes.GmLine)
def waiting(ui: Context, route: routes.GmLine) -> Screen:
    pending = records.pending(ui, route.line_id)
    retype = ui.html("invent.retype", line=text.clip(pending.line, _LINE_LIMIT))
    try:
        made = read(ui, pending)
    except Question as question:
        asked = ui.html(f"invent.question.{question.cause}", words=text.clip(question.span.words, _QUOTED_LIMIT))
        answers = (
            ui.button(f"answer_{it.label}", AnswerQuestion(route.line_id, n), shown=text.clip(it.shown, _SHOWN_LIMIT))
            for n, it in enumerate(question.choices)
        )
        about, rows = paragraphs(asked, retype), grid(answers)
    except Unreadable as error:
        about, rows = paragraphs(error.explained(ui.words.locale), retype), []
    else:
        about = _changes(ui, pending, made) if isinstance(made, Sheet) else retype
        rows = [[ui.button("accept_line", AcceptLine(route.line_id), "primary")]]
    return Screen(paragraphs(about, reminder(ui)), [*rows, [ui.button("retype", origin(pending))]])


@prompt(routes.GmLine, limit=POST_LIMIT)
def read_again(ui: Context, route: routes.GmLine, typed: str) -> Answer:
    pending = records.pending(ui, route.line_id)
    return TypedLine(PendingLine(pending.kind, typed, pending.entry_id, pending.hero, pending.picture))
