"""Content by its hash, and authors' uploads."""

from sqlite_utils import Database

from tgbot.storage.rows import Upload

_PLACEHOLDER = ":id"


def placeholder_hash(digest: str) -> str:
    """Where the placeholder of an upload that was chosen for an expedition is stored."""
    return digest + _PLACEHOLDER


class Contents:
    def __init__(self, db: Database) -> None:
        self._db = db

    def put(self, digest: str, json: str) -> None:
        self._db.execute("INSERT OR IGNORE INTO contents VALUES (?, ?)", [digest, json])

    def get(self, digest: str) -> str | None:
        row = self._db.execute("SELECT json FROM contents WHERE hash = ?", [digest]).fetchone()
        return row[0] if row else None

    def has(self, digest: str) -> bool:
        return self._db.execute("SELECT 1 FROM contents WHERE hash = ?", [digest]).fetchone() is not None

    def is_used(self, digest: str) -> bool:
        return self._db.execute("SELECT 1 FROM table_contents WHERE hash = ? LIMIT 1", [digest]).fetchone() is not None

    def used_by(self, table_id: int, digests: list[str]) -> set[str]:
        sql = f"SELECT hash FROM table_contents WHERE table_id = ? AND hash IN ({', '.join('?' * len(digests))})"
        return {row[0] for row in self._db.execute(sql, [table_id, *digests])}

    def note_use(self, table_id: int, digests: list[str]) -> None:
        """What a table has played on is kept for as long as the table is: its log replays on it."""
        for digest in digests:
            self._db.execute("INSERT OR IGNORE INTO table_contents VALUES (?, ?)", [table_id, digest])

    def uploads(self, user_id: int) -> list[Upload]:
        sql = "SELECT id, scenario, hash FROM uploads WHERE user_id = ? ORDER BY id"
        return [Upload(*row) for row in self._db.execute(sql, [user_id])]

    def save_upload(self, user_id: int, scenario: str, digest: str) -> None:
        self._db.execute(
            "INSERT INTO uploads (user_id, scenario, hash) VALUES (?, ?, ?) "
            "ON CONFLICT (user_id, scenario) DO UPDATE SET hash = excluded.hash",
            [user_id, scenario, digest],
        )

    def remove_upload(self, upload: Upload) -> None:
        self._db.execute("DELETE FROM uploads WHERE id = ?", [upload.id])

    def drop_unused(self, keep: str) -> None:
        """An upload that a table has chosen stays until that table takes other content: it may still set out on it."""
        self._db.execute(
            "DELETE FROM contents WHERE hash != ? AND hash NOT IN (SELECT hash FROM uploads) "
            "AND hash NOT IN (SELECT content FROM days) "
            "AND NOT EXISTS (SELECT 1 FROM table_contents WHERE table_contents.hash = contents.hash) "
            "AND NOT EXISTS (SELECT 1 FROM table_contents JOIN tables ON id = table_id "
            "WHERE table_contents.hash = contents.hash || ? AND instr(content, contents.hash))",
            [keep, _PLACEHOLDER],
        )
