"""These rows are the updates that Telegram counts as delivered, and that the bot has put off."""

from tgbot.storage.connection import Rows


class WaitingUpdates(Rows):
    def all(self) -> list[tuple[int, str]]:
        """Returns each one's sender and JSON, oldest first."""
        return list(self._db.execute("SELECT user_id, json FROM waiting_updates ORDER BY id"))

    def add(self, update_id: int, user_id: int, json: str) -> None:
        self._db.table("waiting_updates").insert({"id": update_id, "user_id": user_id, "json": json}, ignore=True)

    def remove(self, update_id: int) -> None:
        self._db.execute("DELETE FROM waiting_updates WHERE id = ?", [update_id])

    def erase(self, user_id: int) -> None:
        self._db.execute("DELETE FROM waiting_updates WHERE user_id = ?", [user_id])
