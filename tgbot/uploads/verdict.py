"""What the checking process tells the bot."""

from typing import Literal

from msgspec import Struct


class Remark(Struct):
    line: int
    message: str
    source: str
    """The line itself, since an editor on a phone seldom shows numbers. Empty if the file cannot be read as text."""


class Verdict(Struct):
    faults: list[Remark] = []
    warnings: list[Remark] = []
    trouble: Literal["stuck", "heavy"] | None = None
    """What the trial games found in a file with no faults."""
    scenario: str | None = None
    """Its JSON, if it may be played."""
    size: int = 0
    """Unfolded."""
    solo: float = 0
    party: float | None = None
    rooms: int = 0
