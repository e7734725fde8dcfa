"""This module parses Telegram's HTML dialect into plain text and entities, with TDLib's error messages."""

import re
from collections.abc import Callable

from tgbot.sandbox.errors import ApiError, bad_request
from tgbot.sandbox.model import Json

_TYPES = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "a": "text_link",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
    "span": "spoiler",
    "tg-spoiler": "spoiler",
    "tg-time": "date_time",
    "tg-emoji": "custom_emoji",
}
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_ESCAPE = re.compile(r"&(?:(lt|gt|amp|quot)(?![a-zA-Z])|#(\d{1,7})(?!\d)|#x([0-9a-fA-F]{1,6}));?")
_TAG = re.compile(r"<(/?)([^\s>]*)")
_ATTRIBUTE = re.compile(r"""\s*([^\s=>"']+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([a-zA-Z0-9.-]+)(?=[\s>])))?""")
_TAG_END = re.compile(r"\s*>")
_USER_LINK = re.compile(r"tg://user\?id=(\d+)")
_TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
_AUTOMATIC = re.compile(
    r"(?P<url>(?:https?|tg)://[^\s<>]*[^\s<>.,;:!?)»]|\b[a-z0-9-]+\.(?:com|org|net|ru|me|io)\b(?:/[^\s<>]*\w)?)"
    r"|(?<![\w/<>])(?P<bot_command>/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?)(?![\w/<>])"
    r"|(?<!\w)(?P<mention>@[A-Za-z0-9_]{4,32})(?!\w)"
)
_OPAQUE = ("code", "pre", "text_link", "text_mention")

FindUser = Callable[[int], Json | None]


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def parse_html(source: str, find_user: FindUser, classic: bool = False) -> tuple[str, list[Json]]:
    pieces: list[str] = []
    entities: list[Json] = []
    opened: list[tuple[str, int, Json | None]] = []
    position = offset = 0
    while True:
        tag = _TAG.search(source, position)
        if piece := _unescape(source[position : tag.start() if tag else None]):
            pieces.append(piece)
            offset += utf16_length(piece)
        if tag is None:
            break
        name, start = tag[2].lower(), tag.start()
        if tag[1]:
            if not opened:
                raise _error("Unexpected end tag", source, start)
            if not (end := _TAG_END.match(source, tag.end())):
                raise _error("Unclosed end tag", source, start)
            expected, begin, entity = opened.pop()
            if name and name != expected:
                raise _error("Unmatched end tag", source, start, f', expected "</{expected}>", found "</{name}>"')
            if entity and offset > begin:
                entity["offset"], entity["length"] = begin, offset - begin
                entities.append(entity)
            position = end.end()
            continue
        if tag.end() == len(source):
            raise _error("Unclosed start tag", source, start)
        if name not in _TYPES or (classic and name == "tg-time"):
            raise _error(f'Unsupported start tag "{name}"', source, start)
        attributes, position = _attributes(source, tag)
        if name == "span" and attributes.get("class") != "tg-spoiler":
            raise _error('Tag "span" must have class "tg-spoiler"', source, start)
        inside_pre = name == "code" and opened and opened[-1][0] == "pre"
        opened.append((name, offset, None if inside_pre else _entity(name, attributes, find_user)))
    if opened:
        raise bad_request(f"can't parse entities: Can't find end tag corresponding to start tag \"{opened[-1][0]}\"")
    entities.reverse()  # Of two entities over the same text, the outer one closed last.
    return "".join(pieces), entities


def normalize_text(text: str, entities: list[Json]) -> tuple[str, list[Json]]:
    """Trims the text, finds commands, @names and links in it, and orders the entities, as Telegram does."""
    trimmed = text.strip(" \n\r\t")
    if len(trimmed) != len(text):
        shift, size = len(text) - len(text.lstrip(" \n\r\t")), utf16_length(trimmed)
        for entity in entities:
            start = max(entity["offset"] - shift, 0)
            entity["length"] = min(entity["offset"] + entity["length"] - shift, size) - start
            entity["offset"] = start
        entities = [entity for entity in entities if entity["length"] > 0]
    if "/" in trimmed or "@" in trimmed or "." in trimmed:
        opaque = [(e["offset"], e["offset"] + e["length"]) for e in entities if e["type"] in _OPAQUE]
        for found in _AUTOMATIC.finditer(trimmed):
            start, length = utf16_length(trimmed[: found.start()]), utf16_length(found[0])
            if not any(start < end and begin < start + length for begin, end in opaque):
                entities.append({"type": found.lastgroup, "offset": start, "length": length})
    entities.sort(key=lambda entity: (entity["offset"], -entity["length"]))
    return trimmed, entities


def _attributes(source: str, tag: re.Match[str]) -> tuple[dict[str, str], int]:
    attributes = {}
    position = tag.end()
    while not (end := _TAG_END.match(source, position)):
        if not (found := _ATTRIBUTE.match(source, position)):
            if ">" not in source[position:]:
                raise _error("Unclosed start tag", source, tag.start())
            raise _error("Unexpected end of name token", source, position)
        attributes[found[1].lower()] = _unescape(found[2] or found[3] or found[4] or "")
        position = found.end()
    return attributes, end.end()


def _entity(name: str, attributes: dict[str, str], find_user: FindUser) -> Json | None:
    if name == "a":
        # Telegram silently drops a link that leads nowhere.
        url = attributes.get("href", "")
        if mention := _USER_LINK.fullmatch(url):
            user = find_user(int(mention[1]))
            return {"type": "text_mention", "user": user} if user else None
        return {"type": "text_link", "url": url} if url.startswith(("http://", "https://", "tg://")) else None
    if name == "tg-time":
        unix, shape = attributes.get("unix", ""), attributes.get("format", "")
        if not unix.isdecimal() or not _TIME_FORMAT.fullmatch(shape):
            raise bad_request("can't parse entities: Invalid date format used")
        return {"type": "date_time", "unix_time": int(unix), "date_time_format": shape}
    if name == "tg-emoji":
        return {"type": "custom_emoji", "custom_emoji_id": attributes.get("emoji-id", "")}
    if name == "blockquote" and "expandable" in attributes:
        return {"type": "expandable_blockquote"}
    return {"type": _TYPES[name]}


def _unescape(text: str) -> str:
    # Any other "&name;" is no error to Telegram: the reader simply sees it spelled out.
    return _ESCAPE.sub(_character, text) if "&" in text else text


def _character(found: re.Match[str]) -> str:
    if found[1]:
        return _NAMED[found[1]]
    code = int(found[2]) if found[2] else int(found[3], 16)
    if 0xD800 <= code <= 0xDFFF:
        raise bad_request("can't parse entities: Text contains invalid Unicode characters after decoding HTML entities")
    return chr(code) if 0 < code < 0x10FFFF else found[0]


def _error(what: str, source: str, position: int, detail: str = "") -> ApiError:
    return bad_request(f"can't parse entities: {what} at byte offset {len(source[:position].encode())}{detail}")
