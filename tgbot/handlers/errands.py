"""What buttons and commands do besides playing: pictures, files, the language, uploads, deleting one's data."""

import asyncio

from aiogram.methods import SendDocument, SendMessage, SendPhoto
from aiogram.types import BufferedInputFile, CallbackQuery, EphemeralMessageParameters, Message

import scenarios
from engine import actions as act
from engine.phases import Phase
from locales import languages
from tgbot.delivery.panels import Spot
from tgbot.handlers import privacy
from tgbot.handlers.visit import Visit, thread_of, title_of
from tgbot.map import draw_aside
from tgbot.screens import chronicle, roster, text
from tgbot.screens.parts import Button, Screen, grid, lines
from tgbot.services import Services
from tgbot.tables.registry import DamagedTableError
from tgbot.tables.table import Table

MOST_TABLES = 30


def run(visit: Visit, errand: str, chat_id: int, spot: Spot | None, query_id: str) -> str | None:
    """Returns the toast. `chat_id` is where the button was."""
    name, _, argument = errand.partition("-")
    number = int(argument) if argument.isdecimal() and len(argument) < 13 else None
    services, table, look = visit.services, visit.table, visit.look()
    private = chat_id == visit.user_id
    if not services.pacer.allows(chat_id, visit.user_id):
        return look.plain("toast.slow_down")
    match name:
        case "map" | "chronicle":
            hidden = None if private or services.classic or name != "map" else (visit.user_id, query_id)
            sent = send_record(services, table, name, chat_id, up_to=number, only_for=hidden)
            return look.plain("toast.sending" if sent else "toast.no_trip")
        case "language" if argument in languages():
            return _set_language(visit, argument, spot)
        case "template" if private:
            file = BufferedInputFile(scenarios.template(table.language).encode(), "scenario.yaml")
            document = SendDocument(chat_id=chat_id, document=file, caption=look.html("uploads.template"))
            services.tasks.latest(("template", chat_id), lambda: services.wire.send(document, chat_id))
            return None
        case "try" if private and number:
            return _play_upload(visit, number)
        case "unload" if private and number:
            services.library.remove_uploads(visit.user_id, number)
            _show(visit, spot, "uploads")
            return look.plain("toast.removed")
        case "tables" if private:
            list_tables(services, table, visit.user_id)
            return None
        case "forget" if private:
            farewell = SendMessage(chat_id=chat_id, text=look.html("message.forgotten"))
            privacy.forget(services, visit.user_id)
            services.tasks.spawn(services.wire.send(farewell, chat_id))
            return None
    return visit.refusal("stale")


def _show(visit: Visit, spot: Spot | None, route: str) -> None:
    """In the panel that was tapped, or else on a solo player's card."""
    if spot and (spot.ephemeral or spot.chat_id > 0):
        visit.services.panels.redraw(spot, visit.table, visit.seat, route)
    visit.services.cards.wake(visit.table)


def _set_language(visit: Visit, language: str, spot: Spot | None) -> str | None:
    state = visit.table.state
    if state.phase != Phase.LOBBY and visit.table.is_group and visit.seat not in (*state.seats, state.master.seat):
        return visit.refusal("not_seated")
    visit.services.registry.set_language(visit.table, language)
    _show(visit, spot, "settings")
    return None


def _play_upload(visit: Visit, upload_id: int) -> str:
    table, look = visit.table, visit.look()
    upload = next((u for u in visit.services.store.contents.uploads(visit.user_id) if u.id == upload_id), None)
    if upload is None or (table.is_group and visit.seat != table.state.master.seat):
        return visit.refusal("not_gm" if upload else "gone")
    if not visit.services.library.fits(upload.hash):
        return look.plain("uploads.outdated")
    if table.state.expedition:
        return look.plain("toast.upload_later")
    steps = [act.Join(), act.ChooseScenario(upload.scenario), act.Depart()]
    for step in steps[1:2] if table.is_group else steps:
        if visit.can(step):
            visit.act(step)
    if not table.is_group:
        visit.services.cards.bring_back(table)
    return text.plain(look.html("hub.next", scenario=upload.scenario))


