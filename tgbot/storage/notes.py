"""These rows are the notes that tables still owe to people."""

from tgbot.storage.connection import Rows
from tgbot.storage.rows import Note


class NoteRows(Rows):
    def add(self, table_id: int, user_id: int, text_seq: int) -> None:
        sql = "INSERT OR REPLACE INTO notes (table_id, user_id, text_seq) VALUES (?, ?, ?)"
        self._db.execute(sql, [table_id, user_id, text_seq])

    def cancel(self, table_id: int, user_id: int, text_seq: int) -> bool:
        """Tells whether the note was still owed."""
        sql = "DELETE FROM notes WHERE table_id = ? AND user_id = ? AND text_seq = ?"
        return self._db.execute(sql, [table_id, user_id, text_seq]).rowcount > 0

    def next_for(self, user_id: int) -> Note | None:
        sql = "SELECT id, table_id, text_seq FROM notes WHERE user_id = ? AND NOT parked ORDER BY id LIMIT 1"
        return self._row(Note._make, sql, user_id)

    def recipients(self) -> list[int]:
        return self._column("SELECT DISTINCT user_id FROM notes WHERE NOT parked")

    def remove(self, note: Note) -> None:
        self._db.execute("DELETE FROM notes WHERE id = ?", [note.id])

    def postpone(self, note: Note) -> None:
        """Parks the note until its recipient opens a private chat with the bot."""
        self._db.execute("UPDATE notes SET parked = 1 WHERE id = ?", [note.id])

    def resume(self, user_id: int) -> bool:
        return self._db.execute("UPDATE notes SET parked = 0 WHERE user_id = ? AND parked", [user_id]).rowcount > 0
