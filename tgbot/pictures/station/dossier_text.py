"""This module fits the biography and the kit, which can be of any length, into a dossier."""

from tgbot.pictures.station.text import Block, Tag, Typeface, fill_rows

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
