"""A stored text changes here: its author has edited their message, or the rest of their album has come."""

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.types import Message

from tgbot.delivery import shown
from tgbot.handlers import membership
from tgbot.handlers.messages import sender_of
from tgbot.handlers.sources import source_of
from tgbot.services import Services
from tgbot.telegram import text
from tgbot.ui import posts
from tgbot.ui.elements import paragraphs


def router() -> Router:
    made = Router()
    made.message.register(on_change, _is_in_album)
    made.edited_message.register(on_change)
    return made


async def _is_in_album(message: Message) -> bool:
    return bool(message.media_group_id and message.photo)


async def on_change(message: Message, services: Services) -> None:
    store, sender = services.store, sender_of(message)
    found = store.posts.made_of(message.chat.id, message.message_id, message.media_group_id)
    if not (found and sender and (table := services.registry.get(found[0]))):
        raise SkipHandler
    seq, source = found[1], source_of(message)
    known = store.posts.sources(table.id, seq)
    is_passed_on = source.picture or (message.text and source.html)
    if not is_passed_on or source in known or membership.why_not_play(services, table, sender.id):
        return
    note = shown.load(store, table, (seq, shown.NOTE))
    with store.atomic():
        store.posts.put_source(table.id, seq, source)
        html = paragraphs(*(it.html for it in store.posts.sources(table.id, seq)))
        store.posts.set_body(table.id, seq, text.plain(html))
        if reader := table.user_at(note.reader):
            store.notes.add(table.id, reader, seq)
    if source.album:
        table.await_album(services.clock.now())
    if reader:
        services.notes.deliver(reader)
    move = services.contexts.for_card(table).records.move(seq)
    for entry in move.entries() if move else ():
        if move and isinstance(entry.event, posts.WORDS):
            services.feeds.of(table).words_changed(entry, move.seat)
    services.reword(table)
