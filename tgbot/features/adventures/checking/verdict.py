"""What the checking process tells the bot."""

from typing import Literal

from msgspec import Struct


class Remark(Struct):
    line: int
    message: str
    source: str
    """The line itself, since an editor on a phone seldom shows numbers. Empty if the file cannot be read as text."""


class Chapter(Struct):
    """One scenario of a file, and how its trial games went."""

    json: str
    size: int
    """Unfolded."""
    solo: float
    party: float | None
    rooms: int


class Verdict(Struct):
    faults: list[Remark] = []
    warnings: list[Remark] = []
    trouble: Literal["stuck", "heavy"] | None = None
    """What the trial games found in a file with no faults."""
    chapters: list[Chapter] = []
    """If it may be played: one, or those of a campaign."""
