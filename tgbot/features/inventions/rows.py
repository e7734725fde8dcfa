"""Each GM's shelf, and the line that waits for their answer, are stored here."""

from tgbot.storage.connection import Rows


class ShelfRows(Rows):
    def of(self, user_id: int) -> list[tuple[int, int, str]]:
        """Returns the id, revision and JSON of each of a person's inventions, newest first."""
        sql = "SELECT id, revision, json FROM shelf WHERE user_id = ? ORDER BY id DESC"
        return list(self._db.execute(sql, [user_id]))

    def add(self, user_id: int, json: str) -> int:
        return self._db.table("shelf").insert({"user_id": user_id, "revision": 1, "json": json}).last_rowid or 0

    def revise(self, user_id: int, entry_id: int, json: str) -> None:
        sql = "UPDATE shelf SET json = ?, revision = revision + 1 WHERE user_id = ? AND id = ? AND json != ?"
        self._db.execute(sql, [json, user_id, entry_id, json])

    def remove(self, user_id: int, entry_id: int) -> None:
        self._db.execute("DELETE FROM shelf WHERE user_id = ? AND id = ?", [user_id, entry_id])

    def erase(self, user_id: int) -> None:
        self._db.execute("DELETE FROM shelf WHERE user_id = ?", [user_id])


class DraftRows(Rows):
    def put(self, user_id: int, table_id: int, json: str) -> int:
        """A GM has one draft at a table. Each gets a new id, so that the buttons of the last one die."""
        row = {"user_id": user_id, "table_id": table_id, "json": json}
        self.remove(user_id, table_id)
        return self._db.table("typed_lines").insert(row).last_rowid or 0

    def get(self, user_id: int, table_id: int, draft_id: int) -> str | None:
        sql = "SELECT json FROM typed_lines WHERE user_id = ? AND table_id = ? AND id = ?"
        return self._value(sql, user_id, table_id, draft_id)

    def remove(self, user_id: int, table_id: int) -> None:
        self._db.execute("DELETE FROM typed_lines WHERE user_id = ? AND table_id = ?", [user_id, table_id])

    def erase(self, user_id: int) -> None:
        self._db.execute("DELETE FROM typed_lines WHERE user_id = ?", [user_id])
