"""A dossier shows a hero's name, portrait, attributes, health, biography and kit in one picture."""

import asyncio
import hashlib
from dataclasses import dataclass

from tgbot.pictures.station import hull
from tgbot.pictures.station.layout import Box, Point
from tgbot.pictures.station.pen import (
    AMBER,
    DECK,
    FLOOR,
    FRAME,
    GREEN,
    RED,
    SPACE,
    STEEL,
    WALL,
    WHITE,
    Colour,
    Pen,
    mix,
)
from tgbot.pictures.station.picture import EASEL
from tgbot.pictures.station.portrait import draw_silhouette, read_portrait
from tgbot.pictures.station.text import Block, Tag, Typeface, fill_rows

# Sizes are in pixels. A phone shows the dossier at 0.4 of its size, so no type is smaller than 28.
_WIDTH, _RIM = 900, 18
_LEFT, _RIGHT = 54, 846
_TEXT_WIDTH = _RIGHT - _LEFT
_GAP = 28
_HEADING, _PORTRAIT, _HEALTH, _KIT_LABEL, _TAG, _FOOTER = 76, 440, 80, 50, 50, 76
"""These are the heights of the dossier's parts."""
_PORTRAIT_WIDTH = 364
_QUOTE_PADDING, _QUOTE_LEADING = 24, 1.26
_ATTRIBUTE_CELLS, _MOST_HEALTH_CELLS = 12, 20
BIOGRAPHY_LINES = 20
"""This many lines are enough for 500 letters as wide as "Щ"."""
_BIOGRAPHY_CHARACTERS = 1000
"""The characters are counted after other scripts are put into Latin letters."""
_BIOGRAPHY_SIZES = ((36, 4), (32, 10), (30, 14))
"""Each type size comes with the most lines that it may take."""
_SMALLEST = 28
KIT_ROWS = 4
TAG_PADDING, TAG_GAP = 18, 12
_TAG_SIZE = 30


@dataclass(frozen=True)
class Dossier:
    heading: str
    name: str
    subtitle: str
    attributes: list[tuple[str, int]]
    """There are five attributes, each from 0 to 12."""
    health_label: str
    health: int
    max_health: int
    biography: str
    kit_label: str
    kit: list[str]
    footer: str
    stamp: str = ""
    """The stamp is drawn across the foot of the portrait."""


async def draw_dossier_aside(dossier: Dossier, portrait: bytes | None) -> bytes:
    """Runs `draw_dossier` off the event loop, on the thread that draws maps."""
    return await asyncio.get_running_loop().run_in_executor(EASEL, draw_dossier, dossier, portrait)


def draw_dossier(dossier: Dossier, portrait: bytes | None) -> bytes:
    """Returns a JPEG. A portrait that cannot be used gives a silhouette; an empty biography or kit takes no space."""
    face = Typeface()
    name = face.fit(face.clean(dossier.name), _TEXT_WIDTH, 80, 52, 1)
    if name.lines != [face.clean(dossier.name)]:
        name = face.fit(face.clean(dossier.name), _TEXT_WIDTH, 56, 44, 2)
    subtitle = face.fit(face.clean(dossier.subtitle), _TEXT_WIDTH, 34, 30, 2)
    biography = fit_biography(face, dossier.biography, _TEXT_WIDTH - 2 * _QUOTE_PADDING)
    kit = fit_kit(face, dossier.kit, _TEXT_WIDTH)

    title = below(_RIM + _HEADING, name.height + subtitle.height + 4, gap=20)
    figure = below(title.bottom, _PORTRAIT)
    health = below(figure.bottom, _HEALTH)
    quote = below(health.bottom, len(biography.lines) * biography.size * _QUOTE_LEADING + 36 if biography.lines else 0)
    tags = below(quote.bottom, _KIT_LABEL + len(kit) * (_TAG + TAG_GAP) - TAG_GAP if kit else 0, gap=22)
    footer = below(tags.bottom, _FOOTER, gap=32)

    sheet = Box(0, 0, _WIDTH, footer.bottom + _RIM)
    pen = Pen(sheet, 1, face)
    draw_backdrop(pen, sheet, footer.top)
    draw_heading(pen, dossier.heading)
    pen.block((_LEFT, title.top), name, WHITE)
    pen.block((_LEFT, title.bottom - subtitle.height), subtitle, WALL)
    frame = Box(_LEFT, figure.top, _LEFT + _PORTRAIT_WIDTH, figure.bottom)
    _draw_portrait(pen, frame, portrait)
    _draw_attributes(pen, Box(frame.right + 38, figure.top, _RIGHT, figure.bottom), dossier.attributes)
    _draw_health(pen, health, dossier)
    if biography.lines:
        _draw_biography(pen, quote, biography)
    if kit:
        _draw_kit(pen, tags, dossier.kit_label, kit)
    _draw_footer(pen, footer, dossier)
    if stamp := face.clean(dossier.stamp).upper():
        _draw_stamp(pen, frame, stamp)
    return pen.jpeg()


