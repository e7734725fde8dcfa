"""Places boxes and routes arrows with the Graphviz that pygraphviz's wheel carries. Graphviz is given numbers only,
so it needs no font and never reads an author's words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise, product

import pygraphviz

from tgbot.map.layout import Box, Point

Way = tuple[str, str]
GAP = 20
_ROW_GAP = 38
_FORK_ROOM = 44
"""More, under a row whose arrows fork or join."""
_POINTS_IN_INCH = 72
_ROW_PULL = 20
"""How much harder neighbouring rows pull each other into line than an arrow does."""
_CURVE_STEPS = 16


@dataclass(frozen=True)
class Layout:
    """From (0, 0) at the top left."""

    width: float
    height: float
    boxes: dict[str, Box]
    curves: dict[Way, list[Point]]


def lay_out(rows: Sequence[Mapping[str, Point]], ways: Sequence[Way]) -> Layout:
    """`rows` give each box's width and height, from the top."""
    sizes = {key: size for row in rows for key, size in row.items()}
    level = {key: number for number, row in enumerate(rows) for key in row}
    node = {key: str(number) for number, key in enumerate(sizes)}
    bent = {level[a] for a, b in ways if level[b] != level[a] + 1 or len(rows[level[a]]) * len(rows[level[b]]) > 1}
    room = {key: _FORK_ROOM if level[key] in bent else 0 for key in sizes}
    graph = pygraphviz.AGraph(directed=True, ranksep=_ROW_GAP / _POINTS_IN_INCH, nodesep=GAP / _POINTS_IN_INCH)
    graph.node_attr.update(shape="box", fixedsize="true", label="")
    graph.edge_attr.update(dir="none")
    for key, (width, height) in sizes.items():
        graph.add_node(node[key], width=width / _POINTS_IN_INCH, height=(height + room[key]) / _POINTS_IN_INCH)
    for row in rows:
        graph.add_subgraph([node[key] for key in row], rank="same")
    for above, below in pairwise(rows):
        for source, target in product(above, below):
            graph.add_edge(node[source], node[target], weight=_ROW_PULL)
    for source, target in ways:
        if level[target] < level[source]:
            graph.add_edge(node[source], node[target], constraint="false")
        elif level[target] != level[source] + 1:
            graph.add_edge(node[source], node[target], weight=1)
    graph.layout("dot")
    left, bottom, right, top = map(float, graph.graph_attr["bb"].split(","))

    def point(text: str) -> Point:
        x, y = map(float, text.split(","))
        return x - left, top - y

    boxes = {}
    for key, (width, height) in sizes.items():
        x, y = point(graph.get_node(node[key]).attr["pos"])
        y -= room[key] / 2
        boxes[key] = Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
    curves = {}
    for source, target in ways:
        start, end = boxes[source], boxes[target]
        if level[target] == level[source] + 1:
            controls = _step_down(start, end)
        else:
            # Graphviz leaves an edge that it cannot route without a position.
            route = graph.get_edge(node[source], node[target]).attr["pos"]
            controls = [point(each) for each in route.split()] if route else _step_down(start, end)
        curve = _flatten(controls)
        curves[source, target] = [*_up_to(start, curve[0]), *curve, *_up_to(end, curve[-1])]
    return Layout(right - left, top - bottom, boxes, curves)


def _up_to(box: Box, end: Point) -> list[Point]:
    """Graphviz takes the room for forks as part of the box, so a route may end short of the real one."""
    return [(min(max(end[0], box.left + GAP), box.right - GAP), box.bottom)] if end[1] > box.bottom else []


def _step_down(start: Box, end: Box) -> list[Point]:
    """Its ends lean towards each other, so that the arrows of one card neither start nor end in one spot."""

    def port(box: Box, other: Box) -> float:
        reach = (box.right - box.left) * 0.35
        return box.centre[0] + max(-reach, min(reach, (other.centre[0] - box.centre[0]) * 0.25))

    x1, x2, middle = port(start, end), port(end, start), (start.bottom + end.top) / 2
    return [(x1, start.bottom), (x1, middle), (x2, middle - 10), (x2, end.top)]


def _flatten(controls: list[Point]) -> list[Point]:
    """Cubic Béziers, end to end."""
    points = [controls[0]]
    for first in range(0, len(controls) - 3, 3):
        xs, ys = zip(*controls[first : first + 4], strict=True)
        for t in (step / _CURVE_STEPS for step in range(1, _CURVE_STEPS + 1)):
            weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3
            x, y = (sum(w * value for w, value in zip(weights, axis, strict=True)) for axis in (xs, ys))
            points.append((x, y))
    return points
