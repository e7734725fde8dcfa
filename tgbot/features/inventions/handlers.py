"""These handlers answer /enemy, /item and /scene, keep inventions in a GM's notebook, and bring them into play."""

import msgspec
from aiogram.methods import DeleteMessage
from markupsafe import escape
from msgspec.structs import replace

from engine import orders as gm
from engine.actions import Refused
from engine.content.base import MAX_LABEL
from engine.events import Who
from tgbot.delivery import markup
from tgbot.features.gm.public import hero_of
from tgbot.features.hero.public import save_persona
from tgbot.features.inventions import records
from tgbot.features.inventions.logic import making
from tgbot.features.inventions.logic.heroes import Sheet
from tgbot.features.inventions.logic.invention import Invention, Kind, Noted, without_words
from tgbot.features.inventions.logic.notebook import Notebook
from tgbot.features.inventions.logic.pending_lines import PendingLine
from tgbot.features.inventions.logic.questions import Question
from tgbot.features.inventions.rows import LineRows
from tgbot.features.inventions.screens import adjusting, asking, notebook
from tgbot.features.inventions.screens.buttons import (
    AcceptLine,
    AdjustInvention,
    AnswerQuestion,
    CopyInvention,
    CopyPiece,
    DraftEvening,
    NotebookOperation,
    PlayInvention,
    RemoveInvention,
    StartInvention,
    TypedLine,
)
from tgbot.features.inventions.sending import draft_evening
from tgbot.handlers import answers, membership
from tgbot.handlers.commands import ChatCommand, command
from tgbot.handlers.messages import reply, sizes_of
from tgbot.handlers.operations import carry_out
from tgbot.handlers.table_user import OnDone, OnRefused, TableUser
from tgbot.handlers.tap import Tap
from tgbot.handlers.typed import deliver_text
from tgbot.services import Services
from tgbot.tables.committer import Step, Typed
from tgbot.tables.moves import Entry
from tgbot.telegram import text
from tgbot.ui import names, routes, story
from tgbot.ui.elements import Gone, first, lines, nth, paragraphs
from tgbot.ui.records import PersonaPart
from tgbot.ui.routes import Route
from tgbot.ui.unreadable import Unreadable

COMMANDS: dict[str, Kind] = {"enemy": "enemies", "item": "items", "scene": "rooms"}


def notebook_of(user: TableUser) -> Notebook:
    return Notebook(user.services.store, user.id, user.table.language)


def settle(user: TableUser, pending: PendingLine) -> tuple[Route, str]:
    """Notes what a line says, or keeps the line to be asked about. Returns the page to show, and a notice for it."""
    ui, rows = user.ui(), LineRows(user.services.store.db)
    rows.remove(user.id, user.table.id)  # A GM has one pending line at a table.
    try:
        if isinstance(made := asking.read(ui, pending), Invention):
            return _note(user, pending, made)
    except Unreadable as error:
        return asking.origin(pending), error.explained(ui.words.locale)
    except Question:
        pass
    return routes.GmLine(rows.put(user.id, user.table.id, msgspec.json.encode(pending).decode())), ""


def _note(user: TableUser, pending: PendingLine, made: Invention) -> tuple[Route, str]:
    earlier = notebook.entry(user.ui(), pending.entry_id).invention if pending.entry_id else None
    # A line with another name and more besides may be meant as a second piece, so the first one stays.
    as_renamed = earlier and replace(earlier, fields=earlier.fields | {"name": made.name}, picture=made.picture)
    if earlier and as_renamed and (made.name == earlier.name or made.stored() == as_renamed.stored()):
        notebook_of(user).revise(pending.entry_id, made)
        return routes.GmInvention(pending.entry_id, pending.hero), ""
    try:
        return routes.GmInvention(notebook_of(user).add(made).id, pending.hero), ""
    except Unreadable as error:
        return routes.GmNotebook(), error.explained(user.ui().words.locale)


def play(user: TableUser, noted: Noted, hero: int, done: OnDone, refused: OnRefused) -> None:
    """Brings an invention to the table. If it is an item, `hero` gets it."""
    orders: dict[str, gm.AddEnemy | gm.GiveItem | gm.Push] = {
        "enemies": gm.AddEnemy(noted.key),
        "items": gm.GiveItem(hero, noted.key),
        "rooms": gm.Push("room", noted.key),
    }
    (pieces, played), picture = without_words(noted.pieces()), noted.invention.picture
    order = gm.Invent(pieces, orders[noted.invention.kind], user.view().next_text_id if picture else 0)
    user.attempt(order, done, refused, Typed(picture=picture, inventions=played))


