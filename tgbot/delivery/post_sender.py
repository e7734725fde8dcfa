"""This module sends people's long texts and pictures. The card stays meanwhile, and then comes again below them."""

from aiogram.exceptions import TelegramBadRequest
from aiogram.methods import SendMessage, SendPhoto
from markupsafe import escape

from tgbot.delivery import places
from tgbot.delivery.feeds import Feed
from tgbot.tables.table import Table
from tgbot.telegram import text
from tgbot.telegram.calling import Telegram
from tgbot.ui import posts
from tgbot.ui.context import Context
from tgbot.ui.elements import paragraphs

BAN_CHECK_SECONDS = 1


async def send_next_part(telegram: Telegram, table: Table, feed: Feed, ui: Context, *, bare: bool) -> bool:
    """Sends one message of the first unsent post, and tells whether that took a call. `bare` drops its formatting."""
    post = feed.posts[0]
    is_banned = not feed.parts_sent and await _is_banned(telegram, table, post.seat)
    move = ui.records.move(post.seq)
    entry = next((it for it in move.entries() if it.place == post[:2]), None) if move else None
    # Its author may have deleted their data while it waited.
    if is_banned or entry is None or not feed.is_post(entry):
        feed.posts_dropped(post.seat)
        return False
    parts = posts.parts(ui, entry)
    number = min(feed.parts_sent, len(parts) - 1)
    html, picture = parts[number]
    html, address = escape(text.plain(html)) if bare else html, places.address(table)
    if picture is None:
        await telegram.bot(SendMessage(text=html, **address))
    else:
        try:
            await telegram.bot(SendPhoto(photo=picture, caption=html, **address))
        except TelegramBadRequest:
            # A chat may forbid photos.
            await telegram.bot(SendMessage(text=paragraphs(html, ui.html("attachments.no_picture")), **address))
    feed.part_sent(last=number == len(parts) - 1)
    return True


async def _is_banned(telegram: Telegram, table: Table, seat: int) -> bool:
    """Asks Telegram, since a large group tells nobody of a ban."""
    if not table.is_group or (user_id := table.user_at(seat)) is None:
        return False
    if not table.members[seat].in_chat:
        return True
    found = await telegram.member(table.chat_id, user_id, within=BAN_CHECK_SECONDS)
    return found is not None and found.status == "kicked"
