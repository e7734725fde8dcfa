"""These rows are a group's own rules, and the people whom it has barred from play."""

from functools import cached_property
from hashlib import blake2b
from typing import NamedTuple

from tgbot.storage.connection import Rows

WHOLE_CHAT = 0
"""A bar with this `table_id` holds at every table of its chat."""


class ChatRules(NamedTuple):
    only_thread: int | None = None
    """Games go on only in the place with this `thread_id`."""
    only_admins_open: bool = False


class Bar(NamedTuple):
    table_id: int
    user_id: int | None
    """It is None once the person has had their data deleted. A channel that people post as has a negative id."""
    name: str = ""
    by_telegram: bool = False
    """The person is banned from the group itself, so the bar lasts only as long as that ban."""
    by_seat: int = 0
    """This is the host or the GM who has barred them from one table."""
    id: int = 0


class ModerationRows(Rows):
    def rules(self, chat_id: int) -> ChatRules:
        sql = "SELECT only_thread, only_admins_open FROM chat_rules WHERE chat_id = ?"
        return self._row(ChatRules._make, sql, chat_id) or ChatRules()

    def save_rules(self, chat_id: int, rules: ChatRules) -> None:
        self._db.table("chat_rules").insert({"chat_id": chat_id} | rules._asdict(), replace=True)

    @cached_property
    def _key(self) -> bytes:
        return self._value("SELECT value FROM meta WHERE key = 'mark key'") or b""

    def _mark(self, user_id: int) -> bytes:
        """A bar is found by a keyed hash, so that deleting one's data does not lift it."""
        return blake2b(str(user_id).encode(), key=self._key, digest_size=12).digest()

    def _bars(self, where: str, *values: object) -> list[Bar]:
        sql = f"SELECT {', '.join(Bar._fields)} FROM bars WHERE chat_id = ? AND {where}"
        return [Bar(*row) for row in self._db.execute(sql, values)]

    def bars_on(self, chat_id: int, user_id: int, table_id: int = WHOLE_CHAT) -> list[Bar]:
        """Returns what bars the person from this table, or by default from the whole chat."""
        return self._bars("mark = ? AND table_id IN (0, ?)", chat_id, self._mark(user_id), table_id)

    def bar(self, chat_id: int, bar_id: int) -> Bar | None:
        return next(iter(self._bars("id = ?", chat_id, bar_id)), None)

    def listed(self, chat_id: int, table_id: int) -> list[Bar]:
        """Returns the bars that can be lifted at this table, newest first."""
        return self._bars("table_id IN (0, ?) AND NOT by_telegram ORDER BY id DESC", chat_id, table_id)

    def barred_seats(self, chat_id: int, table_id: int) -> frozenset[int]:
        sql = (
            "SELECT seat FROM bars CROSS JOIN members USING (user_id) "
            "WHERE chat_id = :chat AND bars.table_id IN (0, :table) AND members.table_id = :table"
        )
        return frozenset(self._column(sql, chat=chat_id, table=table_id))

    def add(self, chat_id: int, bar: Bar) -> Bar:
        """An admin's bar outlasts Telegram's ban of the same person."""
        mark = self._mark(bar.user_id or 0)
        self._db.execute(
            "INSERT INTO bars VALUES (NULL, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE "
            "SET by_telegram = by_telegram AND excluded.by_telegram, name = max(name, excluded.name)",
            [chat_id, bar.table_id, mark, bar.user_id, bar.name, bar.by_telegram, bar.by_seat],
        )
        return self._bars("mark = ? AND table_id = ?", chat_id, mark, bar.table_id)[0]

    def remove(self, bar_id: int) -> None:
        self._db.execute("DELETE FROM bars WHERE id = ?", [bar_id])

    def move_chat(self, old: int, new: int) -> None:
        for name in ("chat_rules", "bars"):
            self._db.execute(f"UPDATE OR REPLACE {name} SET chat_id = ? WHERE chat_id = ?", [new, old])

    def erase(self, user_id: int) -> None:
        self._db.execute("DELETE FROM bars WHERE user_id = ? AND by_telegram", [user_id])
        self._db.execute("UPDATE bars SET user_id = NULL, name = '' WHERE user_id = ?", [user_id])
