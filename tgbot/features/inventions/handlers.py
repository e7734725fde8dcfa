"""These handlers answer /enemy, /item and /scene, keep a GM's inventions on the shelf, and bring them to the table."""

from aiogram.methods import DeleteMessage
from markupsafe import escape
from msgspec.structs import replace

from engine import orders as gm
from engine.actions import Refused
from engine.content.base import MAX_LABEL
from tgbot.delivery import markup
from tgbot.features.hero.public import save_persona
from tgbot.features.inventions.logic import making
from tgbot.features.inventions.logic.invention import Invention, Kind, Shelved, without_words
from tgbot.features.inventions.records import Shelf
from tgbot.features.inventions.rows import ShelfRows
from tgbot.features.inventions.screens import adjusting, shelf
from tgbot.features.inventions.screens.buttons import (
    AdjustInvention,
    CopyInvention,
    CopyPiece,
    EnterHero,
    ExportExpedition,
    PlayInvention,
    RemoveInvention,
    ShelfOperation,
    Shelve,
    StartInvention,
)
from tgbot.features.inventions.sending import send_scenario
from tgbot.handlers import answers
from tgbot.handlers.commands import ChatCommand, command
from tgbot.handlers.messages import reply, sizes_of
from tgbot.handlers.operations import carry_out
from tgbot.handlers.table_user import OnDone, OnRefused, TableUser
from tgbot.handlers.tap import Tap
from tgbot.services import Services
from tgbot.tables.committer import Typed
from tgbot.tables.moves import Entry
from tgbot.telegram import text
from tgbot.ui import names, registry, routes, story
from tgbot.ui.elements import Gone, first, lines, nth, paragraphs
from tgbot.ui.routes import Route
from tgbot.ui.unreadable import Unreadable

COMMANDS: dict[str, Kind] = {"enemy": "enemies", "item": "items", "scene": "rooms"}


def shelf_of(user: TableUser) -> Shelf:
    return Shelf(user.services.store, user.id)


def shelve(user: TableUser, answer: Shelve) -> tuple[Route, str]:
    """Returns the page to show next, and a notice for it."""
    if answer.replaces:
        shelf_of(user).revise(answer.replaces, answer.invention)
        return routes.GmInvention(answer.replaces), ""
    try:
        return routes.GmInvention(shelf_of(user).add(answer.invention).id), ""
    except Unreadable as error:
        return routes.GmShelf(), error.explained(user.ui().words.locale)


def play(user: TableUser, shelved: Shelved, hero: int, done: OnDone, refused: OnRefused) -> None:
    """Brings an invention to the table. If it is an item, `hero` gets it."""
    orders: dict[str, gm.AddEnemy | gm.GiveItem | gm.Push] = {
        "enemies": gm.AddEnemy(shelved.key),
        "items": gm.GiveItem(hero, shelved.key),
        "rooms": gm.Push("room", shelved.key),
    }
    (pieces, played), picture = without_words(shelved.pieces()), shelved.invention.picture
    order = gm.Invent(pieces, orders[shelved.invention.kind], user.view().next_text_id if picture else 0)
    user.attempt(order, done, refused, Typed(picture=picture, inventions=played))


def enter_hero(user: TableUser, answer: EnterHero) -> str:
    """Applies a typed sheet, and returns the notice. If any of the sheet is refused, the hero stays as they were."""
    sheet, who = answer.sheet, answer.who
    try:
        kit = [shelf_of(user).add(it) if isinstance(it, Invention) else it for it in sheet.kit or ()]
    except Unreadable as error:
        return error.explained(user.ui().words.locale)
    keys = None if sheet.kit is None else tuple(it if isinstance(it, str) else it.key for it in kit)
    order, refusals = gm.EnterSheet(who.uid, sheet.stats, sheet.type, sheet.statuses, keys), list[str]()
    pieces, played = without_words({it.key: it.invention for it in kit if isinstance(it, Shelved)})
    if order != gm.EnterSheet(who.uid):
        user.attempt(
            gm.Invent(pieces, order) if played else order, lambda _: None, refusals.append, Typed(inventions=played)
        )
    if refusals:
        return escape(user.refusal(refusals[0]))
    if sheet.name:
        save_persona(user, who, "name", names.tidy(sheet.name))
    if sheet.biography:
        save_persona(user, who, "biography", sheet.biography)
    invented = list(dict.fromkeys(it.name for it in sheet.kit or () if isinstance(it, Invention)))
    return user.ui().html("invent.entered", name=sheet.name, biography=bool(sheet.biography), invented=invented)


@answers.carry_out.register
def on_typed_invention(answer: Shelve, user: TableUser, *_: object) -> None:
    answers.show(user, *shelve(user, answer))


@answers.carry_out.register
def on_typed_hero(answer: EnterHero, user: TableUser, route: Route, _: str) -> None:
    answers.show(user, route, enter_hero(user, answer))


@carry_out.register
def on_tap(operation: ShelfOperation, tap: Tap) -> str | None:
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


