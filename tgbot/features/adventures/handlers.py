"""An author sends, fetches, rehearses, shares or removes an adventure, and a friend follows its link and plays it."""

import re

from aiogram.methods import SendDocument
from aiogram.types import BufferedInputFile, Message

import scenarios
from engine import actions as act
from engine.actions import Refused
from tgbot.features.adventures import records
from tgbot.features.adventures.logic import parts, releasing, sharing
from tgbot.features.adventures.logic.review import review
from tgbot.features.adventures.rows import Adventure, AdventureRows, SharingRows
from tgbot.features.adventures.screens import buttons
from tgbot.features.adventures.sending.attachments import StoryMaps, send_file
from tgbot.features.adventures.sending.checks import Checks, Request
from tgbot.features.daily import public as daily
from tgbot.handlers import opening
from tgbot.handlers.commands import GROUP_LINK, ChatCommand, command
from tgbot.handlers.links import LinkCall, link
from tgbot.handlers.messages import reply, within_share
from tgbot.handlers.operations import carry_out
from tgbot.handlers.table_user import TableUser
from tgbot.handlers.tap import Tap
from tgbot.handlers.typed import on_document
from tgbot.pictures.story.drawer import chapters_to_draw
from tgbot.tables.keys import Part, joined
from tgbot.tables.table import Table
from tgbot.ui import routes
from tgbot.ui.operations import SendStoryMap

SUFFIXES = (".yaml", ".yml", ".txt")
LONGEST_PASTED = 3800
"""Telegram cuts a longer text into several messages, so this one may be only the start of a scenario."""


@on_document
def receive(user: TableUser, message: Message) -> None:
    checks, document, pasted = user.services.part(Checks), message.document, message.text or ""
    if document and not (document.file_name or "").lower().endswith(SUFFIXES):
        said = "not_yaml"
    elif document and (document.file_size or 0) > scenarios.MAX_BYTES:
        said = "too_big"
    elif len(pasted) > LONGEST_PASTED:
        said = "too_long_to_paste"
    else:
        said = "busy" if checks.is_busy(user.id) else "checking"
    reply(user.services, message, user.ui().html(f"uploads.{said}"))
    if said == "checking":
        checks.start(user.table, Request(file_id=document.file_id if document else "", pasted=pasted))


@command("library", "scenarios", table="any")
def on_library(call: ChatCommand) -> None:
    call.open_screen("library", routes.Library())


@link(sharing.PAYLOAD)
def on_link(call: LinkCall, match: re.Match[str]) -> None:
    services, store = call.services, call.services.store
    found = AdventureRows(store.db).by_token(match[1])
    solo = daily.welcome(services, call.sender.id, store.tables.language_at(found.author, 0) if found else None)
    if within_share(services, call.message):
        user = call.user_at(solo)
        if found:
            sharing.receive(services, found, user.id)
            user.open_private_panel(routes.Adventure(found.id))
        else:
            user.open_private_panel(routes.Library(), user.ui().html("library.no_such_link"))


@command(GROUP_LINK, where="group", table="opened")
def on_link_in_group(call: ChatCommand) -> None:
    user, match = call.user, re.fullmatch(sharing.PAYLOAD, call.args.strip())
    found = AdventureRows(call.services.store.db).by_token(match[1]) if match else None
    if user is None:
        call.say("message.anonymous_words")
    elif found is None:
        call.say("library.no_such_link")
    else:
        is_admin = bool(user.is_admin())
        # This seats whoever opens a new table, who so becomes its host.
        opening.show_table(call.services, call.table, user, may_repost=call.allow_extra())
        try:
            if later := _choose(user, found, is_admin=is_admin):
                call.say(later)
        except Refused as refusal:
            call.refuse(refusal.reason)


def _choose(user: TableUser, found: Adventure, *, is_admin: bool = False) -> str | None:
    """Makes the adventure the table's next story. Raises `Refused`, or returns the key of what stands in the way."""
    services, table, view = user.services, user.table, user.view()
    is_authors = found.author == table.author
    if table.is_attempt or not found.released:
        raise Refused("gone")
    if table.is_group and not (user.is_gm or (view.gm_seat is None and (user.seat == view.host or is_admin))):
        raise Refused("not_gm" if view.gm_seat else "not_host")
    if not (is_authors or found.token):
        return "toast.share_first"
    if not records.fits(user.ui(), found.id):
        return "toast.outdated"
    if view.trip:
        return "toast.adventure_later"
    if not is_authors:
        SharingRows(services.store.db).bring(table.id, found.id)
        services.committer.adopt_content(table)
    hashes, stories = {it.hash for it in services.store.contents.chapters(found.id)}, user.view().scenarios
    offered = services.library.offered(table.id, table.author).items()
    chapters = [key for key, it in offered if it.digest in hashes and it.adventure_id in (0, found.id)]
    if not (chapters := [it for it in chapters if user.is_gm or not stories[it].opens_after]):
        return "toast.chapter_closed"
    choice = act.ChooseScenario(next((it for it in chapters if not stories[it].endings_found), chapters[0]))
    if not table.is_group and user.can(act.Join()):
        user.act(act.Join())
    if choice.scenario != user.view().next_scenario:
        user.act(choice, admin=is_admin)
    return None


