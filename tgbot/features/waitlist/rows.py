"""These rows keep the people who have asked to be called to a table."""

from typing import Literal, NamedTuple

from tgbot.storage.connection import Rows

WaitKind = Literal["next", "seat"]


class Waiter(NamedTuple):
    """Someone has asked to be told when an expedition gathers, or when a seat is free."""

    id: int
    user_id: int
    kind: WaitKind
    due: bool
    reserved_until: float | None
    """A seat is kept for the waiter until this uptime. Its column is `held_until`."""


class WaiterRows(Rows):
    def at(self, table_id: int) -> list[Waiter]:
        """Returns the table's waiters in the order in which they asked."""
        sql = "SELECT id, user_id, kind, due, held_until FROM calls WHERE table_id = ? ORDER BY id"
        return [Waiter(*row) for row in self._db.execute(sql, [table_id])]

    def add(self, table_id: int, user_id: int, kind: WaitKind) -> None:
        self._db.table("calls").insert({"table_id": table_id, "user_id": user_id, "kind": kind}, ignore=True)

    def save(self, waiter: Waiter) -> None:
        sql = "UPDATE calls SET due = ?, held_until = ? WHERE id = ?"
        self._db.execute(sql, [waiter.due, waiter.reserved_until, waiter.id])

    def mark_told(self, waiter: Waiter) -> None:
        """Marks the call as made, unless the reservation has changed while the message was on its way."""
        sql = "UPDATE calls SET due = 0 WHERE id = ? AND held_until IS ?"
        self._db.execute(sql, [waiter.id, waiter.reserved_until])

    def remove(self, waiter: Waiter) -> None:
        self._db.execute("DELETE FROM calls WHERE id = ?", [waiter.id])

    def tables_owed(self) -> list[int]:
        return self._column("SELECT DISTINCT table_id FROM calls WHERE due")

    def tables_with_lapsed_seats(self, now: float) -> list[int]:
        return list(set(self._column("SELECT table_id FROM calls WHERE held_until <= ?", now)))

    def silent_tables_with_a_line(self, since: float) -> list[int]:
        sql = (
            "SELECT DISTINCT table_id FROM calls CROSS JOIN tables ON tables.id = table_id "
            "WHERE kind = 'seat' AND reach = 'open' AND acted_at <= ?"
        )
        return self._column(sql, since)

    def erase(self, user_id: int) -> None:
        self._db.execute("DELETE FROM calls WHERE user_id = ?", [user_id])
