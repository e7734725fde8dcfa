"""The content that ships with the game: `station/*.yaml` and `stories/*.yaml`."""

from dataclasses import dataclass
from functools import cache, partial
from hashlib import sha256
from importlib.resources import files
from importlib.resources.abc import Traversable

from engine.content import Content, Scenario, Station
from engine.content.scenes import Collection
from engine.content.station import SCENARIO_KINDS
from engine.content.stored import dump_content
from scenarios.checks import check_meaning
from scenarios.checks.references import check_references, defined, subject_among, with_its_place
from scenarios.checks.subject import Subject
from scenarios.faults import ContentError, Faults, Place, Report
from scenarios.reading.document import Document
from scenarios.reading.sources import Source, scenario_document, split_name, station_document
from scenarios.reading.translations import check_complete
from scenarios.reading.validation import validate

_READ_FROM = ("station", "stories", "texts", "reading")


@dataclass
class _Bundle:
    faults: Faults
    document: Document
    station: Station
    stories: list[tuple[Document, Scenario]]
    languages: set[str]
    has_unread_file: bool
    """Then the checks across files would only echo that one fault."""


@cache
def bundled() -> Content:
    """Checks shapes only; `check_bundled` does the rest."""
    return load_folder(files("scenarios"))


def bundled_json() -> str:
    """As a database stores it. None of the models is kept, so the memory that reading took goes back to the system."""
    return dump_content(load_folder(files("scenarios")))


def fingerprint() -> str:
    """Changes with the bundled files, and with the code that reads them."""
    digest = sha256()
    for folder in (files("engine") / "content", *(files("scenarios") / it for it in _READ_FROM)):
        for entry in sorted((it for it in folder.iterdir() if it.is_file()), key=lambda it: it.name):
            digest.update(entry.name.encode() + entry.read_bytes())
    return digest.hexdigest()


def load_folder(root: Traversable) -> Content:
    bundle = _read(root)
    if bundle.faults:
        raise ContentError(bundle.faults.in_order())
    return Content.model_construct(station=bundle.station, scenarios={story.id: story for _, story in bundle.stories})


def check_bundled(root: Traversable | None = None) -> Report:
    """`root` is a folder laid out like this package, to check instead of it."""
    bundle = _read(root or files("scenarios"))
    documents = [bundle.document, *(document for document, _ in bundle.stories)]
    counts = count([bundle.station, *(story for _, story in bundle.stories)])
    if bundle.has_unread_file:
        return bundle.faults.report(counts)
    check_references(bundle.document, lambda kind: ())
    by_id = {str(document.data.get("id")): with_its_place(story, document) for document, story in bundle.stories}
    stories = [subject_among(by_id, *it, bundle.station, partial(defined, bundle.document)) for it in bundle.stories]
    for story in stories:
        check_meaning(story)
    check_meaning(Subject(bundle.document, bundle.station, bundle.station), stories)
    for document in documents:
        check_complete(document, bundle.languages)
    return bundle.faults.report(counts)


def count(collections: list[Collection]) -> dict[str, int]:
    kinds = ("rooms", "enemies", "items", "types", "complications")
    return {
        "scenarios": sum(isinstance(each, Scenario) for each in collections),
        **{kind: sum(len(getattr(each, kind, ())) for each in collections) for kind in kinds},
        "bosses": sum(enemy.boss for each in collections for enemy in each.enemies.values()),
    }


def _read(root: Traversable) -> _Bundle:
    faults = Faults()
    fragments, tales = _sources(root, "station"), _sources(root, "stories")
    station = station_document([source for _, source in fragments], f"{root.name}/station", faults)
    languages = {source.language for _, source in fragments + tales if source.language}
    bundle = _Bundle(faults, station, validate(station, Station), [], languages, station.has_unread_file)
    originals = {stem: source for stem, source in tales if not source.language}
    for stem, source in tales:
        if stem not in originals:
            faults.add(Place(source.name, 1), "orphan_translation")
    for stem, source in originals.items():
        sidecars = [each for name, each in tales if name == stem and each.language]
        document = scenario_document(source, sidecars, faults)
        bundle.has_unread_file |= document is None or document.has_unread_file
        if document:
            bundle.stories.append((document, validate(document, Scenario)))
            if document.data.get("id") not in (stem, None):
                document.report(("id",), "misnamed_file", id=document.data["id"], stem=stem)
    _check_unique([station, *(document for document, _ in bundle.stories)])
    return bundle


def _sources(root: Traversable, folder: str) -> list[tuple[str, Source]]:
    entries = sorted((root / folder).iterdir(), key=lambda entry: entry.name) if (root / folder).is_dir() else []
    return [
        (parts[0], Source(f"{root.name}/{folder}/{entry.name}", entry, parts[1]))
        for entry in entries
        if (parts := split_name(entry.name))
    ]


def _check_unique(documents: list[Document]) -> None:
    for kind in SCENARIO_KINDS:
        first: dict[str, Document] = {}
        for document in documents:
            for name in document.ids(kind):
                if first.setdefault(name, document) is not document:
                    path = kind, name
                    document.faults.add_repeat(document.place(path), "duplicate_id", name, first[name].place(path))