@carry_out.register
def on_play(operation: buttons.Play, tap: Tap) -> str:
    user, table, ui = tap.user, tap.table, tap.user.ui()
    if (found := records.adventure(ui, operation.adventure_id)) is None:
        raise Refused("gone")
    needs_rights = table.is_group and user.seat not in (ui.view.host, ui.view.gm_seat)
    if later := _choose(user, found, is_admin=needs_rights and bool(user.is_admin())):
        return ui.plain(later)
    if not table.is_group and user.can(act.Depart()):
        user.act(act.Depart())
    user.services.cards.repost(table)
    return ui.plain("library.next", name=found.name)


def _solo(tap: Tap) -> Table:
    """A check is answered at the author's solo table, whichever table's page they have asked from."""
    table = tap.services.registry.open(tap.user.id, 0, "")
    tap.services.registry.enrol(table, tap.user.id, tap.user.name)
    return table


@carry_out.register
def on_check(operation: buttons.Rehearse | buttons.Release | buttons.Share, tap: Tap) -> str | None:
    ui, checks = tap.user.ui(), tap.services.part(Checks)
    draft, found = records.drafts(ui).get(operation.adventure_id), records.authored(ui, operation.adventure_id)
    number = operation.chapter if isinstance(operation, buttons.Rehearse) else 0
    if draft is None or found is None or number >= len(draft.chapters):
        raise Refused("gone")
    if checks.is_busy(tap.user.id):
        return ui.plain("uploads.busy")
    for place, chapter in enumerate(draft.chapters if found.is_changed else ()):
        if review(chapter).is_blocked:
            tap.show(routes.Outline(found.id, place))
            return ui.plain("toast.unfinished")
    request = Request("release" if isinstance(operation, buttons.Release) else "share", adventure_id=found.id)
    if isinstance(operation, buttons.Rehearse):
        starts = (str(it) for it in parts.places(draft.chapters[number]) if parts.checksum(it) == operation.start)
        request = Request("rehearse", adventure_id=found.id, chapter=number, start=next(starts, ""))
    checks.start(_solo(tap), request)
    return None if checks.has_passed(draft) else ui.plain("toast.checking")


@carry_out.register
def on_keep_file(operation: buttons.KeepFile, tap: Tap) -> str:
    started = tap.services.part(Checks).go_on(tap.table, operation.file, beside=bool(operation.beside))
    return tap.user.ui().plain("uploads.checking" if started else "uploads.send_again")


@carry_out.register
def on_open_draft(operation: buttons.OpenDraft, tap: Tap) -> None:
    author = TableUser(tap.services, _solo(tap), tap.query.from_user, tap.user.update_id)
    author.open_private_panel(routes.Outline(operation.adventure_id))


@carry_out.register
def on_fetch(operation: buttons.Fetch, tap: Tap) -> str:
    if (draft := records.drafts(tap.user.ui()).get(operation.adventure_id)) is None:
        raise Refused("gone")
    send_file(tap.services, tap.table, tap.user.id, draft)
    return tap.user.ui().plain("toast.sending")


@carry_out.register
def on_template(_: buttons.SendTemplate, tap: Tap) -> None:
    services, chat_id = tap.services, tap.chat_id
    file = BufferedInputFile(scenarios.template(tap.table.language).encode(), "scenario.yaml")
    document = SendDocument(chat_id=chat_id, document=file, caption=tap.user.ui().html("uploads.template"))
    services.tasks.latest(("template", chat_id), lambda: services.telegram.try_send(document, chat_id))


@carry_out.register
def on_unshare(operation: buttons.Unshare, tap: Tap) -> str:
    if (found := records.authored(tap.user.ui(), operation.adventure_id)) is None:
        raise Refused("gone")
    with tap.services.store.atomic():
        SharingRows(tap.services.store.db).withdraw(found.id)
    tap.show(routes.Adventure(found.id))
    return tap.user.ui().plain("toast.unshared")


@carry_out.register
def on_remove(operation: buttons.Remove, tap: Tap) -> str:
    services, user, ui = tap.services, tap.user, tap.user.ui()
    if records.authored(ui, operation.adventure_id):
        releasing.remove(services, user.id, operation.adventure_id)
    else:
        with services.store.atomic():
            SharingRows(services.store.db).remove_reader(operation.adventure_id, user.id)
    for played_at in (tap.table, *services.registry.mastered_by(user.id)):
        services.committer.adopt_content(played_at)
    tap.show(routes.Library())
    return ui.plain("toast.removed")


@carry_out.register
def on_story_map(operation: SendStoryMap, tap: Tap) -> str:
    user, adventure_id = tap.user, operation.adventure_id
    ui, library = user.ui(), user.services.library
    key: str | None
    if adventure_id:
        uploads = user.services.store.contents.chapters(adventure_id) if records.authored(ui, adventure_id) else []
        if not uploads:
            return user.refusal("gone")
        if not records.fits(ui, adventure_id):
            return ui.plain("toast.outdated")
        content, key = library.get(joined(library.base_key, *(Part(it.hash) for it in uploads))), uploads[0].scenario
    elif user.is_gm:
        content, key = user.table.content, ui.view.trip.scenario if ui.view.trip else ui.view.next_scenario
    else:
        return user.refusal("not_gm")
    if key is None or key not in content.scenarios:
        return ui.plain("story_map.nothing")
    chapters = chapters_to_draw(content, key, sequels=bool(adventure_id))
    started = user.services.part(StoryMaps).send(user.table, content, chapters, user.id)
    return ui.plain("story_map.drawing" if started else "story_map.busy")
