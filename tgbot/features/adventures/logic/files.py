"""A draft is written out as a scenario file here, which reads back as the same draft."""

import re

import yaml
from msgspec import json

from engine.content.base import BASE_LANGUAGE, Text
from engine.content.erasing import texts_of
from tgbot.features.adventures.logic.parts import Fields, Place, map_texts

_HEAD = ("format", "id", "campaign", "after", "name", "about", "intro", "characters", "scenes", "beats", "finale")
"""These keys come first, in the order in which an author reads them."""
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffd-\uffff]")
_TIDIED = re.compile(r"[^\S \n]|[\u200b\u0306\u0308]")
"""The reader takes these for an editor's slips and mends them, so in a text they are written as escapes."""


class _Quoted(str):
    """In double quotes, nothing in a person's text can be read as YAML."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(_Quoted, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", str(text), '"'))


def printable(text: str) -> str:
    """A scenario file may hold no control characters."""
    return _UNPRINTABLE.sub(" ", text)


def _as_written(_: tuple[str, ...], text: Text) -> _Quoted | dict[str, _Quoted]:
    versions = {code: _Quoted(printable(words).strip() or "?") for code, words in text.items()}
    return versions if len(versions) > 1 else versions[BASE_LANGUAGE]


def as_file(chapters: list[Fields], comment: str = "") -> bytes:
    """This is slow for a long draft, so call it in a thread."""
    written = []
    for chapter in map_texts(chapters, _as_written):
        for item in chapter.get("items", {}).values():
            # A thing that does nothing is a mistake to the checker, unless it is said to have a price.
            item.setdefault("price", 1)
        ordered = {key: chapter[key] for key in (*_HEAD, "epilogues", *chapter) if key in chapter}
        if ordered.get("scenes") and not ordered["finale"]:
            del ordered["finale"]
        dumped = yaml.dump(ordered, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10**6)
        written.append(_TIDIED.sub(lambda it: f"\\u{ord(it[0]):04x}", dumped))
    return ("".join(f"# {line}\n" for line in comment.splitlines()) + "---\n".join(written)).encode()


def place_at(file: bytes, line: int) -> tuple[int, Place]:
    """Returns the chapter and the part that this line of a file from `as_file` belongs to."""
    chapter, kind, key = 0, "", ""
    for row in file.decode().split("\n")[:line]:
        chapter += row == "---"
        if found := re.match(r"(  )?'?([\w-]+)'?:", row):
            kind, key = (kind, found[2]) if found[1] else (found[2], "")
    return chapter, Place(kind, key)


def likeness(old: list[Fields], new: list[Fields]) -> float:
    """Returns the share of the old texts that are kept, or 0 if the name has changed or a chapter has gone."""
    if old[0]["name"][BASE_LANGUAGE] != new[0]["name"][BASE_LANGUAGE] or len(new) < len(old):
        return 0
    before, after = (texts_of(json.encode({"chapters": it}).decode()) for it in (old, new))
    return len(before & after) / len(before)
