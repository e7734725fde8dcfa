"""A table's history is its log, checkpoints, snapshots for undo, typed texts and hall of fame."""

from collections.abc import Iterator

from tgbot.storage.connection import Rows
from tgbot.storage.rows import SEATS_OF_USER, HallRow, LogRow

UNDO_DEPTH = 20
_LOG = f"SELECT {', '.join(LogRow._fields)} FROM log WHERE table_id = ?"
_APPEND = f"INSERT INTO log (table_id, {', '.join(LogRow._fields)}) VALUES (?{', ?' * len(LogRow._fields)})"
_OWN_ENTRIES = "SELECT id FROM members JOIN hall USING (table_id, seat) WHERE user_id = ?"


class History(Rows):
    def append(self, table_id: int, row: LogRow) -> None:
        self._db.execute(_APPEND, (table_id, *row))

    def since(self, table_id: int, seq: int) -> Iterator[LogRow]:
        return (LogRow(*row) for row in self._db.execute(f"{_LOG} AND seq >= ? ORDER BY seq", [table_id, seq]))

    def not_undone(self, table_id: int) -> Iterator[LogRow]:
        return (LogRow(*row) for row in self._db.execute(f"{_LOG} AND NOT undone ORDER BY seq", [table_id]))

    def row(self, table_id: int, seq: int) -> LogRow | None:
        return self._row(LogRow._make, f"{_LOG} AND seq = ?", table_id, seq)

    def is_undone(self, table_id: int, seq: int) -> bool:
        return bool(self._value("SELECT undone FROM log WHERE table_id = ? AND seq = ?", table_id, seq))

    def arrivals(self) -> list[tuple[int, str]]:
        """Returns every action that brought a hero with keepsakes, after the id of its table."""
        sql = """SELECT table_id, action FROM log WHERE action LIKE '{"do":"receive_hero"%keepsakes%'"""
        return list(self._db.execute(sql))

    def actions_with_keepsakes(self, table_id: int) -> dict[int, str]:
        sql = "SELECT seq, action FROM log WHERE table_id = ? AND instr(action, 'keepsakes')"
        return dict(self._db.execute(sql, [table_id]))

    def rewrite_action(self, table_id: int, seq: int, action: str) -> None:
        self._db.execute("UPDATE log SET action = ? WHERE table_id = ? AND seq = ?", [action, table_id, seq])

    def last_rules(self, table_id: int) -> int | None:
        """Returns the version of the rules under which the table last acted."""
        return self._value("SELECT rules FROM log WHERE table_id = ? ORDER BY seq DESC LIMIT 1", table_id)

    def add_checkpoint(self, table_id: int, seq: int, state: str) -> None:
        """`state` is as it was before action `seq`, the first under another version of the rules."""
        self._db.execute("INSERT OR REPLACE INTO checkpoints VALUES (?, ?, ?)", [table_id, seq, state])

    def replay_from_here(self, table_id: int, state: str) -> None:
        """Makes the table's present state its only checkpoint."""
        self._db.execute("DELETE FROM checkpoints WHERE table_id = ?", [table_id])
        last = self._value("SELECT max(seq) FROM log WHERE table_id = ?", table_id) or 0
        self.add_checkpoint(table_id, last + 1, state)

    def last_checkpoint(self, table_id: int) -> tuple[int, str] | None:
        sql = "SELECT seq, state FROM checkpoints WHERE table_id = ? ORDER BY seq DESC LIMIT 1"
        return self._row(tuple, sql, table_id)

    def push_undo(self, table_id: int, seq: int) -> None:
        """Keeps the table's stored snapshot as the one from before action `seq`."""
        self._db.execute("INSERT INTO undo SELECT id, ?, state FROM tables WHERE id = ?", [seq, table_id])
        self._db.execute(
            "DELETE FROM undo WHERE table_id = :table AND seq <= "
            "(SELECT seq FROM undo WHERE table_id = :table ORDER BY seq DESC LIMIT 1 OFFSET :depth)",
            {"table": table_id, "depth": UNDO_DEPTH},
        )

    def last_undo(self, table_id: int) -> tuple[int, str] | None:
        sql = "SELECT seq, state FROM undo WHERE table_id = ? ORDER BY seq DESC LIMIT 1"
        return self._row(tuple, sql, table_id)

    def undo_states(self, table_id: int) -> dict[int, str]:
        return dict(self._db.execute("SELECT seq, state FROM undo WHERE table_id = ?", [table_id]))

    def rewrite_undo(self, table_id: int, seq: int, state: str) -> None:
        self._db.execute("UPDATE undo SET state = ? WHERE table_id = ? AND seq = ?", [state, table_id, seq])

    def pop_undo(self, table_id: int) -> None:
        if last := self.last_undo(table_id):
            for statement in ("DELETE FROM undo", "DELETE FROM hall", "UPDATE log SET undone = 1"):
                self._db.execute(f"{statement} WHERE table_id = ? AND seq = ?", [table_id, last[0]])

    def clear_undo(self, table_id: int) -> None:
        self._db.execute("DELETE FROM undo WHERE table_id = ?", [table_id])

    def save_text(self, table_id: int, seq: int, seat: int, body: str, picture: str | None = None) -> None:
        self._db.execute("INSERT INTO texts VALUES (?, ?, ?, ?, ?)", [table_id, seq, seat, body, picture])

    def picture(self, table_id: int, seq: int) -> str | None:
        return self._value("SELECT picture FROM texts WHERE table_id = ? AND seq = ?", table_id, seq)

    def text(self, table_id: int, seq: int) -> str | None:
        return self._value("SELECT body FROM texts WHERE table_id = ? AND seq = ?", table_id, seq)

    def author(self, table_id: int, seq: int) -> int | None:
        return self._value("SELECT seat FROM texts WHERE table_id = ? AND seq = ?", table_id, seq)

    def last_authors(self, table_id: int, texts: int, since: int = 0) -> list[int]:
        """Returns the seats that have typed the last so many texts, the latest first."""
        sql = "SELECT seat FROM texts WHERE table_id = ? AND seq >= ? ORDER BY seq DESC LIMIT ?"
        return list(dict.fromkeys(self._column(sql, table_id, since, texts)))

    def erase_words(self, user_id: int) -> None:
        own = f"(table_id, seat) IN ({SEATS_OF_USER})"
        self._db.execute(f"DELETE FROM texts WHERE {own}", {"user": user_id})
        self._db.execute(f"UPDATE hall SET story = NULL WHERE {own}", {"user": user_id})

    def add_to_hall(self, table_id: int, seq: int, seat: int, kind: str, event: str) -> None:
        sql = "INSERT INTO hall (table_id, seq, seat, kind, event) VALUES (?, ?, ?, ?, ?)"
        self._db.execute(sql, [table_id, seq, seat, kind, event])

    def _hall(self, where: str, *values: object) -> list[HallRow]:
        sql = "SELECT id, hall.seat, event, story, content, scenario, table_id FROM hall JOIN log USING (table_id, seq)"
        return [HallRow(*row) for row in self._db.execute(f"{sql} WHERE {where}", values)]

    def hall(self, table_id: int, kind: str, limit: int, offset: int = 0) -> list[HallRow]:
        return self._hall("table_id = ? AND kind = ? ORDER BY id DESC LIMIT ? OFFSET ?", table_id, kind, limit, offset)

    def hall_entry(self, entry_id: int) -> HallRow | None:
        return next(iter(self._hall("id = ?", entry_id)), None)

    def last_death(self, table_id: int, seat: int) -> HallRow | None:
        where = "table_id = ? AND hall.seat = ? AND kind = 'died' ORDER BY id DESC LIMIT 1"
        return next(iter(self._hall(where, table_id, seat)), None)

    def death_before(self, table_id: int, seat: int, seq: int) -> HallRow | None:
        """Returns the seat's last death in the expedition that action `seq` ended."""
        trip = "SELECT trip FROM log WHERE table_id = ?1 AND seq = ?3"
        where = f"table_id = ?1 AND hall.seat = ?2 AND kind = 'died' AND seq <= ?3 AND trip = ({trip})"
        return next(iter(self._hall(f"{where} ORDER BY id DESC LIMIT 1", table_id, seat, seq)), None)

    def shared_grave(self, link_id: int) -> tuple[str | None, str | None] | None:
        """Returns the name and the last words that a link shows, for as long as it works."""
        sql = (
            "SELECT name, story FROM links JOIN log USING (table_id, seq) JOIN hall ON hall.id = grave "
            "WHERE links.id = ? AND NOT undone"
        )
        return self._row(tuple, sql, link_id)

    def past_heroes(self, user_id: int, limit: int, offset: int) -> list[HallRow]:
        """Returns one person's entries from all their tables, newest first."""
        where = f"id IN ({_OWN_ENTRIES} ORDER BY id DESC LIMIT ? OFFSET ?) ORDER BY id DESC"
        return self._hall(where, user_id, limit, offset)

    def count_past_heroes(self, user_id: int) -> dict[str, int]:
        """Returns the counts by kind of entry."""
        sql = f"SELECT kind, count(*) FROM hall WHERE id IN ({_OWN_ENTRIES}) GROUP BY kind"
        return dict(self._db.execute(sql, [user_id]))

    def unplaced_death(self, table_id: int, user_id: int | None) -> HallRow | None:
        """Returns the newest death whose remains this table has not had: its own, or that user's at any table."""
        whose, owner = (f"id IN ({_OWN_ENTRIES})", user_id) if user_id else ("table_id = ?", table_id)
        placed = "SELECT 1 FROM placed_remains WHERE hall_id = id AND placed_remains.table_id = ?"
        where = f"{whose} AND kind = 'died' AND NOT EXISTS ({placed}) ORDER BY id DESC LIMIT 1"
        return next(iter(self._hall(where, owner, table_id)), None)

    def mark_placed(self, entry_id: int, table_id: int) -> None:
        self._db.execute("INSERT INTO placed_remains VALUES (?, ?)", [entry_id, table_id])

    def set_story(self, entry_id: int, story: str | None) -> None:
        """Stores a retired hero's further story, or a dead one's last words."""
        self._db.execute("UPDATE hall SET story = ? WHERE id = ?", [story, entry_id])
