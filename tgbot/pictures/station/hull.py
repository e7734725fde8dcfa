"""This module draws the backdrop: the drafting grid, the stars and the station's outer hull."""

import random

from tgbot.pictures.station.layout import Box, Plan, Point
from tgbot.pictures.station.pen import AMBER, DECK, FRAME, GRID, SPACE, STEEL, Pen, arc

SIDE, BOW, STERN = 58, 108, 92
"""The hull and its fittings reach this far beyond the plan."""


def draw_space(pen: Pen, area: Box) -> None:
    for x in range(int(area.left) + 20, int(area.right), 40):
        pen.line([(x, area.top), (x, area.bottom)], GRID, 1.5)
    for y in range(int(area.top), int(area.bottom), 40):
        pen.line([(area.left, y), (area.right, y)], GRID, 1.5)
    stars = random.Random(0)
    for _ in range(160):
        at = stars.uniform(area.left, area.right), stars.uniform(area.top, area.bottom)
        pen.disc(at, stars.uniform(0.8, 2), STEEL)


def draw_hull(pen: Pen, plan: Plan) -> None:
    bounds = plan.bounds
    middle, half = bounds.centre[0], (bounds.right - bounds.left) / 2 + 28
    top, bottom = bounds.top - 44, bounds.bottom + 28
    bridge = half * 0.2

    for side in (1, -1):
        # Solar wings go on the bow, engines on the stern, and clamps along the sides.
        near, far = sorted((middle + side * (bridge + 60), middle + side * (half - 44)))
        pen.line([(middle, top - 30), (middle + side * (half - 24), top - 30)], STEEL, 3)
        cells = max(1, round((far - near) / 56))
        for cell in range(cells):
            left = near + (far - near) * cell / cells
            wing = Box(left + 4, top - 46, left + (far - near) / cells - 4, top - 14)
            pen.rectangle(wing, DECK, STEEL, 2)
            pen.hatch(wing, FRAME, 12, 2)
        for share in (0.22, 0.64):
            x, radius = middle + side * half * share, min(half * 0.15, 64)
            bell = [(-0.55, 0), (0.55, 0), (0.55, 24), (1, 52), (-1, 52), (-0.55, 24)]
            pen.shape([(x + dx * radius, bottom + dy) for dx, dy in bell], DECK, STEEL, 3)
            pen.line([(x - 0.55 * radius, bottom + 24), (x + 0.55 * radius, bottom + 24)], STEEL, 2)
            for rib in (-0.5, 0, 0.5):
                pen.line([(x + rib * radius * 0.55, bottom + 26), (x + rib * radius, bottom + 50)], FRAME, 2)
        for y in range(int(top) + 230, int(bottom) - 130, 190):
            clamp = [(0, 0), (16, 16), (16, 84), (0, 100)]
            pen.shape([(middle + side * (half + dx), y + dy) for dx, dy in clamp], DECK, STEEL, 2)

    starboard: list[Point] = [
        (bridge - 16, top - 50),
        (bridge + 34, top),
        (half - 40, top),
        (half, top + 40),
        (half, bottom - 36),
        (half - 36, bottom),
        (half * 0.86 - 22, bottom),
        (half * 0.86 - 34, bottom + 12),
    ]
    outline = [(middle + x, y) for x, y in starboard] + [(middle - x, y) for x, y in reversed(starboard)]
    pen.shape(outline, DECK, STEEL, 4)
    for y in range(int(top) + 60, int(bottom) - 40, 40):
        pen.line([(middle - half + 4, y), (middle + half - 4, y)], GRID, 2)
        for side in (1, -1):
            pen.line([(middle + side * half, y), (middle + side * (half - 10), y)], STEEL, 2)
    pen.line(arc((middle, top - 2), 32, 180, 360), STEEL, 2)
    pen.line(arc((middle, top - 2), 18, 180, 360), FRAME, 5)

    if plan.vacant:
        pen.hatch(plan.vacant.grown(-6), FRAME, 22, 2)
    _draw_dock(pen, plan)


def _draw_dock(pen: Pen, plan: Plan) -> None:
    airlock = plan.places[0].box
    x, y = plan.bounds.left - 46, airlock.centre[1]
    pen.rectangle(Box(x, y - 24, airlock.left, y + 24), FRAME, STEEL, 3)
    collar = Box(x, y - 42, x + 22, y + 42)
    pen.rectangle(collar, SPACE)
    pen.hatch(collar.grown(-2), AMBER, 18, 6)
    pen.rectangle(collar, None, AMBER, 3)
