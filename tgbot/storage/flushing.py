"""The flusher makes commits outlast a power cut, with one flush of the disk for a whole batch of them.

SQLite's own `synchronous = FULL` flushes at every commit. In WAL mode all that it adds to `NORMAL` is a flush of the
write-ahead log, so the bot runs at `NORMAL` and flushes that file itself, before it next says anything to Telegram.
"""

import logging
import os
from pathlib import Path

log = logging.getLogger(__name__)


class Flusher:
    def __init__(self, database: Path, *, enabled: bool) -> None:
        self._log, self._enabled, self._is_due = Path(f"{database}-wal"), enabled, False

    def note_commit(self) -> None:
        self._is_due = self._enabled

    def flush(self) -> None:
        if not self._is_due:
            return
        self._is_due = False
        try:
            # Closing a file drops the process's locks on it, but SQLite keeps none on this one.
            with self._log.open("r+b") as file:
                os.fsync(file.fileno())
        except OSError as error:
            log.error("The disk refuses a flush, so a power cut could lose the last moves: %s", error.strerror)
