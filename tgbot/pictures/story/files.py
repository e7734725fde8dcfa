"""This module turns a drawing into a PNG or an SVG file."""

from math import sqrt
from xml.etree.ElementTree import Element, SubElement, tostring

from tgbot.pictures.station.layout import Box, Point
from tgbot.pictures.station.pen import SPACE, Colour, Pen
from tgbot.pictures.station.text import Typeface
from tgbot.pictures.story.drawing import Drawing, Line, Shape, Words

MOST_WIDTH_AND_HEIGHT = 9990
"""Telegram takes a photo whose sides add up to 10,000 pixels."""
_MOST_PIXELS = 12_000_000
_MOST_OVERSAMPLED = 4_000_000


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
