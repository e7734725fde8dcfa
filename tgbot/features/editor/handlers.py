"""These handlers answer /adventure, write each message into the draft, and carry out the editor's buttons."""

from engine.actions import Refused
from engine.content.base import MAX_LABEL, Text
from scenarios.guessing import fold
from tgbot.delivery import panels
from tgbot.features.adventures import public as adventures
from tgbot.features.adventures.public import Place
from tgbot.features.editor import records
from tgbot.features.editor.logic import chapter as chapters
from tgbot.features.editor.logic import writing
from tgbot.features.editor.records import Opened
from tgbot.features.editor.screens import pages
from tgbot.features.editor.screens.buttons import REVISIONS, Change, Named, Written
from tgbot.features.inventions.public import spans
from tgbot.handlers import answers
from tgbot.handlers.commands import ChatCommand, command
from tgbot.handlers.operations import carry_out
from tgbot.handlers.table_user import TableUser
from tgbot.handlers.tap import Tap
from tgbot.telegram import text
from tgbot.ui import routes
from tgbot.ui.elements import Gone, Screen, lines, paragraphs
from tgbot.ui.routes import Route
from tgbot.ui.unreadable import Unreadable

DOUBTS_SHOWN = 3
_DOUBT_LIMIT = 60


@command("adventure", table="any")
def on_adventure(call: ChatCommand) -> None:
    if call.table.is_group or call.user is None:
        call.open_screen("new_adventure", routes.NewAdventure())
    elif call.allow_extra():
        _open(call.user, text.tidy(call.args))


@answers.carry_out.register
def on_name(answer: Named, user: TableUser, *_: object) -> None:
    _open(user, answer.name)


def _open(user: TableUser, typed: str) -> None:
    """Opens the user's draft of this name, and starts one if there is none."""
    ui, name = user.ui(), spans.clean_name(adventures.printable(typed))
    own = adventures.own(ui)
    try:
        if len(name) > MAX_LABEL:
            raise Unreadable("too_long", field="name", limit=MAX_LABEL)
        found = next((it.id for it in own if fold(name) in map(fold, it.name.values())), None)
        if name and found is None:
            # A file is matched to its draft by this id, so it must differ from those of the author's other drafts.
            key = f"adventure-{max((it.revision for it in own), default=0) + 1}"
            found = adventures.drafts(ui).create([chapters.blank(key, name, ui.words.locale)])
        user.open_private_panel(routes.Editor(found) if found else routes.NewAdventure())
    except Unreadable as error:
        user.open_private_panel(routes.NewAdventure(), error.explained(ui.words.locale))


def _save(user: TableUser, at: Opened, written: Place | None) -> None:
    draft = at.draft
    draft.chapters[at.number] = at.chapter.settled()
    adventures.drafts(user.ui()).save(draft.adventure_id, draft.chapters, at.path(written))


@answers.carry_out.register
def on_message(answer: Written, user: TableUser, route: Route, typed: str) -> None:
    ui, page = user.ui(), answer.page
    at = records.opened(ui, page.adventure_id, page.chapter)
    target = at.place(page.checksum) if isinstance(page, routes.DraftPart | routes.Rewrite) else None
    cast, before, asked = (
        records.cast(ui, at.chapter),
        at.draft.chapters[at.number],
        pages.ask(ui, at, at.chapter.awaited),
    )
    try:
        place = writing.write(cast, typed, answer.picture, target, at.last)
        _save(user, at, place)
    except Unreadable as error:
        said = paragraphs(ui.html("editor.not_written"), error.explained(ui.words.locale), None if target else asked)
        back = [[ui.button("outline", routes.Outline(page.adventure_id, page.chapter))]]
        user.services.panels.open_private(user.id, panels.render(user.table, ui, Screen(said, back, route), route))
        return
    old = before.get(place.kind, {}).get(place.key) if place else None
    lost = _lost_buttons(old, at.chapter[place]) if old and place else []
    is_replaced = (
        old and place and not target and not adventures.is_unwritten(old) and old["text"] != at.chapter[place]["text"]
    )
    doubts = [text.clip(it, _DOUBT_LIMIT) for it in dict.fromkeys(cast.doubts)][:DOUBTS_SHOWN]
    notice = lines(
        ui.html("editor.replaced") if is_replaced else None,
        ui.html("editor.lost", labels=lost) if lost else None,
        *(ui.html("editor.doubt", words=it) for it in doubts),
    )
    shown = routes.Editor if place else routes.Outline
    user.open_private_panel(shown(page.adventure_id, page.chapter), notice)


def _lost_buttons(old: adventures.Fields, new: adventures.Fields) -> list[Text]:
    """Returns their labels only if the scene now has fewer, since a renamed one is no loss."""
    had, has = ([it["label"] for it in scene.get("options", {}).values()] for scene in (old, new))
    return [label for label in had if label not in has] if len(has) < len(had) else []


@carry_out.register
def on_change(change: Change, tap: Tap) -> str | None:
    ui, address = tap.user.ui(), (change.adventure_id, change.chapter)
    try:
        at = records.opened(ui, *address)
        if at.draft.revision % REVISIONS != change.revision:
            tap.show(routes.Outline(*address))
            return ui.plain("toast.look_again")
        if change.how == "undo":
            adventures.drafts(ui).undo(at.draft)
            tap.show(routes.Editor(*address))
            return ui.plain("toast.undone")
        _save(tap.user, at, place := _changed(at, at.place(change.checksum), change.how))
    except Gone:
        raise Refused("gone") from None
    except Unreadable as error:
        return text.plain(error.explained(ui.words.locale))
    if change.how == "picture" and place:
        tap.show(routes.DraftPart(*address, change.checksum))
    else:
        tap.show(routes.Editor(*address) if change.how == "ending" else routes.Outline(*address))
    return None


def _changed(at: Opened, place: Place, how: str) -> Place | None:
    chapter = at.chapter
    if how == "ending" and writing.can_end(chapter, place):
        return writing.as_ending(chapter, place)
    if how == "remove":
        chapter.remove(place)
        return None
    if how == "picture":
        chapter[place].pop("image", None)
    elif how in ("up", "down"):
        chapter.move(place, -1 if how == "up" else 1)
    return place
