"""This module reads what a person wrote in a message, with its formatting."""

import re

from aiogram.types import Message, MessageEntity
from aiogram.utils.text_decorations import html_decoration
from markupsafe import escape

from tgbot.telegram import styles, text
from tgbot.telegram.styles import Letter

_COMMAND = re.compile(r"/\w+(@\w+)?(?!\S)", re.ASCII)
_LINK = re.compile(r"(https?|tg)://", re.IGNORECASE)


def _tags(entity: MessageEntity) -> list[str]:
    """Returns no tags for what Telegram finds by itself, such as a bare address, or for a kind that is unknown."""
    if entity.type == "pre" and entity.language:
        # aiogram names the language in an attribute that Telegram does not read.
        return ["<pre>", f'<code class="language-{escape(entity.language)}">']
    if (entity.type == "text_link" and not _LINK.match(entity.url or "")) or (
        entity.type == "text_mention" and not entity.user
    ):
        return []
    # aiogram does not escape attributes.
    safe = {name: str(escape(value)) for name, value in entity if isinstance(value, str)}
    return [*next(styles.read(html_decoration.apply_entity(entity.model_copy(update=safe), "."))).tags]


def letters(message: Message) -> list[Letter]:
    """Returns the text or the caption as `text.tidy` leaves it, less a command at its start."""
    words, entities = message.text or message.caption or "", message.entities or message.caption_entities or []
    ordered = sorted(entities, key=lambda it: (it.offset, -it.length))
    spans = [(it.offset, it.offset + it.length, tag) for it in ordered for tag in _tags(it)]
    found, offset = [], 0
    for character in words:
        if character.isspace() or text.tidy(character):
            # Telegram does not nest a tag within its like.
            tags = {tag.split()[0].rstrip(">"): tag for start, end, tag in spans if start <= offset < end}
            found.append(Letter(character, tuple(tags.values())))
        offset += text.units(character)
    command = _COMMAND.match(styles.visible(found))
    return styles.stripped(found[command.end() if command else 0 :])
