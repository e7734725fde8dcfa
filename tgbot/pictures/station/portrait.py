"""This module reads a player's untrusted picture, and draws the figure that stands in for a missing one."""

import io

from PIL import Image, ImageOps

from tgbot.pictures.station.layout import Box, Point
from tgbot.pictures.station.pen import AMBER, DECK, FLOOR, FRAME, SPACE, STEEL, WALL, Pen, arc, mix
from tgbot.pictures.station.text import Typeface

PORTRAIT_BYTES = 2 << 20
PORTRAIT_SIDE = 2560
"""Neither side of a portrait may have more pixels than this."""

_JPEG_START, _JPEG_SCAN = b"\xff\xd8", b"\xff\xda"
_MOST_SCANS = 100
"""A progressive JPEG has about ten. Each is a pass over the whole picture, and a small file can hold thousands."""
_ENOUGH = 900, 900


def read_portrait(data: bytes | None) -> Image.Image | None:
    """Returns the picture upright and in RGB, or None if it is absent, too large, broken or of another format."""
    if not data or len(data) > PORTRAIT_BYTES:
        return None
    if data.startswith(_JPEG_START) and data.count(_JPEG_SCAN) > _MOST_SCANS:
        return None
    try:
        with Image.open(io.BytesIO(data), formats=("JPEG", "PNG", "WEBP")) as image:
            if max(image.size) > PORTRAIT_SIDE:
                return None
            image.draft("RGB", _ENOUGH)
            ImageOps.exif_transpose(image, in_place=True)
            return _opaque(image)
    except Exception:  # Pillow's decoders raise errors of many kinds.
        return None


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Conversion would clip 16-bit grey to white.
        image = image.point(lambda value: value / 256)
    if not image.has_transparency_data:
        return image.convert("RGB")
    image = image.convert("RGBA")
    paper = Image.new("RGB", image.size, FLOOR)
    paper.paste(image, mask=image)
    return paper


def draw_silhouette(face: Typeface) -> Image.Image:
    """Draws a bust in a helmet, against a height chart."""
    pen = Pen(Box(-190, 0, 190, 460), 1.5, face)
    pen.rectangle(Box(-190, 0, 190, 460), FLOOR)
    for number, y in enumerate(range(30, 460, 20)):
        pen.line([(-190, y), (190, y)], FRAME, 1.5)
        for side in (1, -1):
            pen.line([(side * 190, y), (side * (176 if number % 3 else 162), y)], STEEL, 2)

    pen.shape(_mirrored([(70, 290), (132, 322), (166, 362), (182, 470)]), DECK, STEEL, 4)
    pen.line([(110, 150), (126, 62)], STEEL, 4)
    pen.disc((126, 62), 7, AMBER)
    for side in (1, -1):
        pen.line([(side * 104, 310), (side * 88, 380), (side * 88, 470)], STEEL, 3)
        pen.line([(side * 166, 362), (side * 132, 392), (side * 128, 470)], FRAME, 3)
        ear = [(100, 140), (122, 152), (122, 212), (100, 224)]
        pen.shape([(side * x, y) for x, y in ear], FRAME, STEEL, 3)
    pen.rectangle(Box(-54, 366, 54, 424), SPACE, STEEL, 3)
    pen.disc((-30, 395), 8, AMBER)
    for y in (386, 404):
        pen.line([(-8, y), (38, y)], STEEL, 5)
    pen.shape(_mirrored([(76, 262), (86, 306), (56, 330)]), FRAME, STEEL, 4)

    pen.shape([*arc((0, 176), 108, 165, 375, 48), (88, 258), (48, 298), (-48, 298), (-88, 258)], DECK, WALL, 5)
    pen.line(arc((0, 176), 90, 250, 290), STEEL, 6)
    visor = [(x, 178 + (y - 178) * 0.75) for x, y in arc((0, 178), 84, 180, 360)]
    visor += [(x, 178 + (y - 178) * 0.85) for x, y in arc((0, 178), 84, 0, 180)]
    pen.shape(visor, SPACE, STEEL, 4)
    pen.line(arc((-8, 188), 58, 195, 248), mix(SPACE, WALL, 0.8), 7)
    for x in (-18, 0, 18):
        pen.line([(x, 266), (x, 284)], STEEL, 4)
    return pen.image()


def _mirrored(right: list[Point]) -> list[Point]:
    return right + [(-x, y) for x, y in reversed(right)]
