"""The moderation page reads its chat's rules, its bars, and the people whom it could bar here."""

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
    return [
        it for it in seats if it and it in ui.chat.people and it not in ui.chat.barred and ui.chat.people[it].user_id
    ][:MOST_PEOPLE]
