"""These rows keep content by its hash, authors' uploads, and who wrote each stored version of an upload."""

from collections.abc import Iterable

from tgbot.storage.connection import Rows
from tgbot.storage.rows import Upload

NOBODY = 0
"""This stands for the author once the last one has had their data deleted, and the words are still to go."""
_USERS = "table_contents JOIN tables ON id = table_id WHERE hash = :hash"
_DISOWNED = f"SELECT hash FROM authors WHERE user_id = {NOBODY}"


class Contents(Rows):
    def put(self, digest: str, json: str) -> None:
        """A hash is that of the text as it first came, so the same file brings back words that were erased."""
        replace = "ON CONFLICT (hash) DO UPDATE SET json = excluded.json WHERE json != excluded.json"
        self._db.execute(f"INSERT INTO contents VALUES (?, ?) {replace}", [digest, json])

    def get(self, digest: str) -> str | None:
        return self._value("SELECT json FROM contents WHERE hash = ?", digest)

    def note_source(self, digest: str, fingerprint: str) -> None:
        """The bundled content with this hash was read from files with this fingerprint."""
        self._db.execute("INSERT OR REPLACE INTO meta VALUES ('bundled', ?), ('source', ?)", [digest, fingerprint])

    def read_from(self, fingerprint: str) -> str | None:
        """Returns the JSON of the bundled content, unless it was read from other files."""
        meta = dict(self._db.execute("SELECT key, value FROM meta").fetchall())
        return self.get(meta["bundled"]) if meta.get("source") == fingerprint else None

    def is_dropped(self, digest: str) -> bool:
        """Tells whether content is gone and no table needs it. Logs of database 4 name uploads that nobody played."""
        sql = "SELECT 1 FROM contents WHERE hash = :hash UNION ALL SELECT 1 FROM table_contents WHERE hash = :hash"
        return not self._column(f"{sql} LIMIT 1", hash=digest)

    def note_use(self, table_id: int, digests: list[str]) -> None:
        """What a table has taken is kept for as long as the table is: its log replays on it."""
        for digest in digests:
            self._db.execute("INSERT OR IGNORE INTO table_contents VALUES (?, ?)", [table_id, digest])

    def drop_unused(self, keep: str) -> None:
        self._db.execute(
            "DELETE FROM contents WHERE hash != ? AND hash NOT IN (SELECT hash FROM uploads) "
            f"AND hash NOT IN (SELECT content FROM days) AND hash NOT IN ({_DISOWNED}) "
            "AND NOT EXISTS (SELECT 1 FROM table_contents WHERE table_contents.hash = contents.hash)",
            [keep],
        )

    # Uploads

    def _uploads(self, where: str, *values: object) -> list[Upload]:
        sql = f"SELECT adventure_id, scenario, hash FROM uploads WHERE {where} ORDER BY adventure_id, place"
        return [Upload(*row) for row in self._db.execute(sql, values)]

    def uploads(self, user_id: int) -> list[Upload]:
        return self._uploads("adventure_id IN (SELECT id FROM adventures WHERE user_id = ?)", user_id)

    def chapters(self, adventure_id: int) -> list[Upload]:
        return self._uploads("adventure_id = ?", adventure_id)

    def brought_to(self, table_id: int) -> list[Upload]:
        return self._uploads("adventure_id = (SELECT adventure_id FROM brought WHERE table_id = ?)", table_id)

    def plain_ids(self, table_id: int) -> dict[str, int]:
        """Returns the ids that the table met under an earlier release, each with the adventure that keeps it there."""
        return dict(self._db.execute("SELECT scenario, adventure_id FROM plain_ids WHERE table_id = ?", [table_id]))

    def put_chapters(self, adventure_id: int, chapters: list[tuple[str, str]]) -> None:
        """Each chapter is given as its id and its hash."""
        self._db.execute("DELETE FROM uploads WHERE adventure_id = ?", [adventure_id])
        for place, chapter in enumerate(chapters):
            self._db.execute("INSERT INTO uploads VALUES (?, ?, ?, ?)", [adventure_id, place, *chapter])

    def note_author(self, digest: str, user_id: int) -> None:
        # sqlite-utils' `ignore` fails on a table without rowids.
        self._db.execute("INSERT OR IGNORE INTO authors (hash, user_id) VALUES (?, ?)", [digest, user_id])
        self._db.execute("DELETE FROM authors WHERE hash = ? AND user_id = ?", [digest, NOBODY])

    # Whose words are still needed

    def is_spare(self, digest: str) -> bool:
        """Tells whether this upload has left every author's list and every table, with no expedition played on it."""
        reasons = (
            "SELECT 1 FROM uploads WHERE hash = :hash",
            f"{_DISOWNED} AND hash = :hash",
            f"SELECT 1 FROM {_USERS} AND instr(content, hash)",
            "SELECT 1 FROM table_contents JOIN log USING (table_id) "
            "WHERE hash = :hash AND scenario IS NOT NULL AND instr(content, hash)",
        )
        return not any(self._column(f"{sql} LIMIT 1", hash=digest) for sql in reasons)

    def put_wordless(self, digest: str, json: str) -> None:
        self.put(digest, json)
        self._db.execute("DELETE FROM authors WHERE hash = ?", [digest])

    def disown(self, user_id: int) -> None:
        """Gives up every version that the user ever sent. One that someone else has sent too stays that person's."""
        others = "SELECT 1 FROM authors AS other WHERE other.hash = authors.hash AND other.user_id != authors.user_id"
        self._db.execute(f"DELETE FROM authors WHERE user_id = ? AND EXISTS ({others})", [user_id])
        self._db.execute("UPDATE authors SET user_id = ? WHERE user_id = ?", [NOBODY, user_id])

    def disowned(self) -> list[str]:
        return self._column(_DISOWNED)

    def is_anothers(self, text: str) -> bool:
        """Tells whether the game or a remaining author has this text too, as everyone who keeps the template's does."""
        sql = f"SELECT 1 FROM contents WHERE hash NOT IN ({_DISOWNED}) AND instr(json, ?) LIMIT 1"
        return bool(self._column(sql, text))

    def tables_with(self, digest: str) -> list[int]:
        """Returns the tables that have ever taken this content."""
        return self._column("SELECT table_id FROM table_contents WHERE hash = ?", digest)

    def expeditions_with(self, digest: str) -> list[tuple[int, str, str]]:
        """Returns the id, key and scenario of each table that is out on the station with this content in its key."""
        played = "CASE WHEN json_valid(state) THEN json_extract(state, '$.expedition.scenario') END"
        sql = f"SELECT id, content, {played} AS played FROM {_USERS} AND instr(content, hash) AND played NOT NULL"
        return self._db.execute(sql, {"hash": digest}).fetchall()

    def scenario_id(self, digest: str) -> str | None:
        return self._value(
            "SELECT json_extract(json, '$.id') FROM contents WHERE hash = ? AND json_valid(json)", digest
        )

    def is_being_told(self, digest: str) -> bool:
        """Tells whether a chat that has played it still waits for a card, which may tell its ending."""
        return bool(self._column(f"SELECT 1 FROM {_USERS} AND owed AND reach = 'open' LIMIT 1", hash=digest))

    # Uploads stored before the limit on their size

    def with_more_than(self, objects: int, characters: int) -> list[str]:
        """Returns the uploads whose JSON passes either count."""
        return self._column(
            "SELECT hash FROM contents WHERE json NOT LIKE '{\"station\":%' "
            "AND (length(json) - length(replace(json, '{', '')) > ? OR length(json) > ?)",
            objects,
            characters,
        )

    def within_reach(self, chat_id: int) -> set[str]:
        """Returns what an update from this chat may read. A private chat reaches its person's uploads and tables."""
        tables = "chat_id = :chat OR id IN (SELECT table_id FROM members WHERE user_id = :chat)"
        return self._of_tables(tables, chat_id) | {upload.hash for upload in self.uploads(chat_id)}

    def awaited(self, work_rows: Iterable[str]) -> set[str]:
        """Returns what the bot may read with no update: for a table with a deadline, or one that owes a message."""
        owing = " UNION ".join(f"SELECT table_id FROM {name}" for name in ("notes", *work_rows))
        return self._of_tables(f"reach = 'open' AND (owed OR due_at IS NOT NULL OR id IN ({owing}))")

    def _of_tables(self, where: str, chat_id: int = 0) -> set[str]:
        """Returns all that these tables have taken, and the uploads of their GMs."""
        gm_seat = "CASE WHEN json_valid(state) THEN json_extract(state, '$.master.seat') END"
        sql = (
            f"WITH chosen AS (SELECT id AS table_id, {gm_seat} AS seat FROM tables WHERE {where}) "
            "SELECT hash FROM chosen JOIN table_contents USING (table_id) "
            "UNION SELECT hash FROM chosen JOIN members USING (table_id, seat) JOIN adventures USING (user_id) "
            "JOIN uploads ON adventure_id = adventures.id"
        )
        return set(self._column(sql, chat=chat_id))