def below(y: float, height: float, gap: float = _GAP) -> Box:
    top = y + gap if height else y
    return Box(_LEFT, top, _RIGHT, top + height)


def bevelled(box: Box, cut: float) -> list[Point]:
    left, top, right, bottom = box.left, box.top, box.right, box.bottom
    upper = [(left, top + cut), (left + cut, top), (right - cut, top), (right, top + cut)]
    return [*upper, (right, bottom - cut), (right - cut, bottom), (left + cut, bottom), (left, bottom - cut)]


def draw_label(pen: Pen, at: Point, text: str, width: float, colour: Colour, size: int = 32) -> float:
    """Draws one line of text with the middle of its left end at `at`, and returns the x where it ends."""
    label = pen.face.fit(pen.face.clean(text), width, size, 28, 1)
    line = "".join(label.lines)
    pen.text(at, line, label.size, colour)
    return at[0] + pen.face.width(line, label.size)


def _draw_gauge(pen: Pen, box: Box, lit: int, cells: int, colour: Colour) -> None:
    slant, gap = (box.bottom - box.top) * 0.35, 7
    step = (box.right - box.left - slant + gap) / cells
    for number in range(cells):
        left = box.left + number * step
        right = left + step - gap
        cell = [(left + slant, box.top), (right + slant, box.top), (right, box.bottom), (left, box.bottom)]
        pen.shape(cell, colour if number < lit else SPACE, colour if number < lit else mix(FRAME, STEEL, 0.4), 2)


def draw_backdrop(pen: Pen, sheet: Box, footer_top: float) -> None:
    hull.draw_space(pen, sheet)
    plate = sheet.grown(-_RIM)
    outline = bevelled(plate, 30)
    pen.shape(outline, SPACE)
    pen.rectangle(Box(plate.left, plate.top + _HEADING, plate.right, footer_top), DECK, STEEL, 2)
    pen.shape(outline, None, STEEL, 4)


def draw_heading(pen: Pen, heading: str) -> None:
    y = _RIM + _HEADING / 2 + 1
    end = draw_label(pen, (_LEFT, y), heading.upper(), _TEXT_WIDTH, AMBER, 34)
    for x in range(_RIGHT, round(max(end + 56, _RIGHT - 240)), -30):
        pen.shape([(x, y - 13), (x - 18, y + 13), (x - 33, y + 13), (x - 15, y - 13)], AMBER)


def _draw_portrait(pen: Pen, frame: Box, portrait: bytes | None) -> None:
    outline = bevelled(frame.grown(-3), 28)
    pen.shape(bevelled(frame.grown(8), 34), mix(DECK, AMBER, 0.2))
    pen.inlay(read_portrait(portrait) or draw_silhouette(pen.face), outline)
    pen.shape(outline, None, AMBER, 6)


def _draw_attributes(pen: Pen, box: Box, attributes: list[tuple[str, int]]) -> None:
    height = 70
    step = (box.bottom - box.top - height) / max(len(attributes) - 1, 1)
    for number, (label, value) in enumerate(attributes):
        top = box.top + number * step
        draw_label(pen, (box.left, top + 22), label, box.right - box.left - 70, WALL, 34)
        pen.text((box.right, top + 20), str(value), 48, WHITE, "rm")
        _draw_gauge(pen, Box(box.left, top + 50, box.right, top + height), value, _ATTRIBUTE_CELLS, WALL)


