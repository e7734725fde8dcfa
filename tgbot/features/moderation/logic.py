"""People are barred and let back here, and tables put away. `handlers/membership.py` holds everyone to it.

A bar deletes nothing: the person's hero, names and words are kept, and only stop being shown.
"""

from aiogram.methods import EditMessageReplyMarkup

from engine import actions as act
from tgbot.handlers import membership
from tgbot.services import Services
from tgbot.storage.moderation import WHOLE_CHAT, Bar
from tgbot.tables.table import Table
from tgbot.telegram.statuses import Status


def bar(services: Services, chat_id: int, new: Bar) -> Bar:
    made = services.store.moderation.add(chat_id, new)
    _follow(services, chat_id, new.user_id or 0)
    return made


def lift(services: Services, chat_id: int, lifted: Bar) -> None:
    services.store.moderation.remove(lifted.id)
    if lifted.user_id:
        _follow(services, chat_id, lifted.user_id)


def _follow(services: Services, chat_id: int, user_id: int) -> None:
    """Brings the person's tables and the other features in line with their bars."""
    for table in services.registry.visited_by(chat_id, user_id):
        table.barred = services.store.moderation.barred_seats(chat_id, table.id)
        if (member := table.member(user_id)) and member.seat in table.barred:
            _unseat(services, table, member.seat)
        if services.feeds.of(table).message_id:
            services.reword(table)
    for feature in services.features:
        feature.on_bar_changed(services, chat_id, user_id)


def _unseat(services: Services, table: Table, seat: int) -> None:
    """Nothing at the table may go on waiting for this person, and whomever they have barred is let back."""
    membership.vacate(services, table, seat)
    if (missed := table.view().missed) and table.barred.issuperset(missed):
        services.committer.bring_in([(table, act.RecallParty())])
    for theirs in services.store.moderation.listed(table.chat_id, table.id):
        if theirs.by_seat == seat and services.store.moderation.bar(table.chat_id, theirs.id):
            lift(services, table.chat_id, theirs)


def follow_telegram(services: Services, chat_id: int, user_id: int, status: Status) -> None:
    """A ban from the group is a bar for as long as it lasts. A mute may last minutes, so it costs nobody their seat."""
    if status == "banned":
        bar(services, chat_id, Bar(WHOLE_CHAT, user_id, by_telegram=True))
    elif status != "unknown":
        for ended in services.store.moderation.bars_on(chat_id, user_id):
            if ended.by_telegram:
                lift(services, chat_id, ended)


def close(services: Services, table: Table) -> None:
    """Puts the table away. Its clocks stop, and its card loses its buttons."""
    was_open = table.reach == "open"
    services.registry.set_reach(table, "closed")
    if was_open and (message_id := services.feeds.of(table).message_id):
        disarm = EditMessageReplyMarkup(chat_id=table.chat_id, message_id=message_id)
        services.tasks.spawn(services.telegram.try_send(disarm, table.chat_id))


def keep_games_in(services: Services, chat_id: int, thread_id: int | None) -> int:
    """Allows games in only one place, or with None anywhere. Returns how many tables in play that has put away."""
    rows = services.store.moderation
    rows.save_rules(chat_id, rows.rules(chat_id)._replace(only_thread=thread_id))
    tables = [] if thread_id is None else services.registry.in_chat(chat_id)
    # A game that has lost its topic is not put away, so that it can still move to this one.
    others = [it for it in tables if it.thread_id != thread_id and it.reach not in ("closed", "lost")]
    for table in others:
        close(services, table)
    return sum(table.is_played for table in others)