def list_tables(services: Services, here: Table, user_id: int) -> None:
    """`here` lends only its language."""
    look, tables = services.panels.look(here, 0), services.registry.mastered_by(user_id)[-MOST_TABLES:]
    buttons = (Button(look.plain("button.console_of", title=t.title), route="gm", table_id=t.id) for t in tables)
    screen = Screen(look.html("console.tables", count=len(tables)), grid(buttons))
    services.panels.open_private(user_id, services.panels.render(look, screen, ""))


def send_record(
    services: Services,
    table: Table,
    what: str,
    chat_id: int,
    *,
    up_to: int | None = None,
    only_for: tuple[int, str] | None = None,
) -> bool:
    """The map or the chronicle; False if there is no expedition to show. `only_for` is a user and their tap."""
    look = services.cards.look(table)
    entries = chronicle.expedition_entries(look, up_to)
    chart = chronicle.chart(look, entries) if entries else None
    if chart is None:
        return False
    thread = (table.thread_id or None) if chat_id == table.chat_id else None
    book = chronicle.Chronicle(look, entries, chart) if what == "chronicle" else None
    caption = lines(look.html("map.caption"), roster.status(look) if look.state.expedition else None)

    async def deliver() -> None:
        picture = await draw_aside(chart)
        if book:
            file = BufferedInputFile(
                await asyncio.to_thread(book.render, picture), f"{look.plain('message.chronicle_file')}.html"
            )
            about = look.html("message.chronicle", title=chart.title)
            await services.wire.send(
                SendDocument(chat_id=chat_id, message_thread_id=thread, document=file, caption=about), chat_id
            )
        else:
            photo = SendPhoto(
                chat_id=chat_id, message_thread_id=thread, photo=BufferedInputFile(picture, "map.png"), caption=caption
            )
            if only_for:
                hidden = EphemeralMessageParameters(receiver_user_id=only_for[0], callback_query_id=only_for[1])
                if await services.wire.send(
                    photo.model_copy(update={"ephemeral_message_parameters": hidden}), (chat_id, only_for[0])
                ):
                    return
            await services.wire.send(photo, chat_id)
        if not table.is_group:
            services.cards.bring_back(table)

    services.tasks.latest((what, table.id, chat_id, only_for and only_for[0]), deliver)
    return True


def sit_down(services: Services, table: Table, visit: Visit | None, *, may_repost: bool) -> None:
    """What /play does once the table is found: in a group's lobby its caller takes a seat, and the card comes back."""
    services.registry.set_reach(table, "open")
    if visit and table.is_group and table.state.phase == Phase.LOBBY:
        if visit.seat != table.state.master.seat and visit.can(act.Join()):
            visit.act(act.Join())
    elif visit:
        visit.show_presence()
    if may_repost or table.feed.message_id is None:
        services.cards.bring_back(table)


def without_a_table(services: Services, query: CallbackQuery, errand: str, update_id: int) -> str | None:
    """The greeting's button, and the one that replaces a damaged table. Returns a toast's key if it fails."""
    message = query.message
    if errand not in ("play", "fresh") or message is None:
        return "refusal.stale"
    chat_id = message.chat.id
    thread, title = (thread_of(message), title_of(message)) if isinstance(message, Message) else (0, "")
    try:
        table = services.registry.open(chat_id, thread, title)
    except DamagedTableError as damaged:
        if errand != "fresh":
            raise
        services.registry.set_aside(damaged.table_id)
        table = services.registry.open(chat_id, thread, title)
    visit = Visit(services, table, query.from_user, update_id)
    sit_down(services, table, visit, may_repost=visit.may_fidget())
    services.tasks.spawn(services.wire.answer(query.id))
    return None
