"""This module makes untrusted words drawable, and fits them into a box."""

import re
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

import font_roboto
from anyascii import anyascii
from PIL import ImageFont

MAX_CHARACTERS = 160
LEADING = 1.1
_VOWELS = "аеёиоуыэюяaeiouy"
_SYLLABLE = re.compile(f"[{_VOWELS}](?=[^{_VOWELS}][{_VOWELS}])", re.IGNORECASE)
_MEASURED_AT = 200
_NO_SUCH_CHARACTER = "\U0010ffff"


@dataclass(frozen=True)
class Block:
    lines: list[str]
    size: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


class Tag(NamedTuple):
    """A tag is a one-line label that shares a row with others: an item of kit, or an entry of the map's legend."""

    label: Block
    width: float
    key: str = ""
    """The key says how to draw the tag: with that icon in a legend, or as the "count" of the kit that is left out."""


def fill_rows(tags: list[Tag], width: float, gap: float) -> list[list[Tag]]:
    rows: list[list[Tag]] = []
    free = 0.0
    for tag in tags:
        if tag.width > free:
            rows.append([])
            free = width
        rows[-1].append(tag)
        free -= tag.width + gap
    return rows


def _halve(word: str) -> str:
    """Hyphenates a word near its middle, where a syllable is likely to start."""
    cuts = [match.end() for match in _SYLLABLE.finditer(word)]
    if "-" in word or not cuts:
        return word
    cut = min(cuts, key=lambda cut: abs(cut - len(word) / 2))
    return f"{word[:cut]}-{word[cut:]}"


def _in_words(character: str) -> str:
    """Returns a symbol's name in words. anyascii spells an emoji as ":red_circle:", so the punctuation is removed."""
    return re.sub("[:_]", " ", anyascii(character)) if unicodedata.category(character)[0] == "S" else ""


class Typeface:
    """A typeface is Roboto for one picture, since a FreeType face must not be shared between threads."""

    def __init__(self) -> None:
        self._fonts: dict[float, ImageFont.FreeTypeFont] = {}
        self._known = {" ": True}
        self._tofu = self._glyph(_NO_SUCH_CHARACTER)

    def font(self, size: float) -> ImageFont.FreeTypeFont:
        if size not in self._fonts:
            # The basic layout is the same on every machine and never reorders text.
            path = font_roboto.font_files["RobotoMedium"]
            self._fonts[size] = ImageFont.FreeTypeFont(path, size, layout_engine=ImageFont.Layout.BASIC)
        return self._fonts[size]

    def width(self, text: str, size: float) -> float:
        return self.font(_MEASURED_AT).getlength(text) * size / _MEASURED_AT

    def clean(self, text: str, most: int = MAX_CHARACTERS) -> str:
        """Returns one line of only such characters as the font can draw. Other scripts are put into Latin letters,
        and emoji into words if the text has nothing else."""
        text = unicodedata.normalize("NFC", text[:most])
        drawn = "".join(map(self._drawable, text))
        if not any(map(str.isalpha, drawn)):
            drawn = "".join(self._drawable(character) or _in_words(character) for character in text)
        return " ".join(drawn.split())[:most].rstrip()

    def _drawable(self, character: str) -> str:
        if character.isspace():
            return " "
        if self._has(character):
            return character
        # Fancy and accented letters often have a plain twin.
        twin = "".join(filter(self._has, unicodedata.normalize("NFKD", character)))
        return twin or (anyascii(character) if character.isalnum() else "")

    def two_line_width(self, text: str, size: float) -> float:
        words = text.split()
        splits = ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(len(words) // 2 + 3))
        return min(max(self.width(line, size) for line in split) for split in splits)

    def fit(self, text: str, width: float, largest: int, smallest: int, max_lines: int) -> Block:
        """Wraps clean text. If that is not enough, it shrinks the type, then breaks words, then cuts the text short."""
        halved = " ".join(_halve(word) if self.width(word, smallest) > width else word for word in text.split())
        for size in range(largest, smallest - 1, -2):
            lines = self._wrap(halved, width, size)
            if len(lines) <= max_lines and all(self.width(line, size) <= width for line in lines):
                return Block(lines, size)
        lines, rest = [], text
        while rest and len(lines) < max_lines:
            ending = "…" if len(lines) == max_lines - 1 and self.width(rest, smallest) > width else ""
            end = 1
            while end < len(rest) and self.width(rest[: end + 1] + ending, smallest) <= width:
                end += 1
            if not ending and end < len(rest) and " " in rest[end // 2 : end + 1]:
                end = rest.rindex(" ", 0, end + 1)
            lines.append(rest[:end].rstrip() + ending)
            rest = rest[end:].lstrip()
        return Block(lines, smallest)

    def _wrap(self, text: str, width: float, size: float) -> list[str]:
        lines: list[str] = []
        # Clean text has no newlines, so one can mark the break allowed after a hyphen.
        for word in text.replace("-", "-\n").replace(" ", " \n").split("\n"):
            if lines and self.width((lines[-1] + word).rstrip(), size) <= width:
                lines[-1] += word
            else:
                lines.append(word)
        return [line.strip() for line in lines if line.strip()]

    def _has(self, character: str) -> bool:
        if character not in self._known:
            # Controls are invisible, and combining marks can be piled out of any box.
            plain = unicodedata.category(character)[0] not in "CM"
            self._known[character] = plain and self._glyph(character) != self._tofu
        return self._known[character]

    def _glyph(self, character: str) -> tuple[float, bytes]:
        font = self.font(16)
        return font.getlength(character), bytes(font.getmask(character))
