"""A post is told in messages of its own, outside the card. This module says what is one, and cuts it into them."""

from typing import NamedTuple

from markupsafe import Markup

from engine import events as ev
from tgbot.tables.moves import Entry
from tgbot.telegram import text
from tgbot.ui import story
from tgbot.ui.context import Context
from tgbot.ui.records import Photo

POST_FROM = 1500
POST_ENTITIES = 10
WORDS = ev.Narrated | ev.Said | ev.Requested | ev.Replied | ev.Declared | ev.Discovered
"""These events tell a person's `text`."""
NEWS = ev.Narrated | ev.Said | ev.Requested | ev.Replied | ev.Answered | ev.RolledOpenly | ev.TimerWarning
"""By post the card stays where it is, and an edit notifies nobody, so each of these is a post."""


class Part(NamedTuple):
    html: str
    photos: tuple[Photo, ...] = ()


def outgrows_card(html: str) -> bool:
    """The card folds its older lines into a quote, which cannot hold another."""
    return not text.fits(html, POST_FROM, POST_ENTITIES) or "<blockquote" in html


def parts(ui: Context, post: Entry) -> list[Part]:
    ui.words.keeps_links = True
    event, words = post.event, ui.words_for(post)
    if isinstance(event, ev.Pictured):
        file_id = words.content.picture(event.path)
        return [Part(Markup(), (Photo(file_id, False),))] if file_id else []
    if isinstance(event, ev.TimerWarning) and (rest := ui.view.seats[text.NOTIFIED_MENTIONS :]):
        also = ui.html("message.also_called", mentions=map(words.mention, rest))
        return [Part(story.whole_line(ui, post)), Part(also)]
    if not isinstance(event, ev.Narrated | ev.Said):
        return [Part(it) for it in text.split(story.whole_line(ui, post))]
    who, photos = event.who if isinstance(event, ev.Said) else None, ui.records.photos(event.text)
    whole = words.html("message.post", who=who, text=event.text)
    if photos and text.fits(whole, text.CAPTION_LIMIT):
        return [Part(whole, photos)]
    return [*([Part(Markup(), photos)] if photos else []), *map(Part, text.split(whole))]
