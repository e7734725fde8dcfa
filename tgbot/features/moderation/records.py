"""The moderation page reads its chat's rules, its bars, and the people whom it could bar here."""

from functools import partial

from tgbot.storage.moderation import Bar, ChatRules
from tgbot.ui.context import Context

RECENT_TEXTS = 30
MOST_PEOPLE = 10


def rules(ui: Context) -> ChatRules:
    return ui.records.store.moderation.rules(ui.records.chat_id)


def bars(ui: Context) -> list[Bar]:
    return ui.records.store.moderation.listed(ui.records.chat_id, ui.chat.table_id)


def people(ui: Context) -> list[int]:
    """Returns the seats of those who have lately written here, who sit here, or who ask to."""
    view, authors = ui.view, ui.records.store.history.last_authors(ui.chat.table_id, RECENT_TEXTS)
    seats = dict.fromkeys((*authors[:3], view.gm_seat, *view.seats, view.seat_asked_by, *view.knocking))
    users = {seat: ui.chat.people[seat].user_id for seat in seats if seat and seat in ui.chat.people}
    is_admin = partial(ui.bot.statuses.is_admin, ui.records.chat_id)
    return [seat for seat, it in users.items() if it and seat not in ui.chat.barred and not is_admin(it)][:MOST_PEOPLE]
