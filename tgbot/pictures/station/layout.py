"""This module decides where the compartments, corridors and doors go.

Rooms follow a snake in depth-first order, so a room's first child is its neighbour. The other children are
reached by a bypass beside the snake. In that order any two bypasses are nested or apart, so giving the outer
one the farther lane keeps every tree free of crossings.
"""

import random
from collections import defaultdict
from dataclasses import dataclass

from tgbot.pictures.station.chart import Compartment
from tgbot.pictures.station.text import Block, Typeface

Point = tuple[float, float]
Lane = tuple[int, int]
"""A lane is the gutter below a row, and a rank in it: positive along the row above, negative along the row below."""

PADDING = 18
HEADER = 50
"""The strip with a room's number and marks is this tall."""
MARK_WIDTH = 40
COUNT_WIDTH = 19
CORNER = 30
_NAME_SIZE, _SMALLEST_NAME = 36, 28
_ROOM_WIDTH, _MIN_WIDTH, _MAX_WANTED = 296, 250, 380
_GAP, _GUTTER = 46, 54
_LANE_CLEARANCE, _LANE_PITCH = 48, 34
_PORT_INSET = 58
_DOOR_PITCH = 33


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)


@dataclass(frozen=True)
class Place:
    box: Box
    name: Block
    corridor: list[Point]
    """The corridor runs from the parent's wall to this room's. The airlock's is empty."""
    doors: list[Point]
    """The doors are on the top wall."""


@dataclass(frozen=True)
class Plan:
    places: list[Place]
    bounds: Box
    vacant: Box | None
    """This is the space that the last row leaves empty."""


def lay_out(rooms: list[Compartment], face: Typeface) -> Plan:
    return _Snake(rooms, face).plan()


def _depth_first(parents: list[int]) -> list[int]:
    children: list[list[int]] = [[] for _ in parents]
    sizes = [1] * len(parents)
    for index in range(len(parents) - 1, 0, -1):
        children[parents[index]].append(index)
        sizes[parents[index]] += sizes[index]
    order, stack = [], [0]
    while stack:
        order.append(stack.pop())
        # Small branches come first, so bypasses stay short and nest at most log2(n) deep.
        stack += sorted(children[order[-1]], key=lambda child: (sizes[child], child), reverse=True)
    return order


