"""This module draws the explored part of the station: corridors, compartments and their marks."""

import math
import random
from itertools import pairwise

from tgbot.pictures.station.chart import Compartment
from tgbot.pictures.station.icons import COLOURS, draw_icon
from tgbot.pictures.station.layout import CORNER, COUNT_WIDTH, HEADER, MARK_WIDTH, PADDING, Box, Place, Plan, Point
from tgbot.pictures.station.pen import (
    AMBER,
    DECK,
    DUSK,
    FLOOR,
    FRAME,
    SPACE,
    STEEL,
    VIOLET,
    WALL,
    WHITE,
    Colour,
    Pen,
    arc,
    mix,
)

# A corner's points are distances from its two walls, from the side wall round to the long one.
_SQUARE: list[Point] = [(0, 0.2), (0.2, 0)]
_CUT: list[Point] = [(0, 0.85), (0.85, 0)]
_ROUND = arc((1.15, 1.15), 1.15, 180, 270, 8)
_STEP: list[Point] = [(0, 0.75), (0.3, 0.45), (0.3, 0.3), (0.6, 0.3), (0.9, 0)]
_TAPER: list[Point] = [(0, 1.6), (0.6, 0)]
# A shape lists its corners clockwise from the top left.
_SHAPES = [
    (_CUT, _CUT, _CUT, _CUT),
    (_ROUND, _ROUND, _ROUND, _ROUND),
    (_SQUARE, _CUT, _SQUARE, _CUT),
    (_STEP, _STEP, _STEP, _STEP),
    (_ROUND, _ROUND, _SQUARE, _SQUARE),
    (_TAPER, _TAPER, _TAPER, _TAPER),
    (_CUT, _SQUARE, _SQUARE, _STEP),
    (_SQUARE, _ROUND, _ROUND, _SQUARE),
    (_SQUARE, _SQUARE, _CUT, _CUT),
]


def draw_deck(pen: Pen, rooms: list[Compartment], plan: Plan) -> None:
    trail = set()
    # Back at the airlock, the trail worth showing is the one to the last room found.
    index = next(index for index, each in enumerate(rooms) if each.party) or len(rooms) - 1
    while index:
        trail.add(index)
        index = rooms[index].room.parent

    outlines = [_outline(place.box, each.number) for each, place in zip(rooms, plan.places, strict=True)]
    for each, outline in zip(rooms, outlines, strict=True):
        if each.party:
            pen.shape(outline, None, mix(SPACE, AMBER, 0.125), 40)
            pen.shape(outline, None, mix(SPACE, AMBER, 0.375), 22)
        elif each.number is not None:
            pen.shape(outline, None, FRAME, 17)
    # Corridors are drawn layer by layer, so that those out of one room merge into a junction.
    for colour, width in ((STEEL, 26), (SPACE, 19)):
        for place in plan.places:
            pen.line(place.corridor, colour, width)
    for index in sorted(range(len(rooms)), key=trail.__contains__):
        pen.line(plan.places[index].corridor, *((AMBER, 11) if index in trail else (STEEL, 6)))
    for each, place, outline in zip(rooms, plan.places, outlines, strict=True):
        for x, y in place.doors:
            draw_icon(pen, "door", (x, y - 15), 17, DECK)
        _draw_room(pen, each, place, outline)
    for index, place in enumerate(plan.places[1:], 1):
        _draw_entrance(pen, place.corridor, rooms[index].room.blocked, AMBER if index in trail else WALL)


def _outline(box: Box, number: int | None) -> list[Point]:
    shape = random.Random(number).randrange(len(_SHAPES)) if number else 0
    corners = ((box.left, box.top, 1, 1), (box.right, box.top, -1, 1))
    lower = ((box.right, box.bottom, -1, -1), (box.left, box.bottom, 1, -1))
    points = []
    for (x, y, dx, dy), corner in zip((*corners, *lower), _SHAPES[shape], strict=True):
        points += [(x + dx * u * CORNER, y + dy * v * CORNER) for u, v in corner[:: dx * dy]]
    return points


def _draw_room(pen: Pen, each: Compartment, place: Place, outline: list[Point]) -> None:
    box, name = place.box, place.name
    if each.number is None:
        pen.rectangle(box, DECK, STEEL)
        pen.hatch(box, FRAME, 22, 3)
        pen.text(box.centre, each.room.name, 56, WHITE, "mm")
        return

    floor, wall = (DUSK, VIOLET) if each.room.sphere else (FLOOR, WALL)
    if each.party:
        wall = AMBER
    pen.shape(outline, floor, wall, 8 if each.party else 4)
    rule = box.top + HEADER + 1
    pen.line([(box.left + PADDING, rule), (box.right - PADDING, rule)], mix(floor, wall, 0.25), 2)
    _draw_header(pen, each, box, floor, wall)
    first = (rule + box.bottom - 4 - name.height) / 2
    pen.block((box.centre[0], first), name, AMBER if each.party else WHITE, "mm")


def _draw_header(pen: Pen, each: Compartment, box: Box, floor: Colour, wall: Colour) -> None:
    left, x, y = box.left + PADDING + 6, box.right - PADDING - 4, box.top + HEADER / 2 + 4
    number = str(each.number)
    pen.text((left, y), number, 34, wall)
    counts = [(key, "" if count == 1 else str(count) if count < 10 else "9+") for key, count in each.marks]
    wanted = sum(MARK_WIDTH + COUNT_WIDTH * len(count) for _, count in counts)
    scale = min(1, (x - left - pen.face.width(number, 34) - 6) / max(wanted, 1))
    for key, count in reversed(counts):
        if count:
            pen.text((x, y), count, 30 * scale, COLOURS[key], "rm")
            x -= COUNT_WIDTH * len(count) * scale
        draw_icon(pen, key, (x - MARK_WIDTH * scale / 2, y - 1), 17 * scale, floor)
        x -= MARK_WIDTH * scale


def _draw_entrance(pen: Pen, corridor: list[Point], blocked: bool, colour: Colour) -> None:
    """Draws an arrow or a barrier on the corridor's last stretch, which belongs to this room alone."""
    *_, (before, end) = pairwise(corridor)
    length = math.dist(before, end)
    dx, dy = (end[0] - before[0]) / length, (end[1] - before[1]) / length

    def back(along: float, across: float = 0) -> Point:
        return end[0] - dx * along - dy * across, end[1] - dy * along + dx * across

    if blocked:
        draw_icon(pen, "blocked", back(22), 20, SPACE)
    else:
        pen.shape([back(4), back(25, 17), back(25, -17)], colour, SPACE, 2)
