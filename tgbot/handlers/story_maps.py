"""Whose story a tap on «Story map» may show."""

from tgbot.handlers.table_user import TableUser
from tgbot.storymap.drawer import chapters_to_draw


def on_tap(user: TableUser, upload_id: int) -> str:
    """Returns the toast."""
    ui, library = user.ui(), user.services.library
    key: str | None
    if upload_id:
        upload = next((upload for upload in ui.records.uploads() if upload.id == upload_id), None)
        if upload is None:
            return user.refusal("gone")
        if not upload.fits:
            return ui.plain("uploads.outdated")
        # The author's shelf as it is now: a table that is out on the station still has an older one.
        content, key = library.get(library.key_for(user.id)), upload.scenario
    elif user.is_gm:
        content, key = user.table.content, ui.view.trip.scenario if ui.view.trip else ui.view.next_scenario
    else:
        return user.refusal("not_gm")
    if key is None or key not in content.scenarios:
        return ui.plain("story_map.nothing")
    chapters = chapters_to_draw(content, key, sequels=bool(upload_id))
    started = user.services.attachments.send_story_map(user.table, content, chapters, user.id)
    return ui.plain("story_map.drawing" if started else "story_map.busy")
