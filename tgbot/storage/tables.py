"""These rows are the tables and their members."""

from collections.abc import Iterable

from tgbot.storage.connection import Rows
from tgbot.storage.rows import Member, Reach, TableRow, TableSummary

DeadlineColumns = tuple[float | None, float | None, float | None]
"""These are when the turn ends, when its reminder is due, and the table's nearest deadline of any kind."""
_SET_DEADLINES = "turn_due = ?, remind_at = ?, due_at = ?"


class TableRows(Rows):
    def get(self, table_id: int) -> TableRow | None:
        return self._row(TableRow._make, f"SELECT {', '.join(TableRow._fields)} FROM tables WHERE id = ?", table_id)

    def _ids(self, where: str, *values: object) -> list[int]:
        return self._column(f"SELECT id FROM tables WHERE {where}", *values)

    def at(self, chat_id: int, thread_id: int) -> int | None:
        return next(iter(self._ids("chat_id = ? AND thread_id = ?", chat_id, thread_id)), None)

    def language_at(self, chat_id: int, thread_id: int) -> str | None:
        """Returns the language of the table there, or else of another in the same chat."""
        sql = "SELECT language FROM tables WHERE chat_id = ? ORDER BY thread_id != ? LIMIT 1"
        return self._value(sql, chat_id, thread_id)

    def in_chat(self, chat_id: int) -> list[int]:
        return self._ids("chat_id = ?", chat_id)

    def active_in(self, chat_id: int, since: float) -> list[int]:
        return self._ids("chat_id = ? AND reach = 'open' AND acted_at > ?", chat_id, since)

    def visited_by(self, chat_id: int, user_id: int) -> list[int]:
        return self._ids("chat_id = ? AND id IN (SELECT table_id FROM members WHERE user_id = ?)", chat_id, user_id)

    def lost_in(self, chat_id: int) -> list[int]:
        return self._ids("chat_id = ? AND reach = 'lost'", chat_id)

    def in_topics(self, chat_id: int) -> list[int]:
        """Returns the tables in the chat's topics, less those whose topic was deleted."""
        return self._ids("chat_id = ? AND thread_id > 0 AND reach != 'lost'", chat_id)

    def every(self) -> list[int]:
        return self._ids("1")

    def behind(self) -> list[int]:
        return self._ids("owed AND reach = 'open'")

    def due_by(self, moment: float) -> list[int]:
        return self._ids("due_at <= ? ORDER BY due_at", moment)

    def next_due(self) -> float | None:
        return self._value("SELECT min(due_at) FROM tables WHERE due_at IS NOT NULL")

    def summaries(self) -> list[TableSummary]:
        actions = "SELECT count(*) FROM log WHERE table_id = tables.id"
        sql = f"SELECT id, chat_id, thread_id, detached_from, title, reach, ({actions}) FROM tables ORDER BY id"
        return [TableSummary(*row) for row in self._db.execute(sql)]

    def create(self, row: TableRow) -> int:
        """The new table's chat is not behind: a card is sent only once someone asks for it."""
        return self._db.table("tables").insert(row._asdict() | {"id": None, "owed": 0, "feed": "{}"}).last_rowid or 0

    def save_state(self, table_id: int, state: str, content: str, acted_at: float, deadlines: DeadlineColumns) -> None:
        """Also marks the table's chat as behind."""
        sql = f"UPDATE tables SET state = ?, content = ?, acted_at = ?, {_SET_DEADLINES}, owed = 1 WHERE id = ?"
        self._db.execute(sql, [state, content, acted_at, *deadlines, table_id])

    def rewrite_state(self, table_id: int, state: str) -> None:
        """Replaces the snapshot when no move has been made, so the chat is owed nothing."""
        self._db.execute("UPDATE tables SET state = ? WHERE id = ?", [state, table_id])

    def save_deadlines(self, table_id: int, acted_at: float, deadlines: DeadlineColumns) -> None:
        sql = f"UPDATE tables SET acted_at = ?, {_SET_DEADLINES} WHERE id = ?"
        self._db.execute(sql, [acted_at, *deadlines, table_id])

    def feed(self, table_id: int) -> tuple[bytes, bool]:
        """Returns the feed's JSON, and whether the chat is behind."""
        row = self._db.execute("SELECT CAST(feed AS BLOB), owed FROM tables WHERE id = ?", [table_id]).fetchone()
        return (row[0], bool(row[1])) if row else (b"{}", False)

    def save_feed(self, table_id: int, json: str, behind: bool) -> None:
        self._db.execute("UPDATE tables SET feed = ?, owed = ? WHERE id = ?", [json, behind, table_id])

    def save_reach(self, table_id: int, title: str, reach: Reach, acted_at: float) -> None:
        sql = "UPDATE tables SET title = ?, reach = ?, acted_at = ? WHERE id = ?"
        self._db.execute(sql, [title, reach, acted_at, table_id])

    def move(self, table_id: int, chat_id: int, thread_id: int) -> None:
        self._db.execute(
            "UPDATE tables SET chat_id = ?, thread_id = ?, detached_from = NULL, placement = placement + 1, owed = 1 "
            "WHERE id = ?",
            [chat_id, thread_id, table_id],
        )

    def set_language(self, table_id: int, language: str, *, owes_card: bool = True) -> None:
        sql = "UPDATE tables SET language = ?, owed = owed OR ? WHERE id = ?"
        self._db.execute(sql, [language, owes_card, table_id])

    def set_due(self, table_id: int, due: float | None) -> None:
        self._db.execute("UPDATE tables SET due_at = ? WHERE id = ?", [due, table_id])

    def detach(self, table_id: int) -> None:
        """Frees the table's place for another. It stays in the file, and `silence tables attach` brings it back."""
        sql = "UPDATE tables SET detached_from = chat_id, chat_id = NULL, due_at = NULL, owed = 0 WHERE id = ?"
        self._db.execute(sql, [table_id])

    def delete(self, table_id: int) -> None:
        self._db.execute("DELETE FROM tables WHERE id = ?", [table_id])

    def members(self, table_id: int) -> Iterable[Member]:
        sql = "SELECT seat, user_id, name, in_chat FROM members WHERE table_id = ?"
        return (Member(seat, user, name, bool(here)) for seat, user, name, here in self._db.execute(sql, [table_id]))

    def save_member(self, table_id: int, member: Member) -> None:
        self._db.table("members").insert({"table_id": table_id} | member._asdict(), replace=True)

    def is_solo(self, table_id: int, user_id: int) -> bool:
        """Reads no snapshot, which may be damaged. A detached solo table is known by having no title."""
        alone = "NOT EXISTS (SELECT 1 FROM members WHERE table_id = tables.id AND user_id IS NOT ?)"
        where = f"id = ? AND (chat_id = ? OR chat_id IS NULL AND title = '' AND {alone})"
        return bool(self._ids(where, table_id, user_id, user_id))

    def recent_of(self, user_id: int, count: int) -> list[tuple[int, int]]:
        """Returns the user's attached tables that acted last, each with the user's seat."""
        sql = (
            "SELECT id, seat FROM members JOIN tables ON id = table_id WHERE user_id = ? AND chat_id IS NOT NULL "
            "ORDER BY acted_at DESC LIMIT ?"
        )
        return list(self._db.execute(sql, [user_id, count]))

    def of_user(self, user_id: int) -> list[int]:
        return self._column("SELECT table_id FROM members WHERE user_id = ? ORDER BY table_id", user_id)
