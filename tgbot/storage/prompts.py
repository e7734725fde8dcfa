"""The screen that each person's next typed message answers."""

from sqlite_utils import Database


class PromptRows:
    def __init__(self, db: Database) -> None:
        self._db = db

    def open(self, user_id: int, table_id: int, route: str, at: float) -> None:
        self._db.execute("INSERT OR REPLACE INTO prompts VALUES (?, ?, ?, ?)", [user_id, table_id, route, at])

    def get(self, user_id: int) -> tuple[int, str] | None:
        sql = "SELECT table_id, route FROM prompts WHERE user_id = ?"
        row: tuple[int, str] | None = self._db.execute(sql, [user_id]).fetchone()
        return row

    def close(self, user_id: int) -> None:
        if self.get(user_id):
            self._db.execute("DELETE FROM prompts WHERE user_id = ?", [user_id])

    def forget_older(self, moment: float) -> None:
        self._db.execute("DELETE FROM prompts WHERE at < ?", [moment])
