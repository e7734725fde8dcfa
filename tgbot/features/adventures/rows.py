"""Adventures are stored here, with their drafts, their readers, and the checks that their authors are owed."""

from typing import NamedTuple

from msgspec import json

from engine.content.base import Text
from tgbot.storage.connection import Rows

_NEWEST = "(SELECT max(id) FROM drafts WHERE adventure_id = adventures.id)"
_DRAFTED = f"(SELECT json_extract(json, '$[0].campaign', '$[0].name') FROM drafts WHERE id = {_NEWEST})"
_RELEASED = (
    "(SELECT json_extract(json, '$.campaign', '$.name') FROM uploads JOIN contents USING (hash) "
    "WHERE adventure_id = adventures.id AND place = 0)"
)
_HAS_READ = "FROM readers WHERE adventure_id = adventures.id AND readers.user_id = :user"


class Adventure(NamedTuple):
    id: int
    author: int
    is_notebook: bool
    released: int
    """This revision of the draft is the one that tables play, and 0 means that there is none yet."""
    token: str | None
    revision: int
    name: Text
    """The author sees the draft's name, and anyone else the released one."""

    @property
    def is_changed(self) -> bool:
        return self.released != self.revision


class AdventureRows(Rows):
    def _select(self, where: str, **values: object) -> list[Adventure]:
        names = f"CASE user_id WHEN :user THEN {_DRAFTED} ELSE {_RELEASED} END"
        sql = f"SELECT id, user_id, is_notebook, released, token, {_NEWEST}, {names} FROM adventures WHERE {where}"
        rows = self._db.execute(sql, {"user": 0} | values).fetchall()
        return [Adventure._make([*row, next(filter(None, json.decode(names)))]) for *row, names in rows]

    def own(self, user_id: int) -> list[Adventure]:
        """The one that was changed last comes first."""
        return self._select(f"user_id = :user ORDER BY {_NEWEST} DESC", user=user_id)

    def received(self, user_id: int) -> list[Adventure]:
        mine = "id IN (SELECT adventure_id FROM readers WHERE user_id = :user)"
        return self._select(f"{mine} ORDER BY (SELECT readers.id {_HAS_READ}) DESC", user=user_id)

    def for_user(self, adventure_id: int, user_id: int) -> Adventure | None:
        """Returns the adventure if the user wrote it or has received it."""
        where = f"id = :id AND (user_id = :user OR EXISTS (SELECT 1 {_HAS_READ}))"
        return next(iter(self._select(where, id=adventure_id, user=user_id)), None)

    def by_token(self, token: str) -> Adventure | None:
        return next(iter(self._select("token = :token", token=token)), None)

    def link_of(self, adventure_id: int) -> tuple[int, str | None] | None:
        """Returns the author and the token."""
        return self._row(tuple, "SELECT user_id, token FROM adventures WHERE id = ?", adventure_id)

    def with_upload(self, digest: str) -> list[int]:
        return self._column("SELECT adventure_id FROM uploads WHERE hash = ?", digest)

    def ids(self, user_id: int, *, is_notebook: bool) -> list[int]:
        return self._column("SELECT id FROM adventures WHERE user_id = ? AND is_notebook = ?", user_id, is_notebook)

    def add(self, user_id: int, *, is_notebook: bool) -> int:
        return self._db.table("adventures").insert({"user_id": user_id, "is_notebook": is_notebook}).last_rowid or 0

    def set_released(self, adventure_id: int, revision: int) -> None:
        self._db.execute("UPDATE adventures SET released = ? WHERE id = ?", [revision, adventure_id])

    def remove(self, adventure_id: int) -> None:
        self._db.execute("DELETE FROM adventures WHERE id = ?", [adventure_id])

    def erase(self, user_id: int) -> None:
        for name in ("adventures", "readers", "plays"):
            self._db.execute(f"DELETE FROM {name} WHERE user_id = ?", [user_id])


