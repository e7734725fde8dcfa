"""A campaign in one file: its chapters are scenarios, with a line of `---` between them."""

import re
from dataclasses import replace

from scenarios.faults import Faults, Place, UnreadableError
from scenarios.limits import MAX_CHAPTERS
from scenarios.reading.sources import Source

_DIVIDER = re.compile(r"^---[ \t]*(?:#.*)?$", re.MULTILINE)
_HAS_KEYS = re.compile(r"^[ \t]*[^#\s%.]", re.MULTILINE)
_FOLLOWS = re.compile(r"^after[ \t]*:", re.MULTILINE | re.IGNORECASE)


def split_chapters(source: Source, sidecars: list[Source], faults: Faults) -> list[tuple[Source, list[Source]]]:
    """Each with its translations, which are divided the same way. A file that is no campaign stays whole."""
    parts = _parts(source)
    if not any(_FOLLOWS.search(text) for _, text in parts[1:]):
        return [(source, sidecars)]
    translations = [(sidecar, _parts(sidecar)) for sidecar in sidecars]
    for file, found, most in ((source, parts, MAX_CHAPTERS), *((*it, len(parts)) for it in translations)):
        if len(found) > most:
            faults.add(Place(file.name, found[most][0] + 1), "too_many_chapters", limit=most)
            return []
    # A translation that cannot be read has no parts, and is passed whole so that it says why.
    unread = [sidecar for sidecar, found in translations if not found]
    return [
        (_cut(source, part), [*(_cut(it, found[n]) for it, found in translations if n < len(found)), *unread])
        for n, part in enumerate(parts)
    ]


def _parts(source: Source) -> list[tuple[int, str]]:
    """Each with the number of lines above it."""
    try:
        whole = source.text()
    except UnreadableError:
        return []
    found, above = [], 0
    for text in _DIVIDER.split(whole):
        if _HAS_KEYS.search(text):
            found.append((above, text))
        above += text.count("\n")
    return found


def _cut(source: Source, part: tuple[int, str]) -> Source:
    """Blank lines stand for what is above, so that faults keep the file's line numbers."""
    above, text = part
    return replace(source, origin="\n" * above + text)
