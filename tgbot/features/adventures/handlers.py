"""An author sends a scenario as a file, and then tries, draws, replaces or removes it."""

from aiogram.methods import SendDocument
from aiogram.types import BufferedInputFile, Message

import scenarios
from engine import actions as act
from tgbot.features.adventures import records
from tgbot.features.adventures.rows import UploadChecks
from tgbot.features.adventures.screens import PlayUpload, RemoveUpload, ReplaceUpload, SendTemplate
from tgbot.features.adventures.sending import StoryMaps, UploadAnswers
from tgbot.handlers.commands import ChatCommand, command
from tgbot.handlers.messages import reply
from tgbot.handlers.operations import carry_out
from tgbot.handlers.table_user import TableUser
from tgbot.handlers.tap import Tap
from tgbot.handlers.typed import on_document
from tgbot.pictures.story.drawer import chapters_to_draw
from tgbot.ui import routes
from tgbot.ui.operations import SendStoryMap

SUFFIXES = (".yaml", ".yml", ".txt")


@on_document
def receive(user: TableUser, message: Message) -> None:
    answers, document = user.services.part(UploadAnswers), message.document
    assert document is not None
    if not (document.file_name or "").lower().endswith(SUFFIXES):
        said = "not_yaml"
    elif (document.file_size or 0) > scenarios.MAX_BYTES:
        said = "too_big"
    elif answers.is_busy(user.id):
        said = "busy"
    else:
        said = "checking"
        # The check is stored before it is promised, so that a restart cannot lose it.
        UploadChecks(user.services.store.db).add(user.id, document.file_id)
    reply(user.services, message, user.ui().html(f"uploads.{said}"))
    if said == "checking":
        answers.start(user.table, document.file_id)


@command("scenarios", table="any")
def on_scenarios(call: ChatCommand) -> None:
    call.open_screen("uploads", routes.Uploads())


@carry_out.register
def on_template(_: SendTemplate, tap: Tap) -> None:
    services, chat_id = tap.services, tap.chat_id
    file = BufferedInputFile(scenarios.template(tap.table.language).encode(), "scenario.yaml")
    document = SendDocument(chat_id=chat_id, document=file, caption=tap.user.ui().html("uploads.template"))
    services.tasks.latest(("template", chat_id), lambda: services.telegram.try_send(document, chat_id))


@carry_out.register
def on_remove(operation: RemoveUpload, tap: Tap) -> str:
    services = tap.services
    services.library.remove_upload(tap.user.id, operation.upload_id)
    for played_at in (tap.table, *services.registry.mastered_by(tap.user.id)):
        services.committer.adopt_content(played_at)
    tap.redraw_all(routes.Uploads())
    return tap.user.ui().plain("toast.removed")


@carry_out.register
def on_replace(operation: ReplaceUpload, tap: Tap) -> str:
    started = tap.services.part(UploadAnswers).replace(tap.table, operation.file)
    return tap.user.ui().plain("uploads.checking" if started else "uploads.send_again")


@carry_out.register
def on_play(operation: PlayUpload, tap: Tap) -> str:
    user, table, ui = tap.user, tap.table, tap.user.ui()
    upload = records.upload(ui, operation.upload_id)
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
    return ui.plain("uploads.next", key=upload.scenario)


@carry_out.register
def on_story_map(operation: SendStoryMap, tap: Tap) -> str:
    user, upload_id = tap.user, operation.upload_id
    ui, library = user.ui(), user.services.library
    key: str | None
    if upload_id:
        upload = records.upload(ui, upload_id)
        if upload is None:
            return user.refusal("gone")
        if not upload.fits:
            return ui.plain("uploads.outdated")
        # The map shows the uploads as they are now. A table that is out on the station still has older content.
        content, key = library.get(library.key_for(user.id)), upload.scenario
    elif user.is_gm:
        content, key = user.table.content, ui.view.trip.scenario if ui.view.trip else ui.view.next_scenario
    else:
        return user.refusal("not_gm")
    if key is None or key not in content.scenarios:
        return ui.plain("story_map.nothing")
    chapters = chapters_to_draw(content, key, sequels=bool(upload_id))
    started = user.services.part(StoryMaps).send(user.table, content, chapters, user.id)
    return ui.plain("story_map.drawing" if started else "story_map.busy")
