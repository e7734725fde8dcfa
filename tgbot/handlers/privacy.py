"""Deleting a person's data at their own wish."""

from engine import actions as act
from engine import orders as gm
from engine.actions import Actor
from tgbot.services import Services
from tgbot.storage.rows import Member
from tgbot.tables import profiles
from tgbot.tables.table import Table


def vacate(services: Services, table: Table, seat: int) -> None:
    """Give up whatever places this seat holds."""
    if table.state.master.seat == seat:
        services.committer.commit(table, Actor(seat), gm.HandSeat(None))
    if seat in table.state.seats:
        services.committer.commit(table, Actor(seat), act.Leave())


def note_gone(services: Services, table: Table, member: Member) -> None:
    """They have left the group, where they could no longer hide their results or answer a call."""
    assert member.user_id is not None
    services.registry.enrol(table, member.user_id, member.name, in_chat=False)
    services.rankings.note_gone(table.chat_id, member.user_id)
    if services.calls.cancel(table, member.user_id):
        services.reminders.call(table)


def forget(services: Services, user_id: int) -> None:
    """A solo table goes whole. At a group's, the log knows only a seat number, so the name and the words can go."""
    store = services.store
    with store.atomic():
        store.upload_checks.remove(user_id)
        store.contents.disown(user_id)
    for table_id in store.tables.of_user(user_id):
        if store.tables.is_solo(table_id, user_id):
            services.registry.delete(table_id)
            continue
        seat = next(member.seat for member in store.tables.members(table_id) if member.user_id == user_id)
        tables = services.registry.get_many([table_id])
        for table in tables:
            vacate(services, table, seat)
        nobody = Member(seat, None, "", in_chat=False)
        with store.atomic():
            store.tables.save_member(table_id, nobody)
            store.history.erase_words(table_id, seat)
            store.personas.erase(table_id, seat)
            store.inventions.erase_words(table_id, seat)
        for table in tables:
            table.members.put(nobody)
            table.offer = None
            services.reword(table)
    profiles.erase(store, user_id)
    store.prompts.erase(user_id)
    store.consoles.erase(user_id)
    store.notes.erase(user_id)
    store.chat_menus.erase(user_id)
    store.waiting_updates.erase(user_id)
    store.shelf.erase(user_id)
    for table in services.upload_eraser.erase_now():
        services.reword(table)
    store.scrub()
