"""This module measures and cuts text as Telegram counts it, and cleans what people write."""

import html
import re

MESSAGE_LIMIT = 4096
ENTITY_LIMIT = 98
CAPTION_LIMIT = 1024
TOAST_LIMIT = 200
NOTIFIED_MENTIONS = 4
"""Later mentions in a message notify nobody."""
_TAG = re.compile(r"<[^>]*>")
_DIRECTION_MARKS = "\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"
_DIRECTION_MARK = re.compile(f"[{_DIRECTION_MARKS}]")
_INVISIBLE = re.compile(f"[{_DIRECTION_MARKS}\u200b\ufeff\u3164\u115f\u1160\u2800]")


def plain(markup: str) -> str:
    return html.unescape(_TAG.sub("", markup))


def units(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2


def size(markup: str) -> int:
    return units(plain(markup))


def entities(markup: str) -> int:
    return markup.count("</")


def clip(text: str, limit: int) -> str:
    if units(text) <= limit:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * (limit - 1)].decode("utf-16-le", "ignore") + "…"


def fits(markup: str, limit: int = MESSAGE_LIMIT, most_entities: int = ENTITY_LIMIT) -> bool:
    return (2 * len(markup) <= limit or size(markup) <= limit) and entities(markup) <= most_entities


def fit(markup: str, limit: int, most_entities: int = 90) -> str:
    """Returns the markup whole if it fits. Otherwise it loses its formatting, and is cut."""
    if fits(markup, limit, most_entities):
        return markup
    return html.escape(clip(plain(markup), limit), quote=False)


def tidy(text: str) -> str:
    """Returns free text without the marks that would reorder what stands around it."""
    return _INVISIBLE.sub("", text).strip()


def without_direction_marks(text: str) -> str:
    return _DIRECTION_MARK.sub("", text)