def enter_hero(user: TableUser, who: Who, sheet: Sheet) -> str:
    """Applies a typed sheet, and returns the notice. If any of the sheet is refused, the hero stays as they were."""
    kit = [notebook_of(user).add(it) if isinstance(it, Invention) else it for it in sheet.kit or ()]
    keys, refusals = tuple(it if isinstance(it, str) else it.key for it in kit), list[str]()
    whole_kit, added = (None, keys) if sheet.adds_kit or sheet.kit is None else (keys, ())
    # Even a change of name alone is an order, so that there is something to undo.
    order = gm.EnterSheet(who.uid, sheet.stats, sheet.type, sheet.statuses, whole_kit, added)
    pieces, played = without_words({it.key: it.invention for it in kit if isinstance(it, Noted)})
    user.attempt(
        gm.Invent(pieces, order) if played else order, lambda _: None, refusals.append, Typed(inventions=played)
    )
    if refusals:
        return escape(user.refusal(refusals[0]))
    store = user.services.store
    undoable = store.history.last_undo(user.table.id)
    parts: dict[PersonaPart, str | None] = {"name": names.tidy(sheet.name or ""), "biography": sheet.biography}
    for part, value in parts.items():
        if value and undoable:
            store.personas.keep_for_undo(undoable[0], part, (user.table.id, who.uid, who.seat))
            save_persona(user, who, part, value)
    return user.ui().html("invent.entered")


def on_move(services: Services, step: Step) -> None:
    """Undoing a typed sheet brings back the name and the biography, which the engine does not know of."""
    store, table = services.store, step.table
    undone = store.history.last_undo(table.id) if isinstance(step.action, gm.Undo) else None
    if undone and store.personas.undo(table.id, undone[0], step.actor.seat):
        step.afterwards.append(lambda: services.reword(table))


@answers.carry_out.register
def on_typed_line(answer: TypedLine, user: TableUser, *_: object) -> None:
    answers.show(user, *settle(user, answer.pending))


def _go_on(user: TableUser, operation: AnswerQuestion | AcceptLine) -> tuple[Route, str]:
    """Takes an answer about a pending line, or accepts it. Returns the page to show, and a notice for it."""
    pending = records.pending(user.ui(), operation.line_id)
    try:
        made = asking.read(user.ui(), pending)
    except Question as question:
        if isinstance(operation, AnswerQuestion):
            pending = pending.answered(question, nth(question.choices, operation.choice))
        return settle(user, pending)
    if isinstance(made, Invention) or isinstance(operation, AnswerQuestion):
        return settle(user, pending)
    notice = enter_hero(user, hero_of(user.ui(), pending.hero).who, made)
    LineRows(user.services.store.db).remove(user.id, user.table.id)
    return routes.GmSheet(pending.hero), notice


@carry_out.register
def on_tap(operation: NotebookOperation, tap: Tap) -> str | None:
    if tap.panel is None:
        raise Refused("stale")
    if not tap.user.is_gm:
        return tap.user.refusal("not_gm")
    try:
        return _run(tap, operation)
    except Gone:
        return tap.user.refusal("gone")
    except Unreadable as error:
        return text.plain(error.explained(tap.user.ui().words.locale))


