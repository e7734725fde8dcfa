"""What GMs have made up: each one's shelf, and the pieces that have been brought to each table."""

from sqlite_utils import Database


class ShelfRows:
    def __init__(self, db: Database) -> None:
        self._db = db

    def of(self, user_id: int) -> list[tuple[int, int, str]]:
        """Each one's id, revision and JSON, newest first."""
        sql = "SELECT id, revision, json FROM shelf WHERE user_id = ? ORDER BY id DESC"
        return list(self._db.execute(sql, [user_id]))

    def add(self, user_id: int, json: str) -> int:
        sql = "INSERT INTO shelf (user_id, revision, json) VALUES (?, 1, ?)"
        return self._db.execute(sql, [user_id, json]).lastrowid or 0

    def revise(self, user_id: int, entry_id: int, json: str) -> None:
        sql = (
            "UPDATE shelf SET json = :new, revision = revision + 1 WHERE user_id = :user AND id = :id AND json != :new"
        )
        self._db.execute(sql, {"new": json, "user": user_id, "id": entry_id})

    def remove(self, user_id: int, entry_id: int) -> None:
        self._db.execute("DELETE FROM shelf WHERE user_id = ? AND id = ?", [user_id, entry_id])

    def erase(self, user_id: int) -> None:
        self._db.execute("DELETE FROM shelf WHERE user_id = ?", [user_id])


class InventionRows:
    """A piece stays for good, since old chronicles name it. Its words go with their author's data."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def put(self, table_id: int, seat: int, key: str, piece: str, words: str) -> None:
        self._db.execute(
            "INSERT OR REPLACE INTO inventions VALUES (?, ?, ?, ?, ?, NULL)", [table_id, key, seat, piece, words]
        )

    def get(self, table_id: int, key: str) -> tuple[str, str | None] | None:
        """The piece and its words."""
        sql = "SELECT piece, words FROM inventions WHERE table_id = ? AND key = ?"
        row: tuple[str, str | None] | None = self._db.execute(sql, [table_id, key]).fetchone()
        return row

    def by(self, table_id: int, seat: int) -> list[tuple[str, str, str]]:
        """Each one's id, piece and words."""
        sql = "SELECT key, piece, words FROM inventions WHERE table_id = ? AND seat = ? AND words IS NOT NULL"
        return list(self._db.execute(sql, [table_id, seat]))

    def carry(self, key: str, origin: int, destination: int) -> None:
        """From one table to another. The copy remembers who wrote it, who may have no seat there."""
        self._db.execute(
            "INSERT OR IGNORE INTO inventions SELECT ?, key, 0, piece, words, coalesce(carried_from, user_id) "
            "FROM inventions LEFT JOIN members USING (table_id, seat) WHERE table_id = ? AND key = ?",
            [destination, origin, key],
        )

    def erase_carried(self, user_id: int) -> None:
        self._db.execute("UPDATE inventions SET words = NULL, carried_from = NULL WHERE carried_from = ?", [user_id])

    def erase_words(self, table_id: int, seat: int) -> None:
        self._db.execute("UPDATE inventions SET words = NULL WHERE table_id = ? AND seat = ?", [table_id, seat])