class DraftRows(Rows):
    """Each change of a draft is a row, so undoing one is deleting the newest."""

    def newest(self, adventure_id: int, user_id: int) -> tuple[int, str, str, int] | None:
        """Returns the revision, the part written last, the JSON, and how many revisions are kept."""
        kept = "(SELECT count(*) FROM drafts WHERE adventure_id = adventures.id)"
        sql = f"SELECT drafts.id, last_written, json, {kept} FROM adventures JOIN drafts ON drafts.id = {_NEWEST} "
        return self._row(tuple, f"{sql} WHERE adventures.id = ? AND user_id = ?", adventure_id, user_id)

    def add(self, adventure_id: int, stored: str, last_written: str, keep: int) -> None:
        self._db.table("drafts").insert({"adventure_id": adventure_id, "json": stored, "last_written": last_written})
        newest = "SELECT id FROM drafts WHERE adventure_id = :id ORDER BY id DESC LIMIT :keep"
        sql = f"DELETE FROM drafts WHERE adventure_id = :id AND id NOT IN ({newest})"
        self._db.execute(sql, {"id": adventure_id, "keep": keep})

    def remove(self, revision: int) -> None:
        self._db.execute("DELETE FROM drafts WHERE id = ?", [revision])


class SharingRows(Rows):
    def open(self, adventure_id: int, token: str) -> None:
        self._db.execute("UPDATE adventures SET token = coalesce(token, ?) WHERE id = ?", [token, adventure_id])

    def withdraw(self, adventure_id: int) -> None:
        self._db.execute("UPDATE adventures SET token = NULL WHERE id = ?", [adventure_id])
        for name in ("readers", "brought"):
            self._db.execute(f"DELETE FROM {name} WHERE adventure_id = ?", [adventure_id])

    def add_reader(self, adventure_id: int, user_id: int, keep: int) -> None:
        self._db.table("readers").insert({"adventure_id": adventure_id, "user_id": user_id}, replace=True)
        newest = "SELECT id FROM readers WHERE user_id = :user ORDER BY id DESC LIMIT :keep"
        sql = f"DELETE FROM readers WHERE user_id = :user AND id NOT IN ({newest})"
        self._db.execute(sql, {"user": user_id, "keep": keep})

    def remove_reader(self, adventure_id: int, user_id: int) -> None:
        self._db.execute("DELETE FROM readers WHERE adventure_id = ? AND user_id = ?", [adventure_id, user_id])
        solo = "table_id IN (SELECT id FROM tables WHERE chat_id = ?)"
        self._db.execute(f"DELETE FROM brought WHERE adventure_id = ? AND {solo}", [adventure_id, user_id])

    def has_reached(self, adventure_id: int, user_id: int, table_id: int) -> bool:
        """Tells whether the present link has come to this person or this table."""
        sql = (
            "SELECT 1 FROM readers WHERE adventure_id = :id AND user_id = :user "
            "UNION ALL SELECT 1 FROM brought WHERE adventure_id = :id AND table_id = :table"
        )
        return bool(self._value(sql, id=adventure_id, user=user_id, table=table_id))

    def bring(self, table_id: int, adventure_id: int) -> None:
        self._db.execute("INSERT OR REPLACE INTO brought VALUES (?, ?)", [table_id, adventure_id])

    def add_play(self, adventure_id: int, ending: str, user_id: int, table_id: int, seq: int) -> None:
        """An empty `ending` stands for having played at all."""
        sql = "INSERT OR IGNORE INTO plays VALUES (?, ?, ?, ?, ?)"
        self._db.execute(sql, [adventure_id, ending, user_id, table_id, seq])

    def take_back(self, table_id: int, seq: int) -> None:
        self._db.execute("DELETE FROM plays WHERE table_id = ? AND seq = ?", [table_id, seq])

    def people(self, adventure_id: int) -> dict[str, int]:
        """Returns how many people have reached each ending."""
        sql = "SELECT ending, count(*) FROM plays WHERE adventure_id = ? GROUP BY ending"
        return dict(self._db.execute(sql, [adventure_id]))


class CheckRows(Rows):
    """A request is stored for as long as its author is owed an answer."""

    def add(self, user_id: int, request: str) -> None:
        self._db.table("upload_checks").insert({"user_id": user_id, "request": request}, replace=True)

    def unanswered(self) -> list[tuple[int, str, int]]:
        """Returns each request's author, its JSON, and how many times its check has begun."""
        return self._db.execute("SELECT user_id, request, tries FROM upload_checks ORDER BY tries").fetchall()

    def count_try(self, user_id: int) -> None:
        self._db.execute("UPDATE upload_checks SET tries = tries + 1 WHERE user_id = ?", [user_id])

    def remove(self, user_id: int) -> None:
        self._db.execute("DELETE FROM upload_checks WHERE user_id = ?", [user_id])
