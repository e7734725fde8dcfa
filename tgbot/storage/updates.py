"""Telegram's updates that have already been handled."""

from sqlite_utils import Database


class SeenUpdates:
    def __init__(self, db: Database) -> None:
        self._db = db

    def __contains__(self, update_id: int) -> bool:
        return self._db.execute("SELECT 1 FROM seen_updates WHERE id = ?", [update_id]).fetchone() is not None

    def add(self, update_id: int, at: float) -> None:
        self._db.execute("INSERT OR IGNORE INTO seen_updates VALUES (?, ?)", [update_id, at])

    def forget_older(self, moment: float) -> None:
        self._db.execute("DELETE FROM seen_updates WHERE at < ?", [moment])
