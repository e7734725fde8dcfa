"""This module sends and edits the messages that stand outside the card: posts, and the calls of a game by post."""

from contextlib import suppress
from typing import Any
from zlib import crc32

from aiogram.exceptions import TelegramBadRequest
from aiogram.methods import EditMessageMedia, EditMessageText, SendMediaGroup, SendMessage, SendPhoto
from aiogram.types import InputMediaPhoto, ReplyParameters

from tgbot.delivery import places, shown
from tgbot.delivery.feeds import Feed
from tgbot.delivery.pages import Outlets
from tgbot.delivery.shown import SentPart
from tgbot.tables.table import Table
from tgbot.telegram import text
from tgbot.telegram.calling import Telegram
from tgbot.ui import posts
from tgbot.ui.context import Context
from tgbot.ui.elements import paragraphs


def media(part: posts.Part) -> list[Any]:
    """An album shows a caption only if just one of its photos has any."""
    return [
        InputMediaPhoto(media=it.file_id, has_spoiler=it.is_hidden or None, caption=None if n else part.html)
        for n, it in enumerate(part.photos)
    ]


async def send_next_part(outlets: Outlets, table: Table, feed: Feed, ui: Context, *, bare: bool) -> bool:
    """Brings one message of the first unsent post up to date, and tells whether that took a call. `bare` drops its
    formatting."""
    post, telegram, store = feed.posts[0], outlets.telegram, ui.records.store
    is_big = ui.records.photos(post.seq) or posts.outgrows_card(ui.words.free_text(post.seq))
    if is_big and table.is_group and not feed.parts_sent and (user_id := table.user_at(post.seat)):
        # A flood of these must stop with the ban, and not a minute later.
        await ui.bot.statuses.ask(table.chat_id, user_id)
    move = ui.records.move(post.seq)
    entry = next((it for it in move.entries() if it.place == post[:2]), None) if move else None
    is_erased = entry and isinstance(entry.event, posts.WORDS) and ui.records.free_text(entry.event.text) is None
    if _is_silenced(ui, table, post.seat) or entry is None or is_erased:
        feed.posts_dropped(post.seat)
        return False
    parts, record = posts.parts(ui, entry), shown.load(store, table, entry.place)
    if not parts:
        feed.part_sent(last=True)
        return False
    if record.placement != table.placement:
        record.placement, record.parts = table.placement, []
    number = min(feed.parts_sent, len(parts) - 1)
    part, is_last = parts[number], number == len(parts) - 1
    part = part._replace(html=text.unstyled(part.html)) if bare else part
    sent = SentPart((), crc32(repr(part).encode(errors="replace")), len(part.photos))
    before = record.parts[number] if number < len(record.parts) else None
    # An album cannot grow, so a photo that has come late has it sent again.
    if before and before.pictures == sent.pictures:
        sent = sent._replace(message_ids=before.message_ids)
        if sent != before:
            await _edit(telegram, table, part, before.message_ids[0])
    else:
        sent = sent._replace(message_ids=await _send(telegram, table, part, ui))
        feed.card_buried()
    earlier = record.parts
    record.parts = [*earlier[:number], sent, *([] if is_last else earlier[number + 1 :])]
    for message_id in _ids(earlier) - _ids(record.parts):
        outlets.tasks.spawn(telegram.delete_replaced(table.chat_id, message_id))
    shown.save_sent(store, table, entry.place, record)
    feed.part_sent(last=is_last)
    return sent != before


def _ids(parts: list[SentPart]) -> set[int]:
    return {message_id for part in parts for message_id in part.message_ids}


async def _send(telegram: Telegram, table: Table, part: posts.Part, ui: Context) -> tuple[int, ...]:
    html, address = part.html, places.address(table)
    # A chat may forbid photos.
    with suppress(TelegramBadRequest):
        if len(part.photos) > 1:
            return tuple(it.message_id for it in await telegram.bot(SendMediaGroup(media=media(part), **address)))
        for file_id, is_hidden in part.photos:
            photo = SendPhoto(photo=file_id, caption=html, has_spoiler=is_hidden or None, **address)
            return ((await telegram.bot(photo)).message_id,)
    if part.photos:
        html = paragraphs(html, ui.html("attachments.no_picture"))
    return ((await telegram.bot(SendMessage(text=html, **address))).message_id,)


async def _edit(telegram: Telegram, table: Table, part: posts.Part, message_id: int) -> None:
    # If the message is gone or cannot be edited, there is nothing more to do for it.
    with suppress(TelegramBadRequest):
        if part.photos:
            await telegram.bot(EditMessageMedia(chat_id=table.chat_id, message_id=message_id, media=media(part)[0]))
        else:
            await telegram.bot(EditMessageText(chat_id=table.chat_id, message_id=message_id, text=part.html))


async def send_call(telegram: Telegram, table: Table, feed: Feed, ui: Context) -> bool:
    """Mentions the players in a reply to a card that was only edited, and tells whether that took a call."""
    seats = feed.uncalled[: text.NOTIFIED_MENTIONS]
    if awaited := [seat for seat in seats if seat in ui.view.waiting_for]:
        address = places.address(table)
        # Under a channel's post, the one reply that a message can be is what keeps it in the comments.
        if feed.message_id and not places.is_comments(table):
            address["reply_parameters"] = ReplyParameters(message_id=feed.message_id, allow_sending_without_reply=True)
        await telegram.bot(SendMessage(text=ui.html("message.called", seats=awaited), **address))
    feed.players_called(seats)
    return bool(awaited)


def _is_silenced(ui: Context, table: Table, seat: int) -> bool:
    if not table.is_group or (user_id := table.user_at(seat)) is None:
        return False
    is_muted = ui.bot.statuses.known(table.chat_id, user_id) == "muted"
    return is_muted or seat in table.barred or not table.members[seat].in_chat
