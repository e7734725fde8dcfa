"""The process that checks an upload answers with a verdict."""

from typing import Literal

from msgspec import Struct


class Remark(Struct):
    line: int
    message: str
    source: str
    """The line is quoted, since an editor on a phone seldom shows numbers. It is empty if the file is not text."""


class Chapter(Struct):
    """A chapter is one scenario of a file, with the results of its trial games."""

    json: str
    size: int
    """The size is measured by `unfolded_size`."""
    solo: float
    party: float | None
    rooms: int
    is_linked: bool


class Verdict(Struct):
    faults: list[Remark] = []
    warnings: list[Remark] = []
    trouble: Literal["stuck", "heavy"] | None = None
    """The trial games found this in a file that has no faults."""
    chapters: list[Chapter] = []
    """A file that may be played has one chapter, or all those of a campaign. Any other file has none."""
    unfinished: list[str] = []
    """This is the JSON of each chapter of a file whose faults do not keep it from being a draft."""
