"""The bot and the drawing process send each other these messages."""

from msgspec import Struct

RUNS = 100
"""Each chapter is simulated this often. `silence graph` has the same default, so that both draw the same picture."""


class Request(Struct):
    content: str
    """The content is in its stored form."""
    chapters: list[str]
    language: str
    runs: int


class Picture(Struct):
    png: bytes
    longer_side: float
    """This length is measured before any shrinking."""
