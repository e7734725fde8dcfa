"""The names, biographies and portraits that people give their heroes. The game never reads them."""

from sqlite_utils import Database


class PersonaRows:
    """A hero is a uid and a seat: an undo can hand the same uid to another player's hero."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def put(self, table_id: int, part: str, hero: int, seat: int, author: int, value: str) -> None:
        sql = "INSERT OR REPLACE INTO personas VALUES (?, ?, ?, ?, ?, ?)"
        self._db.execute(sql, [table_id, part, hero, seat, author, value])

    def remove(self, table_id: int, part: str, hero: int, seat: int) -> None:
        sql = "DELETE FROM personas WHERE table_id = ? AND part = ? AND hero = ? AND seat = ?"
        self._db.execute(sql, [table_id, part, hero, seat])

    def of_part(self, table_id: int, part: str) -> dict[tuple[int, int], str]:
        sql = "SELECT hero, seat, value FROM personas WHERE table_id = ? AND part = ?"
        return {(hero, seat): value for hero, seat, value in self._db.execute(sql, [table_id, part])}

    def erase(self, table_id: int, seat: int) -> None:
        """Those of this seat's heroes, and those that this seat wrote for others."""
        self._db.execute("DELETE FROM personas WHERE table_id = ? AND ? IN (seat, author)", [table_id, seat])
