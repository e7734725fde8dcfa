"""A tap that asks for something besides play: pictures, files, the language, the shelf, deleting one's data."""

from aiogram.methods import SendDocument, SendMessage
from aiogram.types import BufferedInputFile, CallbackQuery

import scenarios
from engine import actions as act
from engine.view import SPECTATOR, Phase
from locales import languages
from tgbot.delivery import panels
from tgbot.delivery.attachments import OnlyFor
from tgbot.handlers import community, inventions, personas, privacy, story_maps
from tgbot.handlers.table_user import TableUser
from tgbot.handlers.tap import Tap
from tgbot.screens import hall, operations, routes, text, whispers
from tgbot.screens.elements import Button, Screen, grid
from tgbot.screens.operations import Operation
from tgbot.screens.routes import Route

MOST_TABLES = 30


async def on_operation(_: CallbackQuery, tap: Tap) -> None:
    tap.user.mark_present()
    operation = operations.parse(tap.data.target)
    if operation and tap.refuse_if_second(irreversible=operation.irreversible):
        return
    if tap.services.pacer.allow_extra(tap.chat_id, tap.user.id):
        tap.answer(_run(tap, operation))
    else:
        tap.ask_to_slow_down()


def _run(tap: Tap, operation: Operation | None) -> str | None:
    """Returns the toast."""
    services, table, user, ui, chat_id = tap.services, tap.table, tap.user, tap.user.ui(), tap.chat_id
    private = chat_id == user.id
    match operation:
        case operations.SendMap():
            only_for = None if private else OnlyFor(user.id, None if services.classic else tap.query.id)
            if not services.attachments.send_map(table, chat_id, user.id, only_for):
                return ui.plain("toast.no_trip")
            return ui.plain("attachments.map_in_private" if only_for and services.classic else "toast.sending")
        case operations.SendChronicle():
            sent = services.attachments.send_chronicle(table, chat_id, user.id, operation)
            return ui.plain("toast.sending" if sent else "toast.no_trip")
        case operations.SetLanguage() if operation.code in languages():
            return _set_language(tap, operation.code)
        case operations.SendTemplate() if private:
            file = BufferedInputFile(scenarios.template(table.language).encode(), "scenario.yaml")
            document = SendDocument(chat_id=chat_id, document=file, caption=ui.html("uploads.template"))
            services.tasks.latest(("template", chat_id), lambda: services.telegram.try_send(document, chat_id))
        case operations.PlayUpload() if private:
            return _play_upload(user, operation.upload_id)
        case operations.RemoveUpload() if private:
            services.library.remove_upload(user.id, operation.upload_id)
            for played_at in (table, *services.registry.mastered_by(user.id)):
                services.committer.adopt_content(played_at)
            _redraw(tap, routes.Uploads())
            return ui.plain("toast.removed")
        case operations.ReplaceUpload() if private:
            started = services.upload_answers.replace(table, operation.file)
            return ui.plain("uploads.checking" if started else "uploads.send_again")
        case operations.SendStoryMap() if private:
            return story_maps.on_tap(user, operation.upload_id)
        case operations.AnswerNote() if private and (route := whispers.answer_route(ui, operation.text_id)):
            user.open_private_panel(route)
        case operations.ListTables() if private:
            list_tables(user)
        case operations.ShowDossier() if hero := ui.view.own_hero:
            services.attachments.send_dossier(table, hero.uid, user.id)
            return ui.plain("toast.sending")
        case operations.ClearPersona():
            if not personas.clear(user, operation):
                return user.refusal("not_host")
            tap.show(
                routes.Dossier() if (ui.view.own_hero and ui.view.own_hero.uid) == operation.uid else routes.Personas(),
            )
            return ui.plain("toast.done")
        case operations.EraseLastWords() if grave := hall.own_grave(ui, operation.entry_id):
            services.store.history.set_story(grave.id, None)
            services.reword(table)
            tap.show(routes.Memorial())
            return ui.plain("toast.done")
        case operations.CommunityOperation():
            assert isinstance(operation, operations.AnyCommunityOperation)
            return community.on_tap(tap, operation)
        case operations.ShelfOperation() if private and tap.panel:
            return inventions.on_tap(tap, operation)
        case operations.Forget() if private:
            farewell = SendMessage(chat_id=chat_id, text=ui.html("message.forgotten"))
            privacy.forget(services, user.id)
            services.tasks.spawn(services.telegram.try_send(farewell, chat_id))
        case _:
            return user.refusal("stale")
    return None


def _redraw(tap: Tap, route: Route) -> None:
    """The panel that was tapped, if any, and the card."""
    if tap.panel and tap.in_own_panel:
        tap.services.panels.redraw(tap.panel, tap.table, tap.user.seat, route, query_id=tap.query.id)
    tap.services.cards.refresh(tap.table)


def _set_language(tap: Tap, language: str) -> str | None:
    view = tap.user.view()
    if view.phase != Phase.LOBBY and tap.table.is_group and not (view.seated or view.is_gm):
        return tap.user.refusal("not_seated")
    services = tap.services
    services.registry.set_language(tap.table, language)
    services.set_menu(tap.table.chat_id, language)
    _redraw(tap, routes.Settings())
    return None


def _play_upload(user: TableUser, upload_id: int) -> str:
    table, ui = user.table, user.ui()
    upload = next((upload for upload in ui.records.uploads() if upload.id == upload_id), None)
    if upload is None or (table.is_group and not user.is_gm):
        return user.refusal("not_gm" if upload else "gone")
    if not upload.fits:
        return ui.plain("uploads.outdated")
    if ui.view.trip:
        return ui.plain("toast.upload_later")
    if not user.is_gm and (record := ui.view.scenarios.get(upload.scenario)) and record.opens_after:
        return ui.plain("toast.chapter_closed")
    choice = act.ChooseScenario(upload.scenario)
    for step in (choice,) if table.is_group else (act.Join(), choice, act.Depart()):
        if user.can(step):
            user.act(step)
    if not table.is_group:
        user.services.cards.repost(table)
    return text.plain(ui.html("hub.next", scenario=upload.scenario))


def list_tables(user: TableUser) -> None:
    """The tables that they run, listed in the language of their present one."""
    services = user.services
    ui, tables = (
        services.contexts.for_seat(user.table, SPECTATOR),
        services.registry.mastered_by(user.id)[-MOST_TABLES:],
    )
    buttons = (Button(ui.plain("button.console_of", title=it.title), routes.Console(), None, it.id) for it in tables)
    screen = Screen(ui.html("console.tables", count=len(tables)), grid(buttons))
    services.panels.open_private(user.id, panels.render(user.table, ui, screen))
