"""The results as Markdown."""

import os
import platform
import sqlite3
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple


class Row(NamedTuple):
    measure: str
    target: str
    result: str
    met: bool | None
    """None for a figure that only explains another."""
    detail: str


def hardware():
    processor = Path("/proc/cpuinfo").read_text().partition("model name")[2].partition("\n")[0].strip("\t :")
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    return (
        f"{processor or platform.machine()}, {len(os.sched_getaffinity(0))} cores, {memory:.0f} GB, Linux; "
        f"Python {platform.python_version()}, aiogram {version('aiogram')}, SQLite {sqlite3.sqlite_version}"
    )


def markdown(rows):
    lines = [("Measure", "Target", "Result", "Met", "From"), ("---",) * 5]
    lines += [row._replace(met={True: "yes", False: "**no**", None: ""}[row.met]) for row in rows]
    return "\n".join([*(f"| {' | '.join(line)} |" for line in lines), "", f"Hardware: {hardware()}."])
