"""This module draws the arrows between cards, with their shares. Dashes mean "never in simulation"."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from locales.catalogue import percent
from tgbot.pictures.station.layout import Box, Point
from tgbot.pictures.station.pen import SPACE, STEEL, WALL, WHITE, Colour
from tgbot.pictures.station.text import Typeface
from tgbot.pictures.story.drawing import Figure, Line, Shape, Words, rounded
from tgbot.pictures.story.layout import Layout
from tgbot.pictures.story.outline import Link

_PITCH = 3
"""The points of an evened line are this far apart."""
_DASH = 3
_HEAD = 5
"""A dash and an arrow's head are measured in those points."""
_LABEL_SIZE = 19
_LABEL_REACH = 70
"""A share is written at most this many points from its arrow's start, so that it is plain whose it is."""


def _evened(points: Sequence[Point]) -> list[Point]:
    found, ahead = [], 0.0
    for (x1, y1), (x2, y2) in pairwise(points):
        length = math.dist((x1, y1), (x2, y2))
        while ahead < length:
            found.append((x1 + (x2 - x1) * ahead / length, y1 + (y2 - y1) * ahead / length))
            ahead += _PITCH
        ahead -= length
    return [*found, points[-1]]


def dashed(points: Sequence[Point], colour: Colour, width: float) -> Iterator[Line]:
    even = _evened(points)
    for start, end in zip(even[:: 2 * _DASH], even[_DASH :: 2 * _DASH], strict=False):
        yield Line([start, end], colour, width)


def arrows(links: Sequence[Link], layout: Layout, face: Typeface) -> list[Figure]:
    curves = {link: _evened(layout.curves[link.source, link.target]) for link in links}
    figures = [figure for link in sorted(links, key=lambda it: it.share or 0) for figure in _arrow(link, curves[link])]
    taken = list(layout.boxes.values())
    for link, curve in curves.items():
        if link.share is not None and link.share < 1:
            text = percent(link.share)
            others = [point for other, points in curves.items() if other != link for point in points[::2]]
            box = _label_place(curve, face.width(text, _LABEL_SIZE), taken, others)
            taken.append(box)
            figures += [Shape(rounded(box, 8), SPACE), Words((box.left + 4, box.bottom - 5), text, _LABEL_SIZE, WHITE)]
    return figures


def _arrow(link: Link, curve: list[Point]) -> Iterator[Figure]:
    shaft, (x2, y2) = curve[:-_HEAD] or curve[:1], curve[-1]
    colour = STEEL if link.share is None else WALL
    if link.share is None:
        yield from dashed(shaft, colour, 2)
    else:
        yield Line([*shaft[:-1:2], shaft[-1]], colour, 1.5 + 3 * link.share)
    x1, y1 = shaft[-1]
    across, down = (y2 - y1) * 0.55, (x1 - x2) * 0.55
    yield Shape([(x2, y2), (x1 + across, y1 + down), (x1 - across, y1 - down)], colour)


def _label_place(curve: list[Point], width: float, taken: list[Box], others: list[Point]) -> Box:
    """Returns the place on the curve where a label hides least."""
    near = curve[: min(_LABEL_REACH, len(curve) * 2 // 3 + 1)]
    places = [Box(x - width / 2 - 4, y - 12, x + width / 2 + 4, y + 12) for x, y in near[::2]]
    around = Box(
        min(it.left for it in places),
        min(it.top for it in places),
        max(it.right for it in places),
        max(it.bottom for it in places),
    )
    close = [point for point in others if _contains(around, point)]

    def cost(box: Box) -> tuple[int, int, float]:
        covered = sum(_overlap(box.grown(3), other) for other in taken)
        return covered, sum(_contains(box, point) for point in close), math.dist(box.centre, near[len(near) * 2 // 3])

    return min(places, key=cost)


def _contains(box: Box, point: Point) -> bool:
    return box.left <= point[0] <= box.right and box.top <= point[1] <= box.bottom


def _overlap(one: Box, other: Box) -> bool:
    return one.left < other.right and other.left < one.right and one.top < other.bottom and other.top < one.bottom
