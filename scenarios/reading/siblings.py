"""Which of the files beside an author's scenario are its translations."""

from pathlib import Path

from babel import localedata

from scenarios.faults import Faults, Place
from scenarios.reading import words
from scenarios.reading.sources import Source, scenario_document, split_name


def with_translations(path: Path, faults: Faults) -> tuple[Source, list[Source]]:
    """The original and its translations. `path` may be either."""
    stem, language = split_name(path.name) or (path.name, None)
    original = next((each for each in _named(path.parent, stem) if not each.language), None) if language else None
    if original and path.exists() and _translates(Source(str(path), path, language), original, Faults()):
        source = original
    else:
        source, stem = Source(str(path), path), path.stem if language else stem
    return source, [each for each in _named(path.parent, stem) if each.language and _translates(each, source, faults)]


def _named(folder: Path, stem: str) -> list[Source]:
    try:
        entries = sorted(folder.iterdir())
    except (OSError, ValueError):
        return []
    named = ((entry, split_name(entry.name)) for entry in entries)
    return [Source(str(entry), entry, parts[1]) for entry, parts in named if parts and parts[0] == stem]


def _translates(sibling: Source, original: Source, faults: Faults) -> bool:
    """The name cannot tell: `old` in `my.old.yaml` has the form of a language's code."""
    if sibling.language and localedata.exists(sibling.language):
        root = sibling.tree(Faults())
        format_key = next((key for key, _ in root.pairs if words.fold(key.text) == "format"), None) if root else None
        if format_key and _has_faults(sibling, original):
            faults.warn(Place(sibling.name, format_key.place.line), "separate_scenario")
            return False
        return True
    return not _has_faults(sibling, original)


def _has_faults(sibling: Source, original: Source) -> bool:
    """When it is read as a translation."""
    faults = Faults()
    document = scenario_document(original, [sibling], faults)
    return document is None or any(fault.file == sibling.name for fault in faults.in_order())
