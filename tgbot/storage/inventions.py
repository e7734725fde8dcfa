"""The inventions that GMs have brought to each table are stored here, with their words apart from their numbers."""

from tgbot.storage.connection import Rows
from tgbot.storage.rows import SEATS_OF_USER


class InventionRows(Rows):
    """A piece stays for good, since old chronicles name it. Its words go with their author's data."""

    def put(self, table_id: int, seat: int, key: str, piece: str, words: str) -> None:
        sql = "INSERT OR REPLACE INTO inventions VALUES (?, ?, ?, ?, ?, NULL)"
        self._db.execute(sql, [table_id, key, seat, piece, words])

    def get(self, table_id: int, key: str) -> tuple[str, str | None, int] | None:
        """Returns the piece, its words, and its author's seat."""
        sql = "SELECT piece, words, seat FROM inventions WHERE table_id = ? AND key = ?"
        return self._row(tuple, sql, table_id, key)

    def by(self, table_id: int, seat: int) -> list[tuple[str, str, str]]:
        """Returns the id, piece and words of each invention that this seat has brought."""
        sql = "SELECT key, piece, words FROM inventions WHERE table_id = ? AND seat = ? AND words IS NOT NULL"
        return list(self._db.execute(sql, [table_id, seat]))

    def carry(self, key: str, origin: int, destination: int) -> None:
        """Copies an invention to another table. The copy remembers who wrote it, who may have no seat there."""
        self._db.execute(
            "INSERT OR IGNORE INTO inventions SELECT ?, key, 0, piece, words, coalesce(carried_from, user_id) "
            "FROM inventions LEFT JOIN members USING (table_id, seat) WHERE table_id = ? AND key = ?",
            [destination, origin, key],
        )

    def erase_words(self, user_id: int) -> None:
        own = f"(table_id, seat) IN ({SEATS_OF_USER}) OR carried_from = :user"
        self._db.execute(f"UPDATE inventions SET words = NULL, carried_from = NULL WHERE {own}", {"user": user_id})
