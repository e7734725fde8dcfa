"""A post is a person's long text or picture. This module cuts it into the messages that carry it whole."""

from collections.abc import Callable
from typing import NamedTuple

from markupsafe import Markup, escape

from engine import events as ev
from tgbot.tables.moves import Entry
from tgbot.telegram import text
from tgbot.ui.context import Context

POST_FROM = 1500
"""A person's words of more characters than this get a message of their own, outside the card."""
_HEADING_ROOM = 120


class Part(NamedTuple):
    html: str
    picture: str | None = None


def is_post(event: ev.Event, text_of: Callable[[int], str | None]) -> bool:
    if not isinstance(event, ev.Narrated | ev.Said):
        return False
    words = text_of(event.text)
    return words is not None and (text.units(words) > POST_FROM or (isinstance(event, ev.Narrated) and event.picture))


def parts(ui: Context, post: Entry) -> list[Part]:
    event = post.event
    assert isinstance(event, ev.Narrated | ev.Said)
    words, picture = ui.words.free_text(event.text), ui.records.picture(event.text)
    who = event.who if isinstance(event, ev.Said) else None

    def opening(said: str) -> Markup:
        return ui.words_for(post).html("message.post", who=who, text=said)

    if picture and text.units(words) <= text.CAPTION_LIMIT - _HEADING_ROOM:
        return [Part(opening(words), picture)]
    if text.fits(opening(words)):
        first, rest = words, ""
    else:
        first, rest = _split(words, text.MESSAGE_LIMIT - _HEADING_ROOM)
    found = [Part(opening(""), picture)] if picture else []
    found.append(Part(opening(first)))
    while rest:
        first, rest = _split(rest, text.MESSAGE_LIMIT)
        found.append(Part(escape(first)))
    return found


def _split(words: str, limit: int) -> tuple[str, str]:
    """Splits after the last paragraph, sentence or word that ends in the second half of the limit."""
    head = text.clip(words, limit)
    if head == words:
        return words, ""
    ends = (head.rfind(mark, len(head) // 2) + 1 for mark in ("\n", ". ", " "))
    end = next(filter(None, ends), len(head) - 1)
    return words[:end].rstrip(), words[end:].lstrip()
