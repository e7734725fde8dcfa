"""A drawing is a list of lines, shapes and words, which either file format can take."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from tgbot.pictures.station.layout import Box, Point
from tgbot.pictures.station.pen import Colour, arc


@dataclass(frozen=True)
class Line:
    points: list[Point]
    colour: Colour
    width: float


@dataclass(frozen=True)
class Shape:
    points: list[Point]
    fill: Colour


@dataclass(frozen=True)
class Words:
    at: Point
    """This point is the left end of the baseline."""
    text: str
    size: float
    colour: Colour


Figure = Line | Shape | Words


@dataclass(frozen=True)
class Drawing:
    """A drawing's origin is at its top left."""

    width: float
    height: float
    figures: list[Figure]

    def placed(self, x: float, y: float) -> Iterator[Figure]:
        for figure in self.figures:
            if isinstance(figure, Words):
                yield replace(figure, at=(figure.at[0] + x, figure.at[1] + y))
            else:
                yield replace(figure, points=[(across + x, down + y) for across, down in figure.points])


def stacked(drawings: Iterable[Drawing], gap: float, margin: float = 0) -> Drawing:
    """Joins the drawings one under another, centred."""
    parts = list(drawings)
    width, y, figures = max(part.width for part in parts) + 2 * margin, margin, list[Figure]()
    for part in parts:
        figures += part.placed((width - part.width) / 2, y)
        y += part.height + gap
    return Drawing(width, y - gap + margin, figures)


def rounded(box: Box, radius: float, steps: int = 6) -> list[Point]:
    """Returns the box's outline with rounded corners. With one step, the corners are cut straight."""
    inner = box.grown(-radius)
    corners = (inner.right, inner.bottom), (inner.left, inner.bottom), (inner.left, inner.top), (inner.right, inner.top)
    return [point for turn, at in enumerate(corners) for point in arc(at, radius, 90 * turn, 90 * turn + 90, steps)]
