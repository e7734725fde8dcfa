"""Storing and clearing a hero's name, biography and portrait."""

from engine.events import Who
from tgbot.handlers.table_user import TableUser
from tgbot.screens import operations, personas
from tgbot.screens.sources import PersonaPart


def save(user: TableUser, who: Who, part: PersonaPart, value: str) -> None:
    user.services.store.personas.put(user.table.id, part, who.uid, who.seat, user.seat, value)
    _redraw(user, who.uid, who.seat)


def clear(user: TableUser, operation: operations.ClearPersona) -> bool:
    """Tells whether they may."""
    if operation.part >= len(personas.PARTS) or not personas.may_clear(user.ui(), operation.seat):
        return False
    part = personas.PARTS[operation.part]
    user.services.store.personas.remove(user.table.id, part, operation.uid, operation.seat, by=user.seat)
    _redraw(user, operation.uid, operation.seat)
    return True


def _redraw(user: TableUser, uid: int, seat: int) -> None:
    """Every table that the hero has been at reads the same record."""
    services = user.services
    for table in services.registry.get_many(services.store.personas.tables_of((user.table.id, uid, seat))):
        services.reword(table)
