"""This package has the SQLite connection, the migrations, and the SQL that is no single feature's."""

from tgbot.storage.store import Store

__all__ = ["Store"]
