"""These checks look at the database, and at the disk that it is on."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from tgbot.doctor.findings import Finding, failed, ok, warning
from tgbot.runtime.errors import OperatorError
from tgbot.storage import Store

MB = 1 << 20
LEAST_FREE = 5 * MB
"""The write-ahead log alone takes about four."""
AMPLE_FREE = 200 * MB
_RIGHTS_CURE = "Run this as the bot's user, give that user the file and its folder, or change SILENCE_DB."
_RESTORE_CURE = "Point SILENCE_DB at the right file, or use `silence restore`."


def _nearest_existing(path: Path) -> Path:
    whole = Path(os.path.abspath(path))
    return next(filter(os.path.exists, whole.parents), whole)


def _size(path: Path) -> int:
    return os.path.getsize(path) if os.path.isfile(path) else 0


def is_readable_folder(path: Path) -> bool:
    return os.path.isdir(path) and os.access(path, os.X_OK)


def check_database(path: Path) -> Finding:
    """The check takes no lock, which could turn away a bot that is starting just then."""
    folder = _nearest_existing(path)
    if not folder.is_dir():
        return failed("database", f"{folder} is a file, so {path} cannot be made.", "Change SILENCE_DB.")
    if os.path.isdir(path):
        return failed("database", f"{path} is a folder.", "Make SILENCE_DB name a file.")
    for needed in (folder, path, f"{path}-wal", f"{path}-shm", f"{path}.lock"):
        if os.path.exists(needed) and not os.access(needed, os.W_OK):
            return failed("database", f"{needed} cannot be written.", _RIGHTS_CURE)
    if not _size(path):
        return ok("database", f"{path} will be made at the first start.")
    try:
        with closing(Store.for_reading(path)) as store:
            faults = store.faults()
    except OperatorError as error:
        return failed("database", str(error), "" if "newer release" in str(error) else _RESTORE_CURE)
    except sqlite3.Error as error:
        faults = [str(error)]
    if faults:
        return failed("database", f"{path} is damaged: {faults[0].splitlines()[-1]}.", _RESTORE_CURE)
    return ok("database", f"{path} is sound, {_size(path) / MB:.1f} MB.")


def check_disk(path: Path) -> Finding:
    folder = _nearest_existing(path)
    try:
        free = shutil.disk_usage(folder).free
    except OSError as error:
        return warning("disk", f"The free space at {folder} is unknown: {error.strerror}.", _RIGHTS_CURE)
    message, cure = f"{free // MB} MB free at {folder}.", "Free some space, or move SILENCE_DB to another disk."
    if free < LEAST_FREE:
        return failed("disk", f"Only {message}", cure)
    # A backup needs as much again as the database.
    return warning("disk", f"Only {message}", cure) if free < AMPLE_FREE + _size(path) else ok("disk", message)
