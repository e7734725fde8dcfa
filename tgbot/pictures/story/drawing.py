"""A drawing is a list of lines, shapes and words, which can be written as a PNG or an SVG file."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from math import sqrt
from xml.etree.ElementTree import Element, SubElement, tostring

from tgbot.pictures.station.layout import Box, Point
from tgbot.pictures.station.pen import SPACE, Colour, Pen, arc
from tgbot.pictures.station.text import Typeface

MOST_WIDTH_AND_HEIGHT = 9990
"""Telegram takes a photo whose sides add up to 10,000 pixels."""
_MOST_PIXELS = 12_000_000
_MOST_OVERSAMPLED = 4_000_000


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


def png(drawing: Drawing, face: Typeface) -> bytes:
    width, height = drawing.width, drawing.height
    scale = min(1, MOST_WIDTH_AND_HEIGHT / (width + height), sqrt(_MOST_PIXELS / (width * height)))
    # Telegram refuses a photo that is more than 20 times as tall as it is wide.
    extra = max(0, height / 19 - width) / 2
    pen = Pen(Box(-extra, 0, width + extra, height), scale, face, _MOST_OVERSAMPLED)
    for figure in drawing.figures:
        match figure:
            case Line():
                pen.line(figure.points, figure.colour, figure.width)
            case Shape():
                pen.shape(figure.points, figure.fill)
            case Words():
                pen.text(figure.at, figure.text, figure.size, figure.colour, "ls")
    return pen.png()


def svg(drawing: Drawing, face: Typeface) -> bytes:
    size = {"width": f"{drawing.width:.0f}", "height": f"{drawing.height:.0f}"}
    style = {"font-family": "Roboto, Arial, sans-serif", "font-weight": "500", "stroke-linejoin": "round"}
    root = Element("svg", size | style, xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {' '.join(size.values())}")
    SubElement(root, "rect", size, fill=_hex(SPACE))
    for figure in drawing.figures:
        match figure:
            case Line():
                stroke = {"stroke": _hex(figure.colour), "stroke-width": f"{figure.width:.1f}"}
                SubElement(root, "polyline", stroke, points=_points(figure.points), fill="none")
            case Shape():
                SubElement(root, "polygon", points=_points(figure.points), fill=_hex(figure.fill))
            case Words():
                # The length keeps a line within its card where the viewer has no Roboto.
                length = face.width(figure.text, figure.size)
                numbers = {"x": figure.at[0], "y": figure.at[1], "font-size": figure.size, "textLength": length}
                place = {name: f"{number:.1f}" for name, number in numbers.items()}
                words = SubElement(root, "text", place, lengthAdjust="spacingAndGlyphs", fill=_hex(figure.colour))
                words.text = figure.text
    return tostring(root, "unicode").encode()


def _hex(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"


def _points(points: list[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
