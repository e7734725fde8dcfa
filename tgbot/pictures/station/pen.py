"""A pen draws smooth lines and text in the plan's units. The colours of all the pictures are here too."""

import io
import math
from collections.abc import Sequence
from itertools import pairwise

from PIL import Image, ImageDraw, ImageOps

from tgbot.pictures.station.layout import Box, Point
from tgbot.pictures.station.text import LEADING, Block, Typeface

Colour = tuple[int, int, int]

# The channels are multiples of 4, which the palette lookup keeps exact.
SPACE = (4, 16, 32)
GRID = (12, 32, 56)
DECK = (8, 32, 60)
FRAME = (28, 68, 108)
STEEL = (64, 124, 172)
FLOOR = (20, 60, 100)
WALL = (140, 204, 244)
WHITE = (244, 248, 252)
AMBER = (252, 196, 72)
RED = (252, 104, 96)
GREEN = (104, 232, 176)
VIOLET = (212, 164, 252)
DUSK = (64, 44, 120)

# Pillow does not smooth shapes, so they are drawn larger and reduced.
_OVERSAMPLE = 2
_MOST_OVERSAMPLED = 1_800_000
"""A sheet of more pixels is not oversampled: that would take up to 80 MB, and a screen shrinks it anyway."""


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def _palette() -> Image.Image:
    inks = (FRAME, STEEL, WALL, WHITE, AMBER, RED, GREEN, VIOLET)
    colours = [SPACE, GRID, DECK, FLOOR, DUSK, *inks]
    colours += [mix(paper, ink, step / 8) for paper in (SPACE, FLOOR, DUSK) for ink in inks for step in range(1, 8)]
    image = Image.new("P", (1, 1))
    image.putpalette([channel for colour in colours for channel in colour])
    return image


def arc(centre: Point, radius: float, start: float = 0, end: float = 360, steps: int = 24) -> list[Point]:
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)) for angle in angles]


class Pen:
    def __init__(self, sheet: Box, scale: float, face: Typeface, most_oversampled: int = _MOST_OVERSAMPLED) -> None:
        self.face = face
        self._sheet = sheet
        width, height = round((sheet.right - sheet.left) * scale), round((sheet.bottom - sheet.top) * scale)
        self._oversample = _OVERSAMPLE if width * height <= most_oversampled else 1
        self._scale = scale * self._oversample
        self._image = Image.new("RGB", (width * self._oversample, height * self._oversample), SPACE)
        self._draw = ImageDraw.Draw(self._image)

    def _pixel(self, point: Point) -> tuple[int, int]:
        return round((point[0] - self._sheet.left) * self._scale), round((point[1] - self._sheet.top) * self._scale)

    def line(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        thickness = max(1, round(width * self._scale))
        for ends in pairwise(map(self._pixel, points)):
            self._draw.line(ends, colour, thickness)
        for joint in points[1:-1]:
            self.disc(joint, width / 2 - 0.3, colour)

    def shape(self, points: Sequence[Point], fill: Colour | None, edge: Colour | None = None, width: float = 3) -> None:
        if fill:
            self._draw.polygon([self._pixel(point) for point in points], fill)
        if edge:
            self.line([*points, *points[:2]], edge, width)

    def rectangle(self, box: Box, fill: Colour | None, edge: Colour | None = None, width: float = 3) -> None:
        corners = [(box.left, box.top), (box.right, box.top), (box.right, box.bottom), (box.left, box.bottom)]
        self.shape(corners, fill, edge, width)

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        x, y = centre
        self._draw.ellipse([self._pixel((x - radius, y - radius)), self._pixel((x + radius, y + radius))], colour)

    def hatch(self, box: Box, colour: Colour, pitch: float, width: float) -> None:
        across, down = box.right - box.left, box.bottom - box.top
        for step in range(1, math.ceil((across + down) / pitch)):
            reach = step * pitch
            start = box.left + max(reach - down, 0), box.top + min(reach, down)
            end = box.left + min(reach, across), box.top + max(reach - across, 0)
            self.line([start, end], colour, width)

    def text(self, at: Point, text: str, size: float, colour: Colour, anchor: str = "lm") -> None:
        self._draw.text(self._pixel(at), text, colour, self.face.font(size * self._scale), anchor)

    def block(self, corner: Point, block: Block, colour: Colour, anchor: str = "lm", leading: float = LEADING) -> None:
        """Writes the lines downwards from `corner`, which with the anchor "mm" is the middle of the top edge."""
        x, top = corner
        for number, line in enumerate(block.lines):
            self.text((x, top + (number + 0.5) * block.size * leading), line, block.size, colour, anchor)

    def inlay(self, image: Image.Image, outline: Sequence[Point]) -> None:
        """Fills the outline with the image, cropped. A tall image keeps more of its top, where a face is."""
        xs, ys = zip(*map(self._pixel, outline), strict=True)
        left, top = min(xs), min(ys)
        mask = Image.new("1", (max(xs) - left, max(ys) - top))
        ImageDraw.Draw(mask).polygon([(x - left, y - top) for x, y in zip(xs, ys, strict=True)], 1)
        self._image.paste(ImageOps.fit(image, mask.size, centering=(0.5, 0.3)), (left, top), mask)

    def overlay(self, image: Image.Image, centre: Point, degrees: float) -> None:
        """Lays an image on the sheet at one pixel to a unit, turned anticlockwise."""
        image = ImageOps.scale(image.convert("RGBA"), self._scale)
        image = image.rotate(degrees, Image.Resampling.BICUBIC, expand=True)
        x, y = self._pixel(centre)
        self._image.paste(image, (x - image.width // 2, y - image.height // 2), image)

    def image(self) -> Image.Image:
        return self._image.reduce(self._oversample) if self._oversample > 1 else self._image

    def jpeg(self) -> bytes:
        """Returns the sheet in full colour, whereas `png` keeps only the map's palette."""
        buffer = io.BytesIO()
        self.image().save(buffer, "JPEG", quality=92, subsampling=0)
        return buffer.getvalue()

    def png(self) -> bytes:
        image = self.image().quantize(palette=_palette(), dither=Image.Dither.NONE)
        buffer = io.BytesIO()
        image.save(buffer, "PNG", compress_level=4)
        return buffer.getvalue()