def _draw_health(pen: Pen, box: Box, dossier: Dossier) -> None:
    health, most = dossier.health, max(dossier.max_health, 1)
    colour = RED if health * 3 <= most else GREEN
    draw_label(pen, (box.left, box.top + 22), dossier.health_label, _TEXT_WIDTH - 200, WALL, 34)
    pen.text((box.right, box.top + 20), f"{health} / {dossier.max_health}", 48, colour, "rm")
    cells = min(most, _MOST_HEALTH_CELLS)
    lit = -(-health * cells // most)
    _draw_gauge(pen, Box(box.left, box.top + 52, box.right, box.bottom), lit, cells, colour)


def _draw_biography(pen: Pen, box: Box, biography: Block) -> None:
    pen.shape(bevelled(box, 16), FLOOR, STEEL, 2)
    pen.block((box.left + _QUOTE_PADDING, box.top + 18), biography, WHITE, leading=_QUOTE_LEADING)


def _draw_kit(pen: Pen, box: Box, label: str, rows: list[list[Tag]]) -> None:
    end = draw_label(pen, (box.left, box.top + 20), label, _TEXT_WIDTH - 60, WALL, 34)
    pen.line([(end + 20, box.top + 22), (box.right, box.top + 22)], FRAME, 3)
    for number, row in enumerate(rows):
        x, top = box.left, box.top + _KIT_LABEL + number * (_TAG + TAG_GAP)
        for tag in row:
            plate = Box(x, top, x + tag.width, top + _TAG)
            edge, ink = (AMBER, AMBER) if tag.key == "count" else (STEEL, WHITE)
            pen.shape(bevelled(plate, 10), SPACE, edge, 2)
            pen.text((x + TAG_PADDING, plate.centre[1]), tag.label.lines[0], tag.label.size, ink)
            x += tag.width + TAG_GAP


def _draw_footer(pen: Pen, box: Box, dossier: Dossier) -> None:
    y = box.centre[1] - 1
    footer = pen.face.fit(pen.face.clean(dossier.footer), _TEXT_WIDTH, 28, 28, 2)
    pen.block((box.left, y - footer.height / 2), footer, WALL)
    end = box.left + max((pen.face.width(line, footer.size) for line in footer.lines), default=0)
    # The hero gets a bar code of their own, if the words leave space for it.
    if end + 24 > box.right - 150:
        return
    digest = hashlib.sha256(dossier.name.encode(errors="replace")).digest()
    for number, byte in enumerate(digest[:15]):
        right = box.right - number * 10
        pen.rectangle(Box(right - 2 - byte % 3 * 2.5, y - 18, right, y + 18), STEEL)


def _draw_stamp(pen: Pen, frame: Box, text: str) -> None:
    widest = _PORTRAIT_WIDTH - 60
    words = pen.face.fit(text, widest, 68, 44, 1)
    if words.lines != [text]:
        words = pen.face.fit(text, widest, 44, 28, 2)
    width = max(pen.face.width(line, words.size) for line in words.lines) + 60
    plate = Box(0, 0, width, words.height + 36)
    stamp = Pen(plate, 1, pen.face)
    stamp.rectangle(plate.grown(-4), None, RED, 7)
    stamp.rectangle(plate.grown(-14), None, RED, 2)
    stamp.block((width / 2, 18), words, RED, "mm")
    pen.overlay(stamp.image(), (frame.centre[0], frame.bottom - 104), 12)


def fit_biography(face: Typeface, text: str, width: float) -> Block:
    """Sets a longer text in smaller type. If its line breaks would make the dossier too tall, they are dropped."""
    cleaned = (face.clean(line, _BIOGRAPHY_CHARACTERS) for line in text[:_BIOGRAPHY_CHARACTERS].splitlines())
    paragraphs = [paragraph for paragraph in cleaned if paragraph]
    for size, most in (*_BIOGRAPHY_SIZES, (_SMALLEST, BIOGRAPHY_LINES)):
        lines = [line for each in paragraphs for line in face.fit(each, width, size, size, most + 1).lines]
        if len(lines) <= most:
            return Block(lines, size)
    return face.fit(" ".join(paragraphs), width, _SMALLEST, _SMALLEST, BIOGRAPHY_LINES)


def fit_kit(face: Typeface, kit: list[str], width: float) -> list[list[Tag]]:
    """Returns rows of as many names as fit, ending in "+N" if some are left out."""

    def tag(text: str, key: str = "") -> Tag:
        label = face.fit(text, width - 2 * TAG_PADDING, _TAG_SIZE, _SMALLEST, 1)
        return Tag(label, face.width(label.lines[0], label.size) + 2 * TAG_PADDING, key)

    tags = [tag(face.clean(name) or "?") for name in kit]
    rows, shown = fill_rows(tags, width, TAG_GAP), len(tags)
    while len(rows) > KIT_ROWS:
        shown -= 1
        rows = fill_rows([*tags[:shown], tag(f"+{len(tags) - shown}", "count")], width, TAG_GAP)
    return rows
