"""These rows say which messages a typed text came from, and which messages show it, so that an edit can follow."""

from typing import NamedTuple

from tgbot.storage.connection import Rows


class Source(NamedTuple):
    """A text comes from one message, or from each of an album's. It is deleted with the text."""

    chat_id: int
    message_id: int
    """This is 0 if the text is only a part of the message, which an edit could not find again."""
    album: str | None
    html: str
    picture: str | None
    is_hidden: bool
    """The picture is under a spoiler."""


class PostRows(Rows):
    def put_source(self, table_id: int, seq: int, source: Source) -> None:
        self._db.execute("INSERT OR REPLACE INTO sources VALUES (?, ?, ?, ?, ?, ?, ?, ?)", [table_id, seq, *source])

    def sources(self, table_id: int, seq: int) -> list[Source]:
        sql = f"SELECT {', '.join(Source._fields)} FROM sources WHERE table_id = ? AND seq = ? ORDER BY message_id"
        return [Source(*row) for row in self._db.execute(sql, [table_id, seq])]

    def made_of(self, chat_id: int, message_id: int, album: str | None) -> tuple[int, int] | None:
        """Returns the table and the id of the text that came from this message, or from its album."""
        sql = "SELECT table_id, seq FROM sources WHERE chat_id = ? AND message_id = ? UNION ALL "
        sql += "SELECT table_id, seq FROM sources WHERE chat_id = ? AND album = ?"
        return self._row(tuple, sql, chat_id, message_id, chat_id, album)

    def set_body(self, table_id: int, seq: int, body: str) -> None:
        self._db.execute("UPDATE texts SET body = ? WHERE table_id = ? AND seq = ?", [body, table_id, seq])

    def shown(self, table_id: int, place: tuple[int, int]) -> str | None:
        return self._value("SELECT json FROM shown WHERE table_id = ? AND seq = ? AND event = ?", table_id, *place)

    def last_shown(self, table_id: int, count: int) -> list[tuple[int, str]]:
        """Returns the action and the record of each of the last posts."""
        sql = "SELECT seq, json FROM shown WHERE table_id = ? AND event >= 0 ORDER BY seq DESC LIMIT ?"
        return list(self._db.execute(sql, [table_id, count]))

    def put_shown(self, table_id: int, place: tuple[int, int], json: str) -> None:
        self._db.execute("INSERT OR REPLACE INTO shown VALUES (?, ?, ?, ?)", [table_id, *place, json])
