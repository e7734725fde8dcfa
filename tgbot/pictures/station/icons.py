"""This module draws the map's marks. Each is described as shapes within a square from -1 to 1."""

from collections.abc import Iterable

from tgbot.pictures.station.layout import Point
from tgbot.pictures.station.pen import AMBER, GREEN, RED, SPACE, VIOLET, WHITE, Colour, Pen, arc

COLOURS = {"party": AMBER, "door": GREEN, "blocked": RED, "rest": GREEN, "fight": RED, "death": WHITE, "sphere": VIOLET}
"""The legend lists the marks in this order."""


def draw_icon(pen: Pen, key: str, centre: Point, radius: float, paper: Colour) -> None:
    colour = COLOURS[key]

    def placed(points: Iterable[Point]) -> list[Point]:
        return [(centre[0] + x * radius, centre[1] + y * radius) for x, y in points]

    def fill(points: Iterable[Point], paint: Colour = colour) -> None:
        pen.shape(placed(points), paint)

    def stroke(points: Iterable[Point], width: float, paint: Colour = colour) -> None:
        pen.line(placed(points), paint, width * radius)

    match key:
        case "party":
            fill([*arc((0, -0.3), 0.72, 145, 395), (0, 1.05)])
            fill(arc((0, -0.3), 0.3), paper)
        case "door":
            fill([(-0.75, 0.8), (-0.75, -0.35), (-0.3, -0.8), (0.3, -0.8), (0.75, -0.35), (0.75, 0.8)])
            fill([(-0.3, 0.8), (-0.3, -0.25), (0.3, -0.25), (0.3, 0.8)], paper)
        case "blocked":
            fill(arc((0, 0), 1.25, 22.5, 382.5, 8), SPACE)
            fill(arc((0, 0), 1.08, 22.5, 382.5, 8))
            stroke([(-0.66, 0), (0.66, 0)], 0.38, WHITE)
        case "rest":
            fill([(-1.05, 0.85), (0, -0.95), (1.05, 0.85)])
            fill([(-0.32, 0.87), (0, 0), (0.32, 0.87)], paper)
        case "fight":
            for side in (1, -1):
                fill((side * x, y) for x, y in [(0.95, -0.95), (0.88, -0.55), (-0.3, 0.6), (-0.6, 0.3), (0.55, -0.88)])
                stroke([(side * -0.85, 0.1), (side * -0.1, 0.85)], 0.22)
                stroke([(side * -0.45, 0.45), (side * -0.9, 0.9)], 0.28)
        case "death":
            fill(arc((0, -0.15), 0.85))
            fill([(-0.5, 0.3), (0.5, 0.3), (0.5, 0.98), (-0.5, 0.98)])
            for side in (1, -1):
                fill(arc((side * 0.36, -0.05), 0.26), paper)
                stroke([(side * 0.18, 0.6), (side * 0.18, 1)], 0.12, paper)
        case "sphere":
            stroke(arc((0, 0), 0.92), 0.16)
            fill(arc((0, 0), 0.62))
            fill(arc((-0.2, -0.2), 0.18), WHITE)
