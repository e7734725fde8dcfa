"""A person who leaves a group, or deletes their data, gives up their places here."""

from engine import actions as act
from engine import orders as gm
from engine.actions import Actor
from tgbot.services import Services
from tgbot.storage.rows import Member
from tgbot.tables.table import Table


def vacate(services: Services, table: Table, seat: int) -> None:
    if table.gm_seat == seat:
        services.committer.commit(table, Actor(seat), gm.HandSeat(None))
    if seat in table.view().seats:
        services.committer.commit(table, Actor(seat), act.Leave())


def mark_gone(services: Services, table: Table, member: Member) -> None:
    assert member.user_id is not None
    services.registry.enrol(table, member.user_id, member.name, in_chat=False)
    for feature in services.features:
        feature.on_left_chat(services, table, member.user_id)
