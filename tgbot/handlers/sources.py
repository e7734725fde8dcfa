"""A typed text is stored with the message that it came from, which holds its formatting and may be edited."""

from aiogram.types import Message

from tgbot.handlers.messages import sizes_of
from tgbot.storage.posts import Source
from tgbot.tables.committer import Typed
from tgbot.telegram import styles, written


def source_of(message: Message) -> Source:
    html, picture = styles.write(written.letters(message)), next((it.file_id for it in sizes_of(message)), None)
    is_hidden = bool(message.has_media_spoiler)
    return Source(message.chat.id, message.message_id, message.media_group_id, str(html), picture, is_hidden)


def with_source(typed: Typed, message: Message) -> Typed:
    """The text may be all that the message says, or a part of it such as a roll's label."""
    source = source_of(message)
    letters = list(styles.read(source.html))
    if (start := styles.visible(letters).rfind(typed.text)) < 0:
        return typed
    if len(typed.text) < len(letters):
        source = Source(message.chat.id, 0, None, str(styles.write(letters[start:][: len(typed.text)])), None, False)
    return typed._replace(source=source)
