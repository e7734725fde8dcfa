"""These rows say where guests are. They are only an index of the snapshots, which alone decide where a hero is."""

from collections.abc import Iterable

from tgbot.storage.connection import Rows


class GuestRows(Rows):
    def put(self, table_id: int, seats: Iterable[int]) -> None:
        self._db.execute("DELETE FROM guests WHERE table_id = ?", [table_id])
        for seat in seats:
            self._db.execute("INSERT INTO guests VALUES (?, ?)", [table_id, seat])

    def visits(self, user_id: int) -> list[tuple[int, str]]:
        """Returns the id and title of each table that has the user's guest. A detached table cannot be opened, so it is
        left out."""
        sql = (
            "SELECT id, title FROM members JOIN guests USING (table_id, seat) JOIN tables ON id = table_id "
            "WHERE user_id = ? AND chat_id IS NOT NULL ORDER BY id"
        )
        return list(self._db.execute(sql, [user_id]))
