"""The store opens the database, and answers the operator's questions about it as a whole."""

import glob
import os
import shutil
import sqlite3
import tempfile
from contextlib import AbstractContextManager, closing, suppress
from pathlib import Path
from typing import Any, Self

from filelock import FileLock, Timeout
from sqlite_utils import Database

from tgbot.runtime.errors import TAKEN, OperatorError
from tgbot.storage.chat_menus import ChatMenus
from tgbot.storage.connection import Connection
from tgbot.storage.consoles import ConsoleRows
from tgbot.storage.contents import Contents
from tgbot.storage.history import History
from tgbot.storage.inventions import InventionRows
from tgbot.storage.migrations import earlier_logs, schema
from tgbot.storage.moderation import ModerationRows
from tgbot.storage.notes import NoteRows
from tgbot.storage.personas import PersonaRows
from tgbot.storage.posts import PostRows
from tgbot.storage.prompts import PromptRows
from tgbot.storage.tables import TableRows
from tgbot.storage.updates import SeenUpdates, WaitingUpdates

BUSY_SECONDS = 0.1
"""Waiting for a lock stalls every table, so a locked file soon refuses the action instead."""
_WAL_LIMIT = f"journal_size_limit = {16 << 20}"
"""The write-ahead log swells under a long backup or check, and would otherwise stay that large."""
SET_ASIDE_DAYS = 7
"""A database that a restore has replaced has what people have erased since, so it lasts no longer than a backup."""
_SET_ASIDE = ".set-aside-"
_MOVE_BYTES = 64 << 10
_ENDINGS = ("started", "sphere", "returned", "wiped")


