"""This module recompresses a picture that a user sends as a photo, as Telegram does."""

import io

from PIL import Image, ImageOps

from tgbot.sandbox.model import File
from tgbot.sandbox.state import new_file

LONG_SIDES = (90, 320, 800, 1280)
_MOST_ELONGATED = 20


def recompress(data: bytes) -> list[File]:
    """Returns JPEGs, smallest first and none larger than the original. What cannot be a photo raises `ValueError`."""
    image = _flattened(data)
    longest = max(image.size)
    if longest > _MOST_ELONGATED * min(image.size):
        raise ValueError(f"a photo is at most {_MOST_ELONGATED} times as long as it is wide")
    sizes = []
    for side in sorted({min(side, longest) for side in LONG_SIDES}):
        dimensions = round(image.width * side / longest), round(image.height * side / longest)
        buffer = io.BytesIO()
        image.resize(dimensions, reducing_gap=2).save(buffer, "JPEG", quality=87)
        sizes.append(new_file("photo.jpg", buffer.getvalue(), dimensions))
    return sizes


def _flattened(data: bytes) -> Image.Image:
    """Returns the picture upright, on white, and with no metadata."""
    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP")) as opened:
            ImageOps.exif_transpose(opened, in_place=True)
            image = opened.convert("RGBA")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise ValueError("a photo is a PNG, JPEG or WebP picture") from None
    paper = Image.new("RGB", image.size, "white")
    paper.paste(image, mask=image)
    return paper
