"""These rows are the bot's private messages that wait for typed text."""

from tgbot.storage.connection import Rows
from tgbot.storage.rows import PromptRow

_SELECT = f"SELECT {', '.join(PromptRow._fields)} FROM prompts WHERE user_id = ?"


class PromptRows(Rows):
    def in_message(self, user_id: int, message_id: int) -> PromptRow | None:
        return self._row(PromptRow._make, f"{_SELECT} AND message_id = ?", user_id, message_id)

    def live(self, user_id: int) -> PromptRow | None:
        return self._row(PromptRow._make, f"{_SELECT} AND live_since IS NOT NULL", user_id)

    def put(self, user_id: int, row: PromptRow, at: float) -> None:
        self._db.table("prompts").insert({"user_id": user_id, "at": at} | row._asdict(), replace=True)

    def end_live(self, user_id: int) -> None:
        self._db.execute("UPDATE prompts SET live_since = NULL WHERE user_id = ? AND live_since NOT NULL", [user_id])

    def remove(self, user_id: int, message_id: int) -> None:
        self._db.execute("DELETE FROM prompts WHERE user_id = ? AND message_id = ?", [user_id, message_id])

    def erase(self, user_id: int) -> None:
        self._db.execute("DELETE FROM prompts WHERE user_id = ?", [user_id])

    def forget_older(self, moment: float) -> None:
        self._db.execute("DELETE FROM prompts WHERE at < ? AND live_since IS NULL", [moment])
