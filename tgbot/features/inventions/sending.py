"""A GM's expedition is read from the log here, and comes back to them as a draft."""

from tgbot.delivery.workshop import read_in_slices
from tgbot.features.adventures.public import Drafts, Fields
from tgbot.features.inventions import records
from tgbot.features.inventions.logic import evening
from tgbot.features.inventions.logic.invention import Played, restore_words
from tgbot.handlers.table_user import TableUser
from tgbot.ui import routes
from tgbot.ui.unreadable import Unreadable


def draft_evening(user: TableUser) -> None:
    table = user.table

    async def write() -> None:
        walk, key = evening.Walk(), f"evening-{table.id}-{user.view().totals.started}"
        await read_in_slices(user.ui().records.trip_moves(table.serial), walk.add)
        if not table.erased and table.user_at(user.seat) == user.id:
            ui = user.ui()
            made = evening.as_draft(walk.contents(), _played(user), table.content.station, ui.words.locale, key)
            try:
                route = routes.Adventure(_keep(Drafts(user.services.store, user.id), made))
                user.open_private_panel(route, ui.html("invent.evening.made", evening=made))
            except Unreadable as error:
                user.open_private_panel(routes.GmNotebook(), error.explained(ui.words.locale))

    user.services.tasks.latest(("evening", user.id), write)


def _played(user: TableUser) -> dict[str, Fields]:
    """A table keeps no invention's picture with it, so that comes from the notebook."""
    pictures = {it.key: {"image": it.invention.picture} for it in records.notebook(user.ui()) if it.invention.picture}
    rows = user.services.store.inventions.by(user.table.id, user.seat)
    return {row[0]: restore_words(Played(*row)) | pictures.get(row[0], {}) for row in rows}


def _keep(drafts: Drafts, made: evening.Evening) -> int:
    """An evening that has gone on since becomes the next version of its draft, which can be undone."""
    if not made.chapters:
        raise Unreadable("nothing_played")
    if same := drafts.with_ids_of(made.chapters):
        drafts.save(same[0].adventure_id, made.chapters)
        return same[0].adventure_id
    return drafts.create(made.chapters)