class Store:
    def __init__(self, db: Database, lock: FileLock | None = None) -> None:
        self.db, self._lock = db, lock
        self.needs_scrub = lock is not None
        """It is set at a start too, since the last run may have died before it could scrub."""
        self.tables, self.history, self.contents = TableRows(db), History(db), Contents(db)
        self.notes, self.prompts, self.seen_updates = NoteRows(db), PromptRows(db), SeenUpdates(db)
        self.consoles, self.posts, self.moderation = ConsoleRows(db), PostRows(db), ModerationRows(db)
        self.personas, self.inventions = PersonaRows(db), InventionRows(db)
        self.waiting_updates, self.chat_menus = WaitingUpdates(db), ChatMenus(db)

    @classmethod
    def for_writing(cls, path: Path) -> Self:
        """Opens the file for the one bot that may write to it, and creates or migrates it."""
        lock = FileLock(f"{path.resolve()}.lock")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            lock.acquire(blocking=False)
            # The file contains the dice seeds and private texts.
            path.touch(0o600)
            db = _connect(path, "rw", BUSY_SECONDS)
            db.enable_wal()
            for pragma in ("synchronous = NORMAL", "foreign_keys = ON", "secure_delete = ON", _WAL_LIMIT):
                db.execute(f"PRAGMA {pragma}")
            _migrate(db)
            earlier_logs.read_all(db)
        except Timeout:
            raise OperatorError(f"Another instance is already running on the database {path}.", TAKEN) from None
        except (OSError, sqlite3.Error, OperatorError) as error:
            lock.release()
            if isinstance(error, OperatorError):
                raise
            reason = getattr(error, "strerror", None) or error
            raise OperatorError(f"Cannot write the database {path}: {reason}. Check SILENCE_DB.") from None
        return cls(db, lock)

    @classmethod
    def for_reading(cls, path: Path) -> Self:
        """Opens the file read-only, which is safe beside a running bot. Everything read belongs to one moment."""
        if not path.is_file():
            raise OperatorError(f"There is no database at {path}. Check SILENCE_DB.")
        try:
            db = _connect(path, "ro", 5)
            db.execute("BEGIN")
            db.execute("SELECT count(*) FROM meta").fetchall()
        except sqlite3.Error as error:
            raise OperatorError(f"Cannot read the database {path}: {error}.") from None
        return cls(db)

    def migrated(self) -> Self:
        """Returns a store in the present schema, which for an older file is a temporary copy."""
        if self.db.execute("PRAGMA user_version").fetchone()[0] == schema.VERSION:
            return self
        copy = Database(sqlite3.connect(""))
        with closing(self):
            self.db.conn.backup(copy.conn)
        schema.migrations.apply(copy)
        return type(self)(copy)

    @property
    def path(self) -> Path:
        return Path(self.db.execute("PRAGMA database_list").fetchall()[0][2])

    def close(self) -> None:
        self.db.close()
        if self._lock:
            self._lock.release()

    def atomic(self) -> AbstractContextManager[Any]:
        """Never `await` inside it."""
        return self.db.atomic()

    def erase_private_chat(self, user_id: int) -> None:
        """Deletes what the bot remembers of a person's private chat, and what it still owes them there."""
        for name in ("prompts", "consoles", "notes", "waiting_updates"):
            self.db.execute(f"DELETE FROM {name} WHERE user_id = ?", [user_id])
        self.db.execute("DELETE FROM chat_menus WHERE chat_id = ?", [user_id])

    def scrub(self) -> None:
        """Deleted rows are zeroed in the file, but their old pages lie in the write-ahead log until it is emptied.
        A reader prevents that, and then `needs_scrub` stays set."""
        self.needs_scrub = True
        with suppress(sqlite3.Error):
            self.needs_scrub = bool(self.db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0])

    def last_uptime(self) -> tuple[float, float] | None:
        meta = dict(self.db.execute("SELECT key, value FROM meta").fetchall())
        return (meta["uptime"], meta["wall"]) if "uptime" in meta else None

    def save_uptime(self, reading: tuple[float, float]) -> None:
        self.db.execute("INSERT OR REPLACE INTO meta VALUES ('uptime', ?), ('wall', ?)", reading)

    def check_room(self) -> None:
        """Raises unless the file takes a write as large as a move's."""
        with self.atomic():
            self.db.execute("INSERT OR REPLACE INTO meta VALUES ('room', zeroblob(?))", [_MOVE_BYTES])
        with self.atomic():
            self.db.execute("DELETE FROM meta WHERE key = 'room'")

    def stats(self) -> dict[str, Any]:
        sums = ", ".join(f"total(json_extract(state, '$.totals.{name}'))" for name in ("deaths", *_ENDINGS))
        deaths, *endings = map(int, self.db.execute(f"SELECT {sums} FROM tables WHERE json_valid(state)").fetchone())
        played = """SELECT count(*) FROM log WHERE action NOT LIKE '{"do":"adopt_content"%'"""
        return {
            "tables": self.db["tables"].count,
            "actions": self.db.execute(played).fetchone()[0],
            "deaths": deaths,
            "expeditions": dict(zip(_ENDINGS, endings, strict=True)),
        }

    def faults(self) -> list[str]:
        """Returns what SQLite itself finds wrong."""
        found = [row[0] for row in self.db.execute("PRAGMA integrity_check") if row[0] != "ok"]
        return found + [f"a row of {row[0]} has no {row[2]}" for row in self.db.execute("PRAGMA foreign_key_check")]

    def back_up(self, target: Path) -> None:
        """The copy gets its name only once it is whole."""
        partial = target.with_name(f"{target.name}.partial")
        try:
            partial.unlink(missing_ok=True)
            partial.touch(0o600)
            with closing(sqlite3.connect(partial)) as copy:
                self.db.conn.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            os.replace(partial, target)
        except (OSError, sqlite3.Error) as error:
            if partial.is_file():
                partial.unlink()
            raise OperatorError(f"Cannot write {target}: {getattr(error, 'strerror', None) or error}.") from None

    def restore_to(self, path: Path) -> Path | None:
        """Makes this copy the database at `path`. Returns the folder in which the one it replaces is kept."""
        if faults := self.faults():
            raise OperatorError(f"The backup is damaged: {faults[0].splitlines()[0]}.")
        staged, kept = path.with_name(f"{path.name}.restored"), None
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{path.resolve()}.lock").acquire(blocking=False):
                self.back_up(staged)
                _forget_messages(staged)
                # A write-ahead log left beside the copy would be played into it.
                if old := [file for end in ("-wal", "-shm", "") if (file := Path(f"{path}{end}")).exists()]:
                    kept = Path(tempfile.mkdtemp(prefix=f"{path.name}{_SET_ASIDE}", dir=path.parent))
                    for file in old:
                        file.rename(kept / file.name)
                staged.rename(path)
        except Timeout:
            raise OperatorError(f"The bot is running on the database {path}; stop it first.", TAKEN) from None
        except (OSError, sqlite3.Error) as error:
            reason = getattr(error, "strerror", None) or error
            raise OperatorError(f"Cannot write the database {path}: {reason}. Check SILENCE_DB.") from None
        return kept


def remove_set_aside(path: Path, now: float) -> None:
    for folder in path.parent.glob(f"{glob.escape(path.name)}{_SET_ASIDE}*"):
        if now - folder.stat().st_mtime > SET_ASIDE_DAYS * 24 * 3600:
            shutil.rmtree(folder, ignore_errors=True)


def _forget_messages(path: Path) -> None:
    """The chats have gone on since the backup, so the messages that it knows must not be edited or asked from."""
    with closing(Database(path)) as db:
        _migrate(db)
        db.executescript("UPDATE tables SET placement = placement + 1; DELETE FROM prompts; DELETE FROM consoles")


def _migrate(db: Database) -> None:
    schema.migrations.apply(db)
    db.execute(f"PRAGMA user_version = {schema.VERSION}")


def _connect(path: Path, mode: str, timeout: float) -> Database:
    db = Connection(sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True), timeout)
    version = db.execute("PRAGMA user_version").fetchone()[0]
    if version > schema.VERSION:
        db.close()
        raise OperatorError(f"The database {path} is from a newer release (version {version}). Upgrade the bot.")
    return db