def _run(tap: Tap, operation: ShelfOperation) -> str | None:
    user, ui = tap.user, tap.user.ui()
    own = shelf_of(user)
    match operation:
        case StartInvention():
            made = making.blank(nth(routes.INVENTION_KINDS, operation.kind), shelf.sources(ui))
            tap.redraw_panel(routes.GmAdjust(own.add(made).id))
        case CopyPiece():
            tap.redraw_panel(routes.GmInvention(own.add(_copy_of(user, operation)).id), ui.html("invent.copied"))
        case CopyInvention():
            source = shelf.entry(ui, operation.entry_id).invention
            name = text.clip(ui.plain("invent.copy_name", name=source.name), MAX_LABEL)
            copy = own.add(replace(source, fields=source.fields | {"name": name}))
            tap.redraw_panel(routes.GmInvention(copy.id), ui.html("invent.copied"))
        case AdjustInvention(entry_id, field, value, place):
            made = making.adjusted(shelf.entry(ui, entry_id).invention, field, value, place, shelf.sources(ui))
            own.revise(entry_id, made)
            features = routes.GmFeatures(entry_id, value // adjusting.FEATURES_ON_PAGE)
            tap.redraw_panel(features if field in ("features", "without") else routes.GmAdjust(entry_id))
        case RemoveInvention():
            own.remove(operation.entry_id)
            tap.redraw_panel(routes.GmShelf())
        case PlayInvention():
            return _play_from_console(tap, operation)
        case ExportExpedition():
            send_scenario(tap.services, tap.table, user.seat, user.id)
            return ui.plain("toast.sending")
    return None


def _copy_of(user: TableUser, operation: CopyPiece) -> Invention:
    sources, kind = shelf.sources(user.ui()), nth(routes.INVENTION_KINDS, operation.kind)
    piece = first(it for key, it in sources.in_play(kind).items() if shelf.piece_checksum(key) == operation.checksum)
    if (copy := sources.copy(kind, piece)) is None:
        raise Unreadable("of_a_story", words=user.ui().words.say(piece.name))
    return copy


def _play_from_console(tap: Tap, operation: PlayInvention) -> str | None:
    user, refusals = tap.user, list[str]()
    shelved = shelf.entry(user.ui(), operation.entry_id)
    if (operation.revision, operation.stamp) != (shelved.revision, user.view().stamp(gm.Continue())):
        # After a double tap the panel shows the console already, and must stay as it is.
        if not tap.is_second:
            tap.redraw_panel(routes.GmInvention(shelved.id))
        return user.ui().plain("toast.look_again")

    def show_console(entries: list[Entry]) -> None:
        tap.redraw_panel(routes.Console(), story.told(user.ui(), entries))

    play(user, shelved, operation.hero, show_console, refusals.append)
    return user.refusal(refusals[0]) if refusals else None


def erase_user(services: Services, user_id: int) -> None:
    ShelfRows(services.store.db).erase(user_id)
    services.store.inventions.erase_words(user_id)


def _read(user: TableUser, call: ChatCommand) -> Shelve | registry.GoTo:
    route = routes.GmInvent(routes.INVENTION_KINDS.index(COMMANDS[call.name]))
    typed, sizes = text.tidy(call.args), sizes_of(call.message)
    if not (typed or sizes):
        return registry.GoTo(route)
    return shelf.new_invention(user.ui(), route, typed, sizes[0].file_id if sizes else "")


@command(*COMMANDS, where="private")
def in_private(call: ChatCommand) -> None:
    assert call.user is not None
    quoted = call.message.reply_to_message
    table = call.services.registry.mastered_on_screen(call.user.id, quoted.message_id if quoted else None)
    if table is None or not call.membership.is_in_chat(table, call.user.id):
        call.say("invent.only_gm")
    elif call.allow_extra():
        user = call.user_at(table)
        answer = _read(user, call)
        route, notice = shelve(user, answer) if isinstance(answer, Shelve) else (answer.route, answer.notice)
        user.open_private_panel(route, notice)


@command(*COMMANDS, where="group")
def in_group(call: ChatCommand) -> None:
    user, kind = call.user, COMMANDS[call.name]
    if user is None or not user.is_gm:
        call.say("refusal.not_gm" if user else "message.anonymous_words")
        return
    answer = _read(user, call)
    if isinstance(answer, registry.GoTo):
        # The line stays in the chat, to be corrected.
        said = paragraphs(lines(answer.notice, shelf.example(call.ui(), kind)), call.ui().html("invent.in_private"))
        reply(call.services, call.message, said, _console_button(call, answer.route))
        return
    route, notice = shelve(user, answer)
    hero = call.hero_replied_to()
    if hero and kind == "items" and isinstance(route, routes.GmInvention):
        if call.allow_extra():
            play(user, shelf.entry(call.ui(), route.entry_id), hero.uid, lambda _: None, call.refuse)
        return
    user.open_private_panel(route, notice)
    if notice:
        reply(call.services, call.message, notice)
    else:
        call.services.tasks.spawn(_hide(call, route))


def _console_button(call: ChatCommand, route: Route) -> str:
    return markup.panel_button(call.ui().plain("button.console"), route, call.table.id)


async def _hide(call: ChatCommand, route: Route) -> None:
    """Deletes the GM's line, which is on the shelf by now. That takes an admin's rights, which the bot may not have."""
    delete = DeleteMessage(chat_id=call.message.chat.id, message_id=call.message.message_id)
    deleted = await call.services.telegram.try_send(delete, None)
    call.say("invent.moved" if deleted else "invent.exposed", _console_button(call, route))
