"""Traffic with people: updates already seen, private notes still owed, and questions awaiting a typed answer."""

from sqlite_utils import Database

from tgbot.storage.rows import Note


class Mail:
    def __init__(self, db: Database) -> None:
        self._db = db

    def has_seen(self, update_id: int) -> bool:
        return self._db.execute("SELECT 1 FROM seen_updates WHERE id = ?", [update_id]).fetchone() is not None

    def mark_seen(self, update_id: int, at: float) -> None:
        self._db.execute("INSERT OR IGNORE INTO seen_updates VALUES (?, ?)", [update_id, at])

    def forget_older(self, moment: float) -> None:
        self._db.execute("DELETE FROM seen_updates WHERE at < ?", [moment])
        self._db.execute("DELETE FROM prompts WHERE at < ?", [moment])

    def owe(self, table_id: int, user_id: int, text_seq: int) -> None:
        sql = "INSERT OR REPLACE INTO notes (table_id, user_id, text_seq) VALUES (?, ?, ?)"
        self._db.execute(sql, [table_id, user_id, text_seq])

    def cancel(self, table_id: int, user_id: int, text_seq: int) -> None:
        sql = "DELETE FROM notes WHERE table_id = ? AND user_id = ? AND text_seq = ?"
        self._db.execute(sql, [table_id, user_id, text_seq])

    def next_note(self, user_id: int) -> Note | None:
        sql = "SELECT id, table_id, text_seq FROM notes WHERE user_id = ? AND NOT parked ORDER BY id LIMIT 1"
        row = self._db.execute(sql, [user_id]).fetchone()
        return Note(*row) if row else None

    def awaiting_notes(self) -> list[int]:
        return [row[0] for row in self._db.execute("SELECT DISTINCT user_id FROM notes WHERE NOT parked")]

    def settle(self, note: Note) -> None:
        self._db.execute("DELETE FROM notes WHERE id = ?", [note.id])

    def park(self, note: Note) -> None:
        """Until its addressee opens a private chat with the bot."""
        self._db.execute("UPDATE notes SET parked = 1 WHERE id = ?", [note.id])

    def unpark(self, user_id: int) -> bool:
        return self._db.execute("UPDATE notes SET parked = 0 WHERE user_id = ? AND parked", [user_id]).rowcount > 0

    def ask(self, user_id: int, table_id: int, route: str, at: float) -> None:
        self._db.execute("INSERT OR REPLACE INTO prompts VALUES (?, ?, ?, ?)", [user_id, table_id, route, at])

    def asked(self, user_id: int) -> tuple[int, str] | None:
        sql = "SELECT table_id, route FROM prompts WHERE user_id = ?"
        row: tuple[int, str] | None = self._db.execute(sql, [user_id]).fetchone()
        return row

    def stop_asking(self, user_id: int) -> None:
        if self.asked(user_id):
            self._db.execute("DELETE FROM prompts WHERE user_id = ?", [user_id])

    def erase(self, user_id: int) -> None:
        self.stop_asking(user_id)
        self._db.execute("DELETE FROM notes WHERE user_id = ?", [user_id])
