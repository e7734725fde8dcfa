"""Bytes to text, however an editor saved them."""

import codecs
import re

from scenarios.faults import UnreadableError
from scenarios.limits import MAX_BYTES

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_DOCUMENTS = (b"PK\x03\x04", b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8\xff")
_ODD_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"
_TO_SPACES = str.maketrans(_ODD_SPACES, " " * len(_ODD_SPACES))
_SPACE = f"[ {_ODD_SPACES}]"
# Only where a space is syntax: the indentation, after a list's dash, around a key, between braces, before a comment.
_LAYOUT = re.compile(
    rf"(?:^{_SPACE}*(?:-{_SPACE}+)?|[{{,]{_SPACE}*)[A-Za-z0-9_-]+:{_SPACE}+"
    rf"|^{_SPACE}*(?:-{_SPACE}+)?|\}},{_SPACE}+|{_SPACE}{{1,16}}#{_SPACE}"
)
_FENCE = re.compile(r"\A(\s*)```\w*(\n.*\n)```\s*\Z", re.DOTALL)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffd-\uffff]")
_SPELLINGS = {
    "\r\n": "\n", "\r": "\n", "\x85": "\n", "\u2028": "\n", "\u2029": "\n", "\ufeff": "", "\u200b": "",
    "и\u0306": "й", "И\u0306": "Й", "е\u0308": "ё", "Е\u0308": "Ё",
}  # fmt: skip


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise UnreadableError(1, "too_big", limit=MAX_BYTES // 1024 // 1024)
    if data.startswith(_DOCUMENTS):
        raise UnreadableError(1, "not_text")
    encoding = _encoding_of(data)
    text = data.decode(encoding, errors="replace").rstrip("\x00\x1a")
    for saved, meant in _SPELLINGS.items():
        text = text.replace(saved, meant)
    if found := _UNPRINTABLE.search(text):
        line = text.count("\n", 0, found.start()) + 1
        if found[0] == "\ufffd":
            raise UnreadableError(line, "encoding")
        raise UnreadableError(line, "control_character", character=f"U+{ord(found[0]):04X}")
    # Text copied from a chat or a page often keeps its code fence.
    if fenced := _FENCE.match(text):
        text = fenced[1] + fenced[2]
    return "".join(f"{_tidy(line)}\n" for line in text.split("\n"))


def _tidy(line: str) -> str:
    line = line.rstrip()
    if any(space in line for space in _ODD_SPACES):
        return _LAYOUT.sub(lambda layout: layout[0].translate(_TO_SPACES), line)
    return line


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Spaces and keys are ASCII, so UTF-16 with no mark shows as zeros in every other byte.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) / 16:
        return "utf-16-be" if even > odd else "utf-16-le"
    # A few stray bytes among good Cyrillic are damaged UTF-8, which must not be misread as another encoding.
    as_utf8 = data.decode("utf-8", errors="replace")
    damaged = as_utf8.count("\ufffd")
    sound = len(as_utf8) - len(as_utf8.encode("ascii", errors="ignore")) - damaged
    return "cp1251" if damaged > sound else "utf-8"
