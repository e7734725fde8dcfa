"""This module measures and cuts text as Telegram counts it, and cleans what people write."""

import html
import re
from bisect import bisect_left
from itertools import islice

from markupsafe import Markup

from tgbot.telegram import styles
from tgbot.telegram.styles import Letter

MESSAGE_LIMIT = 4096
ENTITY_LIMIT = 98
CAPTION_LIMIT = 1024
TOAST_LIMIT = 200
NOTIFIED_MENTIONS = 4
"""Later mentions in a message notify nobody."""
_SPOILER = "<tg-spoiler>"
_TAG = re.compile(r"<[^>]*>")
_DIRECTION_MARKS = "\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"
_DIRECTION_MARK = re.compile(f"[{_DIRECTION_MARKS}]")
_INVISIBLE = re.compile(f"[{_DIRECTION_MARKS}\u200b\u2060\ufeff\u3164\u115f\u1160\u2800]")


def plain(markup: str) -> str:
    return html.unescape(_TAG.sub("", markup))


def masked(markup: str) -> str:
    """Returns the plain text less its spoilers, for a place that cannot hide them."""
    return plain(re.sub(f"{_SPOILER}.*?</tg-spoiler>", "…", markup, flags=re.DOTALL))


def units(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2


def size(markup: str) -> int:
    return units(plain(markup))


def entities(markup: str) -> int:
    return markup.count("</")


def clip(text: str, limit: int) -> str:
    """Cuts plain text, or `Markup` with its formatting."""
    if isinstance(text, Markup):
        letters = list(islice(styles.read(text), limit + 1))
        whole = styles.visible(letters)
        short = clip(whole, limit)
        return text if short == whole else styles.write([*letters[: len(short) - 1], Letter("…")])
    if units(text) <= limit:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * (limit - 1)].decode("utf-16-le", "ignore") + "…"


def fits(markup: str, limit: int = MESSAGE_LIMIT, most_entities: int = ENTITY_LIMIT) -> bool:
    return (2 * len(markup) <= limit or size(markup) <= limit) and entities(markup) <= most_entities


def fit(markup: str, limit: int, most_entities: int = 90) -> str:
    """Returns the markup cut to the limit. If it has too many entities, it keeps only its spoilers."""
    if fits(markup, limit, most_entities):
        return markup
    short = str(clip(Markup(markup), limit))
    return short if entities(short) <= most_entities else unstyled(short, most_entities)


def unstyled(markup: str, most_entities: int = 10) -> str:
    """Drops all formatting but spoilers. If they are too many, some merge, since what was hidden must stay so."""
    letters = (Letter(it.character, (_SPOILER,) if _SPOILER in it.tags else ()) for it in styles.read(markup))
    bare = str(styles.write(letters))
    if (extra := entities(bare) - max(most_entities, 1)) > 0:
        return re.sub(f"</tg-spoiler>([^<]*){_SPOILER}", r"\1", bare, count=extra)
    return bare


def split(markup: str) -> list[str]:
    """Cuts markup into messages, each after the last paragraph, sentence or word that ends in its second half."""
    found, letters = list[str](), list(styles.read(markup))
    while not fits(rest := styles.write(letters)):
        end = bisect_left(range(len(letters)), True, key=lambda n: not fits(styles.write(letters[: n + 1])))
        head = styles.visible(letters[:end])
        end = next(filter(None, (head.rfind(mark, end // 2) + 1 for mark in ("\n", ". ", " "))), end)
        found.append(styles.write(styles.stripped(letters[:end])))
        letters = styles.stripped(letters[end:])
    return [it for it in (*found, rest) if it]


def tidy(text: str) -> str:
    """Returns free text without the marks that would reorder what stands around it."""
    return _INVISIBLE.sub("", text).strip()


def without_direction_marks(text: str) -> str:
    return _DIRECTION_MARK.sub("", text)
