"""SQLite. All of the project's SQL is in this package."""

from tgbot.storage.store import Store

__all__ = ["Store"]
