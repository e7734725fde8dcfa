"""These rows record which of Telegram's updates have already been handled."""

from tgbot.storage.connection import Rows


class SeenUpdates(Rows):
    def __contains__(self, update_id: int) -> bool:
        return bool(self._value("SELECT 1 FROM seen_updates WHERE id = ?", update_id))

    def add(self, update_id: int, at: float) -> None:
        self._db.execute("INSERT OR IGNORE INTO seen_updates VALUES (?, ?)", [update_id, at])

    def forget_older(self, moment: float) -> None:
        self._db.execute("DELETE FROM seen_updates WHERE at < ?", [moment])
