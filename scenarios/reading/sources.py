"""Files to documents: one scenario with the translations beside it, or the station from its fragments."""

from collections.abc import Iterable
from dataclasses import dataclass
from importlib.resources.abc import Traversable
from pathlib import Path

from babel import localedata

from engine.content import Scenario, Station
from engine.content.base import FORMAT_VERSION, Model
from scenarios.faults import Faults, Place, UnreadableError
from scenarios.limits import MAX_BYTES
from scenarios.reading import translations, words
from scenarios.reading.decoding import decode
from scenarios.reading.document import Document
from scenarios.reading.normalising import LANGUAGE, normalise
from scenarios.reading.slips import SlipFinder
from scenarios.reading.syntax import Mapping, Node, Scalar, parse

SUFFIXES = ("yaml", "yml", "txt")


@dataclass(frozen=True)
class Source:
    name: str
    """As faults show it."""
    origin: bytes | str | Traversable
    """A string has been decoded already."""
    language: str | None = None
    """Set for a translation."""

    def tree(self, faults: Faults) -> Mapping | None:
        try:
            return parse(self.text(), self.name)
        except UnreadableError as error:
            self._report(error, faults)
            return None

    def document(self, model: type[Model], faults: Faults) -> Document | None:
        finder = SlipFinder(self.name, model, self.language)
        try:
            reading = finder.read(self.text())
        except UnreadableError as error:
            self._report(error, faults)
            return None
        if reading.root and not self.language and _is_newer(reading.root, faults):
            return None
        faults.extend(finder.slips)
        if reading.error:
            self._report(reading.error, faults)
        if reading.document:
            faults.extend(reading.document.faults)
            reading.document.faults = faults
        return reading.document

    def _report(self, error: UnreadableError, faults: Faults) -> None:
        faults.add(Place(self.name, error.line), error.code, **error.details)

    def text(self) -> str:
        if isinstance(self.origin, str):
            return self.origin
        if isinstance(self.origin, bytes):
            return decode(self.origin)
        try:
            if not self.origin.is_file():
                raise UnreadableError(1, "no_file")
            with self.origin.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        except (OSError, ValueError):
            raise UnreadableError(1, "no_file") from None
        return decode(data)


def split_name(name: str) -> tuple[str, str | None] | None:
    """`crypt.en.yaml` gives ("crypt", "en"), `crypt.yaml` gives ("crypt", None), and any other file None."""
    stem, _, suffix = name.rpartition(".")
    if not stem or suffix.lower() not in SUFFIXES or name.startswith("."):
        return None
    base, _, language = stem.rpartition(".")
    is_language = base and LANGUAGE.fullmatch(language.lower()) and language.lower() not in SUFFIXES
    return (base, language.lower()) if is_language else (stem, None)


def scenario_document(source: Source, sidecars: Iterable[Source], faults: Faults) -> Document | None:
    document = source.document(Scenario, faults)
    return _translated(document, Scenario, sidecars) if document else None


def station_document(sources: list[Source], folder: str, faults: Faults) -> Document:
    """Fragments are joined under their top-level keys, so an id that two of them define is an ordinary duplicate."""
    pairs: list[tuple[Scalar, Node]] = []
    sections: dict[str, Mapping] = {}
    roots = [source.tree(faults) for source in sources if not source.language]
    for key, value in (pair for root in roots if root for pair in root.pairs):
        section = sections.get(words.fold(key.text))
        if section and isinstance(value, Mapping):
            section.pairs.extend(value.pairs)
            continue
        if isinstance(value, Mapping):
            value = sections[words.fold(key.text)] = Mapping(value.place, list(value.pairs))
        pairs.append((key, value))
    document = normalise(Mapping(Place(folder, 1), pairs), Station, faults)
    if None in roots:
        document.has_unread_file = True
        return document
    return _translated(document, Station, [source for source in sources if source.language])


def _translated(document: Document, model: type[Model], sidecars: Iterable[Source]) -> Document:
    for sidecar in sidecars:
        translation = sidecar.document(model, document.faults)
        if translation is None:
            document.has_unread_file = True
        elif sidecar.language:
            translations.merge(document, translation, sidecar.language)
    return document


def _is_newer(root: Mapping, faults: Faults) -> bool:
    """A newer file is refused whole: its other faults would only be this program's ignorance."""
    for key, value in root.pairs:
        if words.fold(key.text) == "format" and isinstance(value, Scalar):
            version = words.number(value.text) or 0
            if version > FORMAT_VERSION:
                faults.add(key.place, "newer_format", version=f"{version:g}", known=FORMAT_VERSION)
                return True
    return False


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
