"""An author's own scenarios."""

from tgbot.screens.parts import Button, Look, Screen, found, grid, screen
from tgbot.tables.library import MAX_UPLOADS


@screen("uploads", "private")
def uploads(look: Look) -> Screen:
    own = look.hands.store.contents.uploads(look.user_id)
    buttons = (
        look.to("named", f"upload-{u.id}", name=look.v.say(look.hands.library.scenario(u.hash).name)) for u in own
    )
    back = look.back("gmtable" if look.seat == look.state.master.seat else "more")
    text = look.html("uploads.list", count=len(own), limit=MAX_UPLOADS)
    return Screen(text, [*grid(buttons), [look.run("template", "template")], back])


@screen("upload", "private", parent="uploads")
def upload(look: Look, upload_id: int) -> Screen:
    own = found(u for u in look.hands.store.contents.uploads(look.user_id) if u.id == upload_id)
    remove = Button(look.plain("button.remove_upload"), errand=f"unload-{own.id}", style="danger")
    rows = [[look.run("try_upload", f"try-{own.id}", title=look.table.title)], [remove], look.back("uploads")]
    return Screen(look.html("uploads.one", scenario=look.hands.library.scenario(own.hash)), rows)
