"""An author's own scenarios, and the answer to a file."""

from tgbot.screens import text
from tgbot.screens.parts import Button, Look, Screen, found, grid, paragraphs, screen
from tgbot.storage.rows import Upload
from tgbot.tables.library import MAX_UPLOADS
from tgbot.tables.table import Table
from tgbot.uploads.verdict import Remark, Verdict

FAULT_LIMIT = 600
FAULTS_ON_PAGE = 20
PAGE_LIMIT = text.MESSAGE_LIMIT - 100


def _own(look: Look, upload_id: int) -> Upload:
    return found(each for each in look.hands.store.contents.uploads(look.user_id) if each.id == upload_id)


def _name(look: Look, own: Upload) -> str:
    return look.v.say(look.hands.library.scenario(own.hash).name)


@screen("uploads", "private")
def uploads(look: Look) -> Screen:
    own, fits = look.hands.store.contents.uploads(look.user_id), look.hands.library.fits
    buttons = (look.to("upload", f"upload-{u.id}", name=_name(look, u), outdated=not fits(u.hash)) for u in own)
    back = look.back("gmtable" if look.seat == look.state.master.seat else "more")
    about = look.html("uploads.list", count=len(own), limit=MAX_UPLOADS)
    return Screen(about, [*grid(buttons), [look.run("template", "template")], back])


@screen("upload", "private", parent="uploads")
def upload(look: Look, upload_id: int) -> Screen:
    own, library = _own(look, upload_id), look.hands.library
    fits = library.fits(own.hash)
    play = [look.run("try_upload", f"try-{own.id}", title=look.table.title)] if fits else []
    about = look.html("uploads.one", scenario=library.scenario(own.hash))
    rows = [play, [look.to("remove_upload", f"unload-{own.id}")], look.back("uploads")]
    return Screen(paragraphs(about, None if fits else look.html("uploads.outdated")), rows)


@screen("unload", "private", parent="uploads")
def confirm_removal(look: Look, upload_id: int) -> Screen:
    own = _own(look, upload_id)
    remove = Button(look.plain("button.remove_upload_now"), errand=f"unload-{own.id}", style="danger")
    return Screen(look.html("uploads.remove", name=_name(look, own)), [[remove], look.back(f"upload-{own.id}")])


def faults(look: Look, remarks: list[Remark]) -> list[Screen]:
    """All of them, in as many messages as it takes."""
    pages: list[list[str]] = [[look.html("uploads.faults", count=len(remarks))]]
    for remark in remarks:
        message = text.clip(remark.message, FAULT_LIMIT)
        said = look.html("uploads.fault", line=remark.line, message=message, source=remark.source)
        if len(pages[-1]) == FAULTS_ON_PAGE or text.size(paragraphs(*pages[-1], said)) > PAGE_LIMIT:
            pages.append([])
        pages[-1].append(said)
    return [Screen(paragraphs(*page)) for page in pages]


def accepted(look: Look, own: Upload, verdict: Verdict, tables: list[Table], *, replaced: bool) -> Screen:
    buttons = (
        Button(look.plain("button.try_upload", title=t.title), errand=f"try-{own.id}", style="primary", table_id=t.id)
        for t in tables
    )
    about = look.html("uploads.accepted", name=_name(look, own), verdict=verdict, replaced=replaced)
    return Screen(about, grid(buttons))
