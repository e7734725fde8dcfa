"""Telegram turns @names, /commands and addresses into links wherever it finds them. This module stops that.

A word joiner is drawn as nothing, and ends each of those for Telegram's own search (`MessageEntity.cpp` in TDLib).
"""

import re
from functools import lru_cache

from markupsafe import Markup

from tgbot.telegram import styles, text
from tgbot.telegram.styles import Letter

JOINER = "\u2060"
# Telegram drops some combining marks before it searches.
_LETTER = r"[\u0300-\u036f]*[^\W\d_]"
_JOINT = re.compile(rf"(?:@|(?<![\w/<>])/(?=[^\s/])|:(?=//)|(?<=\S)\.(?={_LETTER}{_LETTER}|\d+\.\d))(?!{JOINER})")
"""A joiner after each of these leaves nothing to find. It errs on the side of too many."""
_LIVE = re.compile(r"@[A-Za-z]\w{2}|(?<![\w/<>])/[A-Za-z]|://|\w\.(?:[a-z]{2,}|рф)\b")
_LINK, _CODE = "<a ", ("<code", "<pre")


@lru_cache(4096)
def inert(words: str) -> str:
    return _JOINT.sub(rf"\g<0>{JOINER}", words)


def inert_markup(markup: Markup) -> Markup:
    """Also drops the links and mentions that are formatting. Code stays as it is, since nothing in it is a link."""
    ends = {found.end() for found in _JOINT.finditer(text.plain(markup))}
    if not ends and _LINK not in markup:
        return markup
    letters = list[Letter]()
    for end, letter in enumerate(styles.read(markup), 1):
        is_joint = end in ends and not any(tag.startswith(_CODE) for tag in letter.tags)
        tags = tuple(tag for tag in letter.tags if not tag.startswith(_LINK))
        letters.append(Letter(letter.character + JOINER * is_joint, tags))
    return styles.write(letters)


def is_live(markup: str) -> bool:
    """Tells whether its author seems to mean a link, a mention or a command."""
    return _LINK in markup or bool(_LIVE.search(text.plain(markup)))
