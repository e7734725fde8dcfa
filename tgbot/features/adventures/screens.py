"""These screens list an author's uploads, and answer a file that the author has sent."""

from collections.abc import Sequence

from engine.content import Scenario
from tgbot.features.adventures import records
from tgbot.features.adventures.checking.checker import Remark, Verdict
from tgbot.tables.library import MAX_AUTHORS_SIZE, MAX_UPLOADS
from tgbot.telegram import text
from tgbot.ui import operations, routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Screen, grid, paragraphs, require
from tgbot.ui.operations import Operation
from tgbot.ui.registry import screen

FAULT_LIMIT = 600
FAULTS_ON_PAGE = 20
PAGE_LIMIT = text.MESSAGE_LIMIT - 100


class SendTemplate(Operation, frozen=True, tag="template"):
    works_in = "private"


class PlayUpload(Operation, frozen=True, tag="try"):
    upload_id: int
    works_in = "private"


class RemoveUpload(Operation, frozen=True, tag="unload"):
    upload_id: int
    irreversible = True
    works_in = "private"


class ReplaceUpload(Operation, frozen=True, tag="reload"):
    file: int
    """This is a checksum of Telegram's id of the file that the author was asked about."""

    irreversible = True
    works_in = "private"


def ranking_warning(ui: Context) -> str | None:
    """Returns the warning that belongs on every screen from which the table could set out on an upload."""
    ahead = ui.chat.upload_ahead
    return ui.html("uploads.unranks", drawn=ahead == "drawn") if ahead else None


@screen(routes.Uploads)
def uploads(ui: Context, _: routes.Uploads) -> Screen:
    own = records.uploads(ui)
    buttons = (
        ui.button("upload", routes.Upload(it.id), name=ui.words.say(it.name), outdated=not it.fits) for it in own
    )
    back = ui.back(routes.Settings())
    about = ui.html("uploads.list", count=len(own), limit=MAX_UPLOADS)
    return Screen(about, [*grid(buttons), [ui.button("template", SendTemplate())], back])


@screen(routes.Upload)
def upload(ui: Context, route: routes.Upload) -> Screen:
    own = require(records.upload(ui, route.upload_id))
    play = [ui.button("try_upload", PlayUpload(own.id), title=ui.chat.title)] if own.fits else []
    story_map = [ui.button("story_map", operations.SendStoryMap(own.id))] if own.fits else []
    rows = [play, story_map, [ui.button("remove_upload", routes.RemoveUpload(own.id))], ui.back(routes.Uploads())]
    warning = ui.html("uploads.unranks", drawn=False) if own.fits else ui.html("uploads.outdated")
    return Screen(paragraphs(ui.html("uploads.one", upload=own), warning), rows)


@screen(routes.RemoveUpload)
def confirm_removal(ui: Context, route: routes.RemoveUpload) -> Screen:
    own = require(records.upload(ui, route.upload_id))
    remove = ui.button("remove_upload_now", RemoveUpload(own.id), "danger")
    return Screen(ui.html("uploads.remove", name=ui.words.say(own.name)), [[remove], ui.back(routes.Upload(own.id))])


def refused(ui: Context, reason: str, warnings: Sequence[Remark] = ()) -> list[Screen]:
    said = ui.html(f"uploads.{reason}", limit=MAX_UPLOADS, kilobytes=MAX_AUTHORS_SIZE // 1000)
    return _pages([said, *_warnings(ui, warnings)])


def faults(ui: Context, verdict: Verdict) -> list[Screen]:
    heading = ui.html("uploads.faults", count=len(verdict.faults))
    return _pages([heading, *_remarks(ui, verdict.faults), *_warnings(ui, verdict.warnings)])


def accepted(ui: Context, ids: list[str], verdict: Verdict, titles: dict[int, str], *, replaced: bool) -> list[Screen]:
    """Announces a stored upload. `titles` maps the id of each table where it can be played to that table's title."""
    own_uploads = {upload.scenario: upload for upload in records.uploads(ui)}
    own, names = own_uploads[ids[0]], [ui.words.say(own_uploads[key].name) for key in ids]
    buttons = (
        Button(ui.plain("button.try_upload", title=title), PlayUpload(own.id), "primary", table_id)
        for table_id, title in titles.items()
    )
    about = ui.html("uploads.accepted", names=names, chapters=verdict.chapters, replaced=replaced)
    *earlier, last = _pages([about, *_warnings(ui, verdict.warnings), ui.html("uploads.unranks", drawn=False)])
    return [*earlier, Screen(last.text, [*grid(buttons), [ui.button("story_map", operations.SendStoryMap(own.id))]])]


def ask_to_replace(ui: Context, pairs: list[tuple[Scenario, Scenario]], file: int) -> list[Screen]:
    """Asks whether a file may replace other stories. Each pair is a stored story, and the new one that has its id."""
    clashes = [(old.id, ui.words.say(old.name), ui.words.say(new.name)) for old, new in pairs]
    replace = ui.button("replace_upload", ReplaceUpload(file), "danger")
    keep = ui.button("keep_upload", routes.Uploads())
    return [Screen(ui.html("uploads.same_id", clashes=clashes), [[replace], [keep]])]


def _remarks(ui: Context, remarks: Sequence[Remark]) -> list[str]:
    return [
        ui.html("uploads.fault", line=it.line, message=text.clip(it.message, FAULT_LIMIT), source=it.source)
        for it in remarks
    ]


def _warnings(ui: Context, warnings: Sequence[Remark]) -> list[str]:
    return [ui.html("uploads.warnings", count=len(warnings)), *_remarks(ui, warnings)] if warnings else []


def _pages(parts: list[str]) -> list[Screen]:
    """Spreads the parts over as many messages as it takes."""
    pages: list[list[str]] = [[]]
    for part in parts:
        if len(pages[-1]) == FAULTS_ON_PAGE or text.size(paragraphs(*pages[-1], part)) > PAGE_LIMIT:
            pages.append([])
        pages[-1].append(part)
    return [Screen(paragraphs(*page)) for page in pages]
