"""What the checking process tells the bot."""

from msgspec import Struct


class Verdict(Struct):
    faults: list[tuple[int, str]]
    """Line and message."""
    scenario: str | None = None
    """Its JSON, if it has no faults."""
    solo: float = 0
    party: float = 0
    rooms: int = 0
    stuck: bool = False
