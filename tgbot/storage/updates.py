"""These rows record which of Telegram's updates have been handled, and which the bot has put off."""

from tgbot.storage.connection import Rows


class SeenUpdates(Rows):
    def __contains__(self, update_id: int) -> bool:
        return bool(self._value("SELECT 1 FROM seen_updates WHERE id = ?", update_id))

    def add(self, update_id: int, at: float) -> None:
        self._db.execute("INSERT OR IGNORE INTO seen_updates VALUES (?, ?)", [update_id, at])

    def forget_older(self, moment: float) -> None:
        self._db.execute("DELETE FROM seen_updates WHERE at < ?", [moment])


class WaitingUpdates(Rows):
    """Telegram counts these updates as delivered."""

    def all(self) -> list[tuple[int, str]]:
        """Returns each one's sender and JSON, oldest first."""
        return list(self._db.execute("SELECT user_id, json FROM waiting_updates ORDER BY id"))

    def add(self, update_id: int, user_id: int, json: str) -> None:
        self._db.table("waiting_updates").insert({"id": update_id, "user_id": user_id, "json": json}, ignore=True)

    def remove(self, update_id: int) -> None:
        self._db.execute("DELETE FROM waiting_updates WHERE id = ?", [update_id])
