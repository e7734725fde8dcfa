"""This module places boxes in rows and draws the ways between them.

A way has a lane of its own in each row that it passes, and bends only between rows, so it meets no box. igraph's
layered layout orders each row's boxes and lanes so that few ways cross.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import igraph

from tgbot.pictures.station.layout import Box, Point

Way = tuple[str, str]
Slot = str | tuple[Way, int]
"""A slot is for a box, named by its key, or a way's lane, named by the way and the row."""
GAP = 20
_ROW_GAP = 38
_FORK_GAP = 44
"""A row is followed by this much more space if its ways fork, join or turn back."""
_CURVE_STEPS = 16


@dataclass(frozen=True)
class Layout:
    """The origin is at the top left."""

    width: float
    height: float
    boxes: dict[str, Box]
    curves: dict[Way, list[Point]]


def lay_out(rows: Sequence[Mapping[str, Point]], ways: Sequence[Way]) -> Layout:
    """`rows` give each box's width and height, from the top; a row's boxes are equally tall. A way may lead down, up,
    along a row or back to its own box."""
    level: dict[Slot, int] = {key: number for number, row in enumerate(rows) for key in row}
    trails: dict[Way, list[Slot]] = {}
    for way in ways:
        start, end = level[way[0]], level[way[1]]
        lanes: dict[Slot, int] = {(way, row): row for row in range(start, end, 1 if start < end else -1)[1:]}
        level |= lanes
        trails[way] = [way[0], *lanes, way[1]]
    from_left = _from_left(level, [step for trail in trails.values() for step in pairwise(trail)])
    order = [[slot for slot in from_left if level[slot] == number] for number in range(len(rows))]
    bends = [min(level[one], level[other]) for trail in trails.values() for one, other in pairwise(trail)]
    roomy = {it for it in bends if bends.count(it) > 1} | {level[a] for a, b in ways if level[b] <= level[a]}
    places = _place(rows, order, [_ROW_GAP + _FORK_GAP * (number in roomy) for number in range(len(rows))])
    return Layout(
        max(box.right for box in places.values()),
        max(box.bottom for box in places.values()),
        {key: places[key] for row in rows for key in row},
        _curves(trails, places),
    )


def _from_left(level: dict[Slot, int], steps: list[tuple[Slot, Slot]]) -> list[Slot]:
    """Lanes go to igraph as vertices, since its own `edge_routing` is wrong for some graphs."""
    vertex = {slot: number for number, slot in enumerate(level)}
    graph = igraph.Graph(len(vertex), [(vertex[one], vertex[other]) for one, other in steps], directed=True)
    spots = graph.layout_sugiyama(list(level.values())).coords
    return sorted(level, key=lambda slot: spots[vertex[slot]][0])


def _place(rows: Sequence[Mapping[str, Point]], order: list[list[Slot]], gaps: list[int]) -> dict[Slot, Box]:
    """Slots stand side by side, and the boxes of every row are centred on one line."""
    places: dict[Slot, Box] = {}
    middles: dict[Slot, float] = {}
    top = 0.0
    for row, slots, gap in zip(rows, order, gaps, strict=True):
        left, bottom = 0.0, top + max(height for _, height in row.values())
        for slot in slots:
            places[slot] = Box(left, top, left + (row[slot][0] if isinstance(slot, str) else 0), bottom)
            left = places[slot].right + GAP
        middle = (min(places[key].left for key in row) + max(places[key].right for key in row)) / 2
        middles |= dict.fromkeys(slots, middle)
        top = bottom + gap
    axis = max(middles.values())
    return {
        slot: Box(box.left + axis - middles[slot], box.top, box.right + axis - middles[slot], box.bottom)
        for slot, box in places.items()
    }


def _curves(trails: dict[Way, list[Slot]], places: dict[Slot, Box]) -> dict[Way, list[Point]]:
    """The ends that share an edge of a box are spread along it, in the order of the slots that they lead to."""
    edges: dict[tuple[Slot, float], list[tuple[float, Way, int]]] = defaultdict(list)
    for way, trail in trails.items():
        ends = [end for one, other in pairwise(trail) for end in ((one, other), (other, one))]
        for number, (slot, other) in enumerate(ends):
            y = places[slot].top if places[other].top < places[slot].top else places[slot].bottom
            edges[slot, y].append((places[other].centre[0], way, number))
    points: dict[Way, dict[int, Point]] = defaultdict(dict)
    for (slot, y), sharing in edges.items():
        box = places[slot]
        for place, (_, way, number) in enumerate(sorted(sharing), 1):
            points[way][number] = box.left + (box.right - box.left) * place / (len(sharing) + 1), y
    return {
        way: [point for first in range(0, len(ends), 2) for point in _bend(ends[first], ends[first + 1])]
        for way, ends in points.items()
    }


def _bend(start: Point, end: Point) -> list[Point]:
    """A cubic Bézier curve leaves and arrives upright. Between boxes of one row it hangs below them."""
    (x1, y1), (x2, y2) = start, end
    middle = (y1 + y2) / 2 if y1 != y2 else y1 + _ROW_GAP
    return [
        (x1 + (x2 - x1) * t**2 * (3 - 2 * t), y1 * (1 - t) ** 3 + middle * 3 * t * (1 - t) + y2 * t**3)
        for t in (step / _CURVE_STEPS for step in range(_CURVE_STEPS + 1))
    ]