class _Snake:
    def __init__(self, rooms: list[Compartment], face: Typeface) -> None:
        self.rooms = rooms
        self.parents = [each.room.parent for each in rooms]
        order = _depth_first(self.parents)
        self.step = {index: step for step, index in enumerate(order)}
        columns = 1 + sum(len(rooms) > most for most in (1, 6, 21, 36))
        self.width = columns * _ROOM_WIDTH + (columns - 1) * _GAP + (60 if columns < 3 else 0)
        self.rows = [order[start : start + columns] for start in range(0, len(order), columns)]
        self.row = {index: step // columns for index, step in self.step.items()}
        self.spans: dict[int, tuple[float, float]] = {}
        self.names: dict[int, Block] = {}
        for row in self.rows:
            self._share_width(row, columns, face)
        bypassed = [index for index in order[1:] if self.step[index] != self.step[self.parents[index]] + 1]
        self.levels = self._levels(bypassed)
        self.bypasses = {index: self._bypass(index) for index in bypassed}

    def _share_width(self, row: list[int], columns: int, face: Typeface) -> None:
        """Shares a row's width among its rooms, so that long names get wide rooms."""
        names = [face.clean(self.rooms[index].room.name) for index in row]
        wants = [min(face.two_line_width(name, _NAME_SIZE) + 2 * PADDING, _MAX_WANTED) for name in names]
        weights = [
            max(want - _MIN_WIDTH, 0)
            + 30 * max(len(self.rooms[index].marks) - 3, 0)
            + random.Random(index).uniform(4, 24)
            for index, want in zip(row, wants, strict=True)
        ]
        spare = (self.width - (columns - 1) * _GAP - columns * _MIN_WIDTH) * len(row) / columns
        start = 0.0
        for index, name, weight in zip(row, names, weights, strict=True):
            width = _MIN_WIDTH + spare * weight / sum(weights)
            left = start if self._heading(index) > 0 else self.width - start - width
            self.spans[index] = left, left + width
            self.names[index] = face.fit(name, width - 2 * PADDING, _NAME_SIZE, _SMALLEST_NAME, 3)
            if len(self.names[index].lines) == 3:
                self.names[index] = face.fit(name, width - 2 * PADDING, _NAME_SIZE - 2, _SMALLEST_NAME, 3)
            start += width + _GAP

    def _heading(self, index: int) -> int:
        return -1 if self.row[index] % 2 else 1

    def _port(self, index: int, end: int) -> float:
        """Returns an x on a long wall. `end` is 1 for the end that the row runs to, 0 for the middle, or else -1."""
        left, right = self.spans[index]
        return (left + right) / 2 + end * self._heading(index) * ((right - left) / 2 - _PORT_INSET)

    def _levels(self, bypassed: list[int]) -> dict[int, int]:
        """Gives each forking room a level, so that its bypass runs outside all the bypasses that it encloses."""
        reach = {self.parents[index]: self.step[index] for index in bypassed}
        levels: dict[int, int] = {}
        for fork in sorted(reach, key=self.step.__getitem__, reverse=True):
            levels[fork] = 1 + max(
                (level for inner, level in levels.items() if self.step[inner] < reach[fork]), default=0
            )
        return levels

    def _bypass(self, index: int) -> tuple[float, list[tuple[Lane, float]]]:
        """Returns the x where a bypass leaves the parent, and each lane that it takes with the x where it turns off."""
        parent = self.parents[index]
        level, heading = self.levels[parent], self._heading(parent)
        gutter, rows_down = self.row[parent], self.row[index] - self.row[parent]
        start = x = self._port(parent, 0)
        runs = []
        if rows_down > 1:
            x = self.width / 2 - heading * (self.width / 2 + level * _LANE_PITCH + 4)
            runs.append(((gutter, -level), x))
            gutter += rows_down - rows_down % 2
        if rows_down % 2 == 0:
            end = self._port(index, -1)
        else:
            left, right = self.spans[index]
            end = x if left + _PORT_INSET <= x <= right - _PORT_INSET else self._port(index, 0)
        if end != x:
            runs.append(((gutter, level if (end - x) * heading > 0 else -level), end))
        return start, runs

    def _stack(self) -> tuple[dict[int, Box], dict[Lane, float]]:
        used = defaultdict(set)
        for _, runs in self.bypasses.values():
            for (gutter, rank), _ in runs:
                used[gutter].add(rank)
        boxes, lanes, y = {}, {}, 0.0
        for number, row in enumerate(self.rows):
            needs = {index: HEADER + max(self.names[index].height, 44) + 16 for index in row}
            tallest = max(*needs.values(), 132 if len(self.rooms) > 1 else 170)
            for index in row:
                slack = (tallest - needs[index]) / 2 * random.Random(-index).choice((0, 0.5, 1)) if index else 0
                left, right = self.spans[index]
                boxes[index] = Box(left, y + slack, right, y + tallest - slack)
            y += tallest
            ranks = sorted(used[number], key=lambda rank: (rank < 0, rank))
            for place, rank in enumerate(ranks):
                lanes[number, rank] = y + _LANE_CLEARANCE + place * _LANE_PITCH
            y = lanes[number, ranks[-1]] + _LANE_CLEARANCE if ranks else y + _GUTTER
        return boxes, lanes

    def _corridor(self, index: int, boxes: dict[int, Box], lanes: dict[Lane, float]) -> list[Point]:
        parent = self.parents[index]
        source, target = boxes[parent], boxes[index]
        if index in self.bypasses:
            x, runs = self.bypasses[index]
            points = [(x, source.bottom)]
            for lane, end in runs:
                points += [(x, lanes[lane]), (end, lanes[lane])]
                x = end
            return [*points, (x, target.top if points[-1][1] < target.top else target.bottom)]
        if self.row[index] != self.row[parent]:
            x = self._port(parent, 1)
            return [(x, source.bottom), (x, target.top)]
        y = source.centre[1]
        return (
            [(source.right, y), (target.left, y)] if self._heading(index) > 0 else [(source.left, y), (target.right, y)]
        )

    def _doors(self, index: int, box: Box, corridor: list[Point]) -> list[Point]:
        count = self.rooms[index].room.doors
        middle = box.centre[0]
        slots = [middle + (slot - (count - 1) / 2) * _DOOR_PITCH for slot in range(count)]
        if corridor and corridor[-1][1] == box.top:
            entry = corridor[-1][0]
            away = 1 if entry < middle else -1
            slots = [entry + side * (7 + step * _DOOR_PITCH) for side in (away, -away) for step in range(1, 5)]
            slots = [x for x in slots if box.left + CORNER <= x <= box.right - CORNER][:count]
        return [(x, box.top) for x in slots]

    def plan(self) -> Plan:
        boxes, lanes = self._stack()
        places = []
        for index in range(len(self.rooms)):
            corridor = self._corridor(index, boxes, lanes) if index else []
            places.append(Place(boxes[index], self.names[index], corridor, self._doors(index, boxes[index], corridor)))
        bends = [point for place in places for point in place.corridor[1:-1]]
        last = [boxes[index] for index in self.rows[-1]]
        top, bottom = min(box.top for box in last), max(box.bottom for box in last)
        bounds = Box(
            min([0, *(x for x, _ in bends)]),
            0,
            max([self.width, *(x for x, _ in bends)]),
            max([bottom, *(y for _, y in bends)]),
        )
        vacant = None
        if len(last) < len(self.rows[0]):
            vacant = (
                Box(last[-1].right + _GAP, top, self.width, bottom)
                if len(self.rows) % 2
                else Box(0, top, last[-1].left - _GAP, bottom)
            )
        return Plan(places, bounds, vacant)
