"""Storing and clearing a hero's name, biography and portrait."""

from engine.events import Who
from tgbot.handlers.table_user import TableUser
from tgbot.screens import operations, personas
from tgbot.screens.sources import PersonaPart


def save(user: TableUser, who: Who, part: PersonaPart, value: str) -> None:
    user.services.store.personas.put(user.table.id, part, who.uid, who.seat, user.seat, value)
    user.services.reword(user.table)


def clear(user: TableUser, operation: operations.ClearPersona) -> bool:
    """Tells whether they may."""
    if operation.part >= len(personas.PARTS) or not personas.may_clear(user.ui(), operation.seat):
        return False
    user.services.store.personas.remove(user.table.id, personas.PARTS[operation.part], operation.uid, operation.seat)
    user.services.reword(user.table)
    return True
