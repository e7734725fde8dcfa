"""These rows keep each chat's totals ready and in order, so reading the best costs the same in a chat of any size."""

from collections.abc import Mapping

from tgbot.storage.connection import Rows

PLACES_COUNTED = 100
"""Only this many places get a number, because counting a lower one would cost more as the chat grows."""

Total = tuple[int, str, int, int]
"""A total is a person's id, name and points, and how many of those are from the station of the day."""

_STANDINGS = (
    "SELECT user_id, name, points, daily FROM standings JOIN ranked_people USING (chat_id, user_id) "
    "WHERE chat_id = ? AND period = ?"
)


class RankingRows(Rows):
    def enrol(self, chat_id: int, user_id: int, name: str) -> None:
        sql = "INSERT INTO ranked_people VALUES (?, ?, ?, NULL) ON CONFLICT DO UPDATE SET name = excluded.name"
        self._db.execute(sql, [chat_id, user_id, name])

    def rename(self, user_id: int, name: str) -> None:
        self._db.execute("UPDATE ranked_people SET name = ? WHERE user_id = ?", [name, user_id])

    def chats_of(self, user_id: int) -> list[int]:
        return self._column("SELECT chat_id FROM ranked_people WHERE user_id = ?", user_id)

    def is_hidden(self, user_id: int) -> bool:
        """A refusal to share in one's own private chat stands for hiding from every group's ranking."""
        return self.shares(user_id, user_id) is False

    def shares(self, chat_id: int, user_id: int) -> bool | None:
        """Tells whether the user's private results count in the chat. Returns None if they have made no choice."""
        choice = self._value("SELECT shares FROM ranked_people WHERE chat_id = ? AND user_id = ?", chat_id, user_id)
        return None if choice is None else bool(choice)

    def set_shares(self, chat_id: int, user_id: int, shares: bool | None) -> None:
        sql = "UPDATE ranked_people SET shares = ? WHERE chat_id = ? AND user_id = ?"
        self._db.execute(sql, [shares, chat_id, user_id])

    def shared_with(self, user_id: int) -> list[int]:
        return self._column("SELECT chat_id FROM ranked_people WHERE user_id = ? AND shares", user_id)

    def best_by_day(self, user_id: int, chats: tuple[int, int] | None) -> list[tuple[int, int, int]]:
        """Returns each day with the points of its best ranked expedition and its scored attempt, in these two chats
        or in all."""
        sql = (
            "SELECT day, max(points * (kind = 'trip')), max(points * (kind = 'daily')) FROM results "
            f"WHERE user_id = ? AND ranked {'AND chat_id IN (?, ?)' if chats else ''} GROUP BY day"
        )
        return list(self._db.execute(sql, [user_id, *(chats or ())]))

    def set_totals(self, chat_id: int, user_id: int, totals: Mapping[str, tuple[int, int]]) -> None:
        """Replaces all of the user's totals in the chat with these, which are keyed by period."""
        self._db.execute("DELETE FROM standings WHERE chat_id = ? AND user_id = ?", [chat_id, user_id])
        for period, points in totals.items():
            self._db.execute("INSERT INTO standings VALUES (?, ?, ?, ?, ?)", [chat_id, user_id, period, *points])

    def top(self, chat_id: int, period: str, count: int) -> list[Total]:
        return list(self._db.execute(f"{_STANDINGS} ORDER BY points DESC, user_id LIMIT ?", [chat_id, period, count]))

    def total_of(self, chat_id: int, period: str, user_id: int) -> Total | None:
        return self._row(tuple, f"{_STANDINGS} AND user_id = ?", chat_id, period, user_id)

    def place(self, chat_id: int, period: str, points: int) -> int | None:
        """Returns the place that these points take, or None if it is past `PLACES_COUNTED`."""
        ahead = "SELECT 1 FROM standings WHERE chat_id = ? AND period = ? AND points > ? LIMIT ?"
        sql = f"SELECT count(*) FROM ({ahead})"
        (count,) = self._db.execute(sql, [chat_id, period, points, PLACES_COUNTED]).fetchone()
        return int(count) + 1 if count < PLACES_COUNTED else None

    def move_chat(self, old: int, new: int) -> None:
        people = "SELECT user_id FROM ranked_people WHERE chat_id = :old"
        chats = {"old": old, "new": new}
        self._db.execute(f"UPDATE results SET chat_id = :new WHERE user_id IN ({people}) AND chat_id = :old", chats)
        self._db.execute(f"DELETE FROM ranked_people WHERE chat_id = :new AND user_id IN ({people})", chats)
        self._db.execute("UPDATE ranked_people SET chat_id = :new WHERE chat_id = :old", chats)

    def erase(self, user_id: int) -> None:
        self._db.execute("DELETE FROM ranked_people WHERE user_id = ?", [user_id])

    # The morning post goes to the place of the table at which it was asked for, while that can be reached.

    def has_digest(self, chat_id: int) -> bool:
        sql = "SELECT 1 FROM tables JOIN digests ON table_id = id WHERE chat_id = ?"
        return bool(self._value(sql, chat_id))

    def stop_digest(self, chat_id: int) -> None:
        self._db.execute("DELETE FROM digests WHERE table_id IN (SELECT id FROM tables WHERE chat_id = ?)", [chat_id])

    def start_digest(self, table_id: int, last_day: int) -> None:
        self._db.table("digests").insert({"table_id": table_id, "last_day": last_day})

    def digests_due(self, day: int) -> list[tuple[int, int]]:
        """Returns the table and the chat of each post about this day that has not been sent."""
        sql = "SELECT id, chat_id FROM digests JOIN tables ON id = table_id WHERE last_day < ? AND chat_id IS NOT NULL"
        return list(self._db.execute(sql, [day]))

    def is_digest_due(self, table_id: int, day: int) -> bool:
        sql = "SELECT 1 FROM digests WHERE table_id = ? AND last_day < ?"
        return bool(self._value(sql, table_id, day))

    def mark_digest_sent(self, table_id: int, day: int, sent_to: int) -> None:
        """Later posts go to the table at which this one has arrived."""
        self._db.execute("UPDATE digests SET last_day = ?, table_id = ? WHERE table_id = ?", [day, sent_to, table_id])
