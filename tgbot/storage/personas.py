"""The names, biographies and portraits that people give their heroes. The game never reads them."""

from sqlite_utils import Database


class PersonaRows:
    """A hero is a uid and a seat: an undo can hand the same uid to another player's hero."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def put(self, table_id: int, part: str, hero: int, seat: int, author: int, value: str) -> None:
        sql = "INSERT OR REPLACE INTO personas VALUES (?, ?, ?, ?, ?, ?, NULL)"
        self._db.execute(sql, [table_id, part, hero, seat, author, value])

    def remove(self, table_id: int, part: str, hero: int, seat: int) -> None:
        sql = "DELETE FROM personas WHERE table_id = ? AND part = ? AND hero = ? AND seat = ?"
        self._db.execute(sql, [table_id, part, hero, seat])

    def of_part(self, table_id: int, part: str) -> dict[tuple[int, int], str]:
        sql = "SELECT hero, seat, value FROM personas WHERE table_id = ? AND part = ?"
        return {(hero, seat): value for hero, seat, value in self._db.execute(sql, [table_id, part])}

    def name(self, table_id: int, hero: int, seat: int) -> str | None:
        sql = "SELECT value FROM personas WHERE table_id = ? AND part = 'name' AND hero = ? AND seat = ?"
        row = self._db.execute(sql, [table_id, hero, seat]).fetchone()
        return row[0] if row else None

    def carry(self, origin: tuple[int, int, int], destination: tuple[int, int, int]) -> None:
        """From one table, hero and seat to another. The copy remembers who wrote it, who may have no seat there."""
        self._db.execute(
            "INSERT OR REPLACE INTO personas SELECT ?, part, ?, ?, 0, value, coalesce(carried_from, user_id) "
            "FROM personas LEFT JOIN members ON members.table_id = personas.table_id AND members.seat = author "
            "WHERE personas.table_id = ? AND hero = ? AND personas.seat = ?",
            [*destination, *origin],
        )

    def erase_carried(self, user_id: int) -> None:
        self._db.execute("DELETE FROM personas WHERE carried_from = ?", [user_id])

    def erase(self, table_id: int, seat: int) -> None:
        """Those of this seat's heroes, and those that this seat wrote for others."""
        self._db.execute("DELETE FROM personas WHERE table_id = ? AND ? IN (seat, author)", [table_id, seat])
