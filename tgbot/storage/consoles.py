"""These rows record which message is each table's console."""

from tgbot.storage.connection import Rows
from tgbot.storage.rows import ConsoleRow


class ConsoleRows(Rows):
    def of_table(self, table_id: int) -> ConsoleRow | None:
        sql = f"SELECT {', '.join(ConsoleRow._fields)} FROM consoles WHERE table_id = ?"
        return self._row(ConsoleRow._make, sql, table_id)

    def tables_of(self, user_id: int) -> dict[int, int]:
        """Returns the table of each of this person's consoles, by the console's message."""
        return dict(self._db.execute("SELECT message_id, table_id FROM consoles WHERE user_id = ?", [user_id]))

    def put(self, table_id: int, row: ConsoleRow) -> None:
        self._db.table("consoles").insert({"table_id": table_id} | row._asdict(), replace=True)

    def remove(self, user_id: int, message_id: int) -> None:
        self._db.execute("DELETE FROM consoles WHERE user_id = ? AND message_id = ?", [user_id, message_id])
