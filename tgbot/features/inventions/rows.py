"""The line that waits for a GM's answer is stored here."""

from tgbot.storage.connection import Rows


class LineRows(Rows):
    def put(self, user_id: int, table_id: int, json: str) -> int:
        """Each line gets a new id, so that the buttons of the last one die."""
        row = {"user_id": user_id, "table_id": table_id, "json": json}
        return self._db.table("typed_lines").insert(row).last_rowid or 0

    def get(self, user_id: int, table_id: int, line_id: int) -> str | None:
        sql = "SELECT json FROM typed_lines WHERE user_id = ? AND table_id = ? AND id = ?"
        return self._value(sql, user_id, table_id, line_id)

    def remove(self, user_id: int, table_id: int) -> None:
        self._db.execute("DELETE FROM typed_lines WHERE user_id = ? AND table_id = ?", [user_id, table_id])

    def erase(self, user_id: int) -> None:
        self._db.execute("DELETE FROM typed_lines WHERE user_id = ?", [user_id])