def _run(tap: Tap, operation: NotebookOperation) -> str | None:
    user, ui = tap.user, tap.user.ui()
    own = notebook_of(user)
    match operation:
        case StartInvention():
            made = making.blank(nth(routes.INVENTION_KINDS, operation.kind), notebook.sources(ui))
            tap.redraw_panel(routes.GmAdjust(own.add(made).id))
        case CopyPiece():
            tap.redraw_panel(routes.GmInvention(own.add(_copy_of(user, operation)).id), ui.html("invent.copied"))
        case CopyInvention():
            source = notebook.entry(ui, operation.entry_id).invention
            name = text.clip(ui.plain("invent.copy_name", name=source.name), MAX_LABEL)
            copy = own.add(replace(source, fields=source.fields | {"name": name}))
            tap.redraw_panel(routes.GmInvention(copy.id), ui.html("invent.copied"))
        case AdjustInvention(entry_id, field, value, place):
            made = making.adjusted(notebook.entry(ui, entry_id).invention, field, value, place, notebook.sources(ui))
            own.revise(entry_id, made)
            features = routes.GmFeatures(entry_id, value // adjusting.FEATURES_ON_PAGE)
            tap.redraw_panel(features if field in ("features", "without") else routes.GmAdjust(entry_id))
        case RemoveInvention():
            own.remove(operation.entry_id)
            tap.redraw_panel(routes.GmNotebook())
        case PlayInvention():
            return _play_from_console(tap, operation)
        case AnswerQuestion() | AcceptLine():
            tap.redraw_panel(*_go_on(user, operation))
        case DraftEvening():
            draft_evening(user)
    return None


def _copy_of(user: TableUser, operation: CopyPiece) -> Invention:
    sources, kind = notebook.sources(user.ui()), nth(routes.INVENTION_KINDS, operation.kind)
    piece = first(it for key, it in sources.in_play(kind).items() if notebook.piece_checksum(key) == operation.checksum)
    if (copy := sources.copy(kind, piece)) is None:
        raise Unreadable("of_a_story", words=user.ui().words.say(piece.name))
    return copy


def _play_from_console(tap: Tap, operation: PlayInvention) -> str | None:
    user, refusals = tap.user, list[str]()
    noted = notebook.entry(user.ui(), operation.entry_id)
    if (operation.revision, operation.stamp) != (noted.revision % notebook.REVISIONS, user.view().stamp(gm.Continue())):
        # After a double tap the panel shows the console already, and must stay as it is.
        if not tap.is_second:
            tap.redraw_panel(routes.GmInvention(noted.id))
        return user.ui().plain("toast.look_again")

    def show_console(entries: list[Entry]) -> None:
        tap.redraw_panel(routes.Console(), story.told(user.ui(), entries))

    play(user, noted, operation.hero, show_console, refusals.append)
    return user.refusal(refusals[0]) if refusals else None


def erase_user(services: Services, user_id: int) -> None:
    LineRows(services.store.db).erase(user_id)
    services.store.inventions.erase_words(user_id)


def _read(user: TableUser, call: ChatCommand, hero: int = 0) -> tuple[Route, str]:
    typed, sizes = text.tidy(call.args), sizes_of(call.message)
    pending = PendingLine(COMMANDS[call.name], typed, hero=hero, picture=sizes[0].file_id if sizes else "")
    return settle(user, pending) if typed or sizes else (asking.origin(pending), "")


@command(*COMMANDS, where="private")
def in_private(call: ChatCommand) -> None:
    assert call.user is not None
    quoted = call.message.reply_to_message
    table = call.services.registry.mastered_on_screen(call.user.id, quoted.message_id if quoted else None)
    asked, message = call.services.prompts.live(call.user.id, above=call.message.message_id), call.message
    if asked and isinstance(asked.route, routes.EditorPage) and not quoted and message.from_user:
        typed = text.tidy(message.text or message.caption or "")
        deliver_text(call.services, message, message.from_user, typed, call.user.update_id)
    elif table is None:
        call.say("invent.only_gm")
    elif reason := membership.why_not_play(call.services, table, call.user.id):
        call.say(f"refusal.{reason}")
    elif call.allow_extra():
        user = call.user_at(table)
        user.open_private_panel(*_read(user, call))


@command(*COMMANDS, where="group")
def in_group(call: ChatCommand) -> None:
    user, kind = call.user, COMMANDS[call.name]
    if user is None or not user.is_gm:
        call.say("refusal.not_gm" if user else "message.anonymous_words")
        return
    hero = call.hero_replied_to() if kind == "items" else None
    route, notice = _read(user, call, hero.uid if hero else 0)
    if isinstance(route, routes.GmInvent):
        # The line stays in the chat, to be corrected.
        said = paragraphs(lines(notice, notebook.example(call.ui(), kind)), call.ui().html("invent.in_private"))
        reply(call.services, call.message, said, _console_button(call, route))
        return
    user.open_private_panel(route, notice)
    if notice:
        reply(call.services, call.message, notice)
    elif hero:
        call.say("invent.previewed", _console_button(call, route))
    else:
        call.services.tasks.spawn(_hide(call, route))


def _console_button(call: ChatCommand, route: Route) -> str:
    return markup.panel_button(call.ui().plain("button.console"), route, call.table.id)


async def _hide(call: ChatCommand, route: Route) -> None:
    """Deletes the GM's line, which is on the console by now. That takes an admin's rights, which the bot may lack."""
    delete = DeleteMessage(chat_id=call.message.chat.id, message_id=call.message.message_id)
    deleted = await call.services.telegram.try_send(delete, None)
    call.say("invent.moved" if deleted else "invent.exposed", _console_button(call, route))
