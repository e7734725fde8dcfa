"""Bytes to text, however an editor saved them."""

import math
import re

from charset_normalizer import from_bytes

from scenarios.faults import UnreadableError
from scenarios.limits import MAX_BYTES

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1251", "cp866", "koi8_r"]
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
    text = _text_of(data).rstrip("\x00\x1a")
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


def _text_of(data: bytes) -> str:
    """A byte that cannot be read becomes U+FFFD."""
    # All of the file is weighed, since samples of an English one miss its few telling letters. No text is too untidy.
    match = from_bytes(
        data, cp_isolation=_ENCODINGS, steps=1, chunk_size=MAX_BYTES, threshold=math.inf, preemptive_behaviour=False
    ).best()
    return data.decode(errors="replace") if match is None or _is_mostly_utf8(data) else str(match)


def _is_mostly_utf8(data: bytes) -> bool:
    """Some other encoding fits any bytes, and would turn UTF-8 with one damaged letter into gibberish."""
    text = data.decode(errors="replace").rstrip("\0")
    beyond_ascii = len(text) - len(text.encode("ascii", errors="ignore"))
    return "\0" not in text and 2 * text.count("\ufffd") <= beyond_ascii
