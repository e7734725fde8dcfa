"""Tables and their members."""

from collections.abc import Iterable

from sqlite_utils import Database

from tgbot.storage.rows import Member, Reach, TableRow


class TableRows:
    def __init__(self, db: Database) -> None:
        self._db = db

    def get(self, table_id: int) -> TableRow | None:
        row = self._db.execute(f"SELECT {', '.join(TableRow._fields)} FROM tables WHERE id = ?", [table_id]).fetchone()
        return TableRow(*row) if row else None

    def _ids(self, where: str, *values: object) -> list[int]:
        return [row[0] for row in self._db.execute(f"SELECT id FROM tables WHERE {where}", values)]

    def at(self, chat_id: int, thread_id: int) -> int | None:
        return next(iter(self._ids("chat_id = ? AND thread_id = ?", chat_id, thread_id)), None)

    def language_at(self, chat_id: int, thread_id: int) -> str | None:
        """Of the table there, or else of another in the same chat."""
        sql = "SELECT language FROM tables WHERE chat_id = ? ORDER BY thread_id != ? LIMIT 1"
        row = self._db.execute(sql, [chat_id, thread_id]).fetchone()
        return row[0] if row else None

    def in_chat(self, chat_id: int) -> list[int]:
        return self._ids("chat_id = ?", chat_id)

    def lost_in(self, chat_id: int) -> list[int]:
        return self._ids("chat_id = ? AND reach = 'lost'", chat_id)

    def every(self) -> list[int]:
        return self._ids("1")

    def owed(self) -> list[int]:
        return self._ids("owed AND reach = 'open'")

    def due_by(self, moment: float) -> list[int]:
        return self._ids("due_at <= ? ORDER BY due_at", moment)

    def next_due(self) -> float | None:
        due: float | None = self._db.execute("SELECT min(due_at) FROM tables WHERE due_at IS NOT NULL").fetchone()[0]
        return due

    def create(self, row: TableRow) -> int:
        columns = TableRow._fields[1:]
        sql = f"INSERT INTO tables ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
        return self._db.execute(sql, row[1:]).lastrowid or 0

    def save_state(
        self, table_id: int, state: str, content: str, acted_at: float, due: float | None, feed: str
    ) -> None:
        self._db.execute(
            "UPDATE tables SET state = ?, content = ?, acted_at = ?, due_at = ?, feed = ?, owed = 1 WHERE id = ?",
            [state, content, acted_at, due, feed, table_id],
        )

    def save_feed(self, table_id: int, feed: str, owed: bool, due: float | None) -> None:
        self._db.execute("UPDATE tables SET feed = ?, owed = ?, due_at = ? WHERE id = ?", [feed, owed, due, table_id])

    def save_place(
        self, table_id: int, chat_id: int | None, thread_id: int, title: str, reach: Reach, acted_at: float
    ) -> None:
        self._db.execute(
            "UPDATE tables SET chat_id = ?, thread_id = ?, title = ?, reach = ?, acted_at = ? WHERE id = ?",
            [chat_id, thread_id, title, reach, acted_at, table_id],
        )

    def set_language(self, table_id: int, language: str) -> None:
        self._db.execute("UPDATE tables SET language = ?, owed = 1 WHERE id = ?", [language, table_id])

    def set_due(self, table_id: int, due: float | None) -> None:
        self._db.execute("UPDATE tables SET due_at = ? WHERE id = ?", [due, table_id])

    def set_aside(self, table_id: int) -> None:
        """Free its place for another table. It stays in the file, for the operator."""
        self._db.execute("UPDATE tables SET chat_id = NULL, due_at = NULL, owed = 0 WHERE id = ?", [table_id])

    def delete(self, table_id: int) -> None:
        self._db.execute("DELETE FROM tables WHERE id = ?", [table_id])

    def members(self, table_id: int) -> Iterable[Member]:
        sql = "SELECT seat, user_id, name, in_chat FROM members WHERE table_id = ?"
        return (Member(seat, user, name, bool(here)) for seat, user, name, here in self._db.execute(sql, [table_id]))

    def save_member(self, table_id: int, member: Member) -> None:
        self._db.execute("INSERT OR REPLACE INTO members VALUES (?, ?, ?, ?, ?)", [table_id, *member])

    def is_solo(self, table_id: int, user_id: int) -> bool:
        """Reads no snapshot, which may be damaged. One set aside has no chat to know it by, but has no title either."""
        alone = "NOT EXISTS (SELECT 1 FROM members WHERE table_id = tables.id AND user_id IS NOT ?)"
        where = f"id = ? AND (chat_id = ? OR chat_id IS NULL AND title = '' AND {alone})"
        return bool(self._ids(where, table_id, user_id, user_id))

    def of_user(self, user_id: int) -> list[int]:
        sql = "SELECT table_id FROM members WHERE user_id = ? ORDER BY table_id"
        return [row[0] for row in self._db.execute(sql, [user_id])]
