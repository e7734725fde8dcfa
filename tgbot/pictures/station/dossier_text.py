"""A dossier's words of open length, fitted to the card."""

from typing import NamedTuple

from tgbot.pictures.station.text import Block, Typeface

BIOGRAPHY_LINES = 20
"""Enough for 500 letters as wide as "Щ"."""
_BIOGRAPHY_CHARACTERS = 1000
"""After other scripts are put into Latin letters."""
_BIOGRAPHY_SIZES = ((36, 4), (32, 10), (30, 14))
"""Each with the most lines that it may take."""
_SMALLEST = 28

KIT_ROWS = 4
TAG_PADDING, TAG_GAP = 18, 12
_TAG_SIZE = 30


class Tag(NamedTuple):
    label: Block
    width: float
    is_count: bool = False


def fit_biography(face: Typeface, text: str, width: float) -> Block:
    """Smaller type for a longer text. If its line breaks would make the card too tall, it runs on without them."""
    cleaned = (face.clean(line, _BIOGRAPHY_CHARACTERS) for line in text[:_BIOGRAPHY_CHARACTERS].splitlines())
    paragraphs = [paragraph for paragraph in cleaned if paragraph]
    for size, most in (*_BIOGRAPHY_SIZES, (_SMALLEST, BIOGRAPHY_LINES)):
        lines = [line for each in paragraphs for line in face.fit(each, width, size, size, most + 1).lines]
        if len(lines) <= most:
            return Block(lines, size)
    return face.fit(" ".join(paragraphs), width, _SMALLEST, _SMALLEST, BIOGRAPHY_LINES)


def fit_kit(face: Typeface, kit: list[str], width: float) -> list[list[Tag]]:
    """Rows of the first names, and then "+N" for those that do not fit."""

    def tag(text: str, is_count: bool = False) -> Tag:
        label = face.fit(text, width - 2 * TAG_PADDING, _TAG_SIZE, _SMALLEST, 1)
        return Tag(label, face.width(label.lines[0], label.size) + 2 * TAG_PADDING, is_count)

    tags = [tag(face.clean(name) or "?") for name in kit]
    rows, shown = _rows(tags, width), len(tags)
    while len(rows) > KIT_ROWS:
        shown -= 1
        rows = _rows([*tags[:shown], tag(f"+{len(tags) - shown}", is_count=True)], width)
    return rows


def _rows(tags: list[Tag], width: float) -> list[list[Tag]]:
    rows: list[list[Tag]] = []
    free = 0.0
    for tag in tags:
        if tag.width > free:
            rows.append([])
            free = width
        rows[-1].append(tag)
        free -= tag.width + TAG_GAP
    return rows
