"""What the bot and the drawing process tell each other."""

from msgspec import Struct

RUNS = 100
"""For each chapter; also the default of `silence graph`, so that both draw the same picture."""


class Request(Struct):
    content: str
    """As it is stored."""
    chapters: list[str]
    language: str
    runs: int


class Picture(Struct):
    png: bytes
    longer_side: float
    """Before any shrinking."""
