"""This module draws the story map's cards. A card's kind shows in its outline and heading as well as in its colour."""

from collections.abc import Sequence
from typing import NamedTuple

from tgbot.pictures.station.layout import Box
from tgbot.pictures.station.pen import AMBER, DUSK, FLOOR, GREEN, RED, SPACE, STEEL, VIOLET, WALL, WHITE, Colour
from tgbot.pictures.station.text import Typeface
from tgbot.pictures.story.arrows import dashed
from tgbot.pictures.story.drawing import Drawing, Figure, Line, Shape, Words, rounded
from tgbot.pictures.story.outline import Card, Kind

SMALL = 18
_PLAIN, _LARGE = 20, 26
_LEADING = 1.25
_PADDING = 14
_MOST_CHARACTERS = 500
_CONDITION_LINES = 10


class _Look(NamedTuple):
    fill: Colour
    ink: Colour
    radius: float
    corner_steps: int = 6


_LOOKS: dict[Kind, _Look] = {
    "start": _Look(SPACE, WHITE, 26),
    "check": _Look(FLOOR, WALL, 2),
    "choice": _Look(DUSK, VIOLET, 24),
    "scene": _Look(FLOOR, WALL, 10),
    "stage": _Look(FLOOR, RED, 16, 1),
    "epilogue": _Look(FLOOR, GREEN, 10),
    "memory": _Look(SPACE, WALL, 10),
}


class Column:
    """A column sets paragraphs one under another."""

    def __init__(self, face: Typeface, width: float) -> None:
        self._face, self._width = face, width
        self._height, self._figures = 0.0, list[Figure]()

    def add(self, text: str, size: int, colour: Colour, most_lines: int, *, beside: str = "", gap: float = 4) -> None:
        """Adds a paragraph, with `beside` at the right of its first line."""
        if not (text := self._face.clean(text, _MOST_CHARACTERS)):
            return
        top, free = self._height + (gap if self._figures else 0), self._width
        if beside:
            free -= self._face.width(beside, size)
            self._figures.append(Words((free, top + size), beside, size, WHITE))
            free -= 8
        lines = self._face.fit(text, free, size, size, most_lines).lines
        self._figures += [
            Words((0, top + size + n * size * _LEADING), line, size, colour) for n, line in enumerate(lines)
        ]
        self._height = top + len(lines) * size * _LEADING

    def drawing(self) -> Drawing:
        return Drawing(self._width, self._height, self._figures)


def draw_row(cards: Sequence[Card], width: float, face: Typeface) -> list[Drawing]:
    """Draws a row's cards, each as tall as the tallest."""
    texts = [_text(card, width - 2 * _PADDING, face) for card in cards]
    box = Box(0, 0, width, max(text.height for text in texts) + 2 * _PADDING - 4)
    return [
        Drawing(width, box.bottom, [*_frame(card, box), *text.placed(_PADDING, _PADDING - 3)])
        for card, text in zip(cards, texts, strict=True)
    ]


def _text(card: Card, width: float, face: Typeface) -> Drawing:
    column, ink = Column(face, width), _LOOKS[card.kind].ink
    column.add(card.heading, SMALL, ink, 2, beside=card.share if card.reached and card.kind != "start" else "")
    size, most_lines = (_PLAIN, 5) if card.kind == "memory" else (_LARGE, 3)
    column.add(card.name, size, WHITE, most_lines, gap=2)
    column.add(card.when, _PLAIN, AMBER, _CONDITION_LINES)
    for detail in card.details:
        column.add(detail.text, _PLAIN, ink, 3, beside=detail.share)
        column.add(detail.when, SMALL, AMBER, 4, gap=0)
    if not card.reached:
        column.add(card.share, SMALL, RED, 2)
    return column.drawing()


def _frame(card: Card, box: Box) -> list[Figure]:
    look = _LOOKS[card.kind]
    points = rounded(box, look.radius, look.corner_steps)
    if not card.reached:
        return [*dashed([*points, points[0]], STEEL, 2.5)]
    return [Shape(points, look.fill), Line([*points, *points[:2]], look.ink, 2.5)]
