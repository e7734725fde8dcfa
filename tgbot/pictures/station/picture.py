"""This module draws the map's whole sheet: the title block, the station and the legend."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from tgbot.pictures.station import hull
from tgbot.pictures.station.chart import Chart, Compartment, compartments
from tgbot.pictures.station.deck import draw_deck
from tgbot.pictures.station.icons import COLOURS, draw_icon
from tgbot.pictures.station.layout import Box, lay_out
from tgbot.pictures.station.pen import AMBER, SPACE, STEEL, WALL, WHITE, Pen
from tgbot.pictures.station.text import LEADING, Block, Tag, Typeface, fill_rows

# The title and the legend are measured in pixels of a sheet this wide, so they look alike on every map.
_WIDTH = 1080
_MARGIN = 36
_LEGEND_ROW, _LEGEND_ICON, _LEGEND_GAP = 48, 48, 34
_LONG_SIDE = 2560
"""Telegram shrinks anything larger."""
EASEL = ThreadPoolExecutor(1, "map")
"""One thread draws all: a canvas takes tens of megabytes, which the allocator keeps for each thread that had one."""


async def draw_aside(chart: Chart) -> bytes:
    """Runs `draw_map` off the event loop, one picture at a time."""
    return await asyncio.get_running_loop().run_in_executor(EASEL, draw_map, chart)


def draw_map(chart: Chart) -> bytes:
    """Returns a PNG of the chart. Raises ValueError if the rooms are not a tree or the party is in none of them."""
    face = Typeface()
    rooms = compartments(chart)
    plan = lay_out(rooms, face)
    bounds = plan.bounds
    side = max(hull.SIDE, (680 - bounds.right + bounds.left) / 2)
    station = Box(bounds.left - side, bounds.top - hull.BOW, bounds.right + side, bounds.bottom + hull.STERN)
    unit = (station.right - station.left) / _WIDTH

    text_width = _WIDTH - 2 * _MARGIN - 28
    title = face.fit(face.clean(chart.title).upper(), text_width, 54, 38, 1)
    subtitle = face.fit(face.clean(chart.subtitle), text_width, 36, 32, 2)
    legend = _legend_rows(chart.legend, rooms, face)
    head = (title.height + subtitle.height + 50) * unit
    foot = (len(legend) * _LEGEND_ROW + 32) * unit if legend else 0
    sheet = Box(station.left, station.top - head, station.right, station.bottom + foot)

    scale = min(max(1 / unit, 0.96), _LONG_SIDE / (sheet.bottom - sheet.top), _LONG_SIDE / _WIDTH / unit)
    # Every ending draws a map, and on a phone a smoothed one looks the same at nearly twice the cost.
    pen = Pen(sheet, scale, face, most_oversampled=0)
    hull.draw_space(pen, station)
    hull.draw_hull(pen, plan)
    draw_deck(pen, rooms, plan)
    _draw_title(pen, Box(sheet.left, sheet.top, sheet.right, station.top), unit, title, subtitle)
    _draw_legend(pen, Box(sheet.left, station.bottom, sheet.right, sheet.bottom), unit, legend)
    return pen.png()


def _legend_rows(words: dict[str, str], rooms: list[Compartment], face: Typeface) -> list[list[Tag]]:
    """Returns rows of the legend's entries, for only those marks that are on the map."""
    used = {key for each in rooms for key, _ in each.marks}
    used |= {"door" for each in rooms if each.room.doors} | {"blocked" for each in rooms if each.room.blocked}
    tags = []
    for key in COLOURS:
        if key not in used or not (word := face.clean(words.get(key, ""))):
            continue
        label = face.fit(word, _WIDTH / 2 - _MARGIN - _LEGEND_ICON - _LEGEND_GAP, 34, 28, 1)
        tags.append(Tag(label, _LEGEND_ICON + face.width(label.lines[0], label.size), key))
    return fill_rows(tags, _WIDTH - 2 * _MARGIN, _LEGEND_GAP)


def _draw_title(pen: Pen, box: Box, unit: float, title: Block, subtitle: Block) -> None:
    left, y = box.left + _MARGIN * unit, box.top + 24 * unit
    if title.lines or subtitle.lines:
        pen.rectangle(Box(left, y + 6 * unit, left + 9 * unit, box.bottom - 22 * unit), AMBER)
    for block, colour in ((title, WHITE), (subtitle, WALL)):
        step = block.size * LEADING * unit
        for line in block.lines:
            pen.text((left + 28 * unit, y + step / 2), line, block.size * unit, colour)
            y += step
        y += 4 * unit
    pen.line([(box.left, box.bottom), (box.right, box.bottom)], STEEL, 2 * unit)


def _draw_legend(pen: Pen, box: Box, unit: float, rows: list[list[Tag]]) -> None:
    pen.line([(box.left, box.top), (box.right, box.top)], STEEL, 2 * unit)
    for number, row in enumerate(rows):
        y = box.top + (16 + (number + 0.5) * _LEGEND_ROW) * unit
        x = box.centre[0] - (sum(tag.width + _LEGEND_GAP for tag in row) - _LEGEND_GAP) / 2 * unit
        for label, width, key in row:
            draw_icon(pen, key, (x + 18 * unit, y), 17 * unit, SPACE)
            pen.text((x + _LEGEND_ICON * unit, y), label.lines[0], label.size * unit, WALL)
            x += (width + _LEGEND_GAP) * unit
