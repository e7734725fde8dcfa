"""An author's scenario or campaign: one file, checked against the station it will be played on."""

from collections import ChainMap
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path

from engine.content import Content, Scenario, Station
from scenarios.bundle import bundled, check_bundled, count
from scenarios.checks import check_meaning
from scenarios.checks.references import subject_among, with_its_place
from scenarios.checks.subject import named_by
from scenarios.faults import ContentError, Faults, Report
from scenarios.limits import MAX_UPLOAD_SIZE, in_kilobytes, unfolded_size
from scenarios.reading.chapters import split_chapters
from scenarios.reading.document import Document
from scenarios.reading.sources import Source, scenario_document, with_translations
from scenarios.reading.validation import validate


def read_scenario(data: bytes, name: str, base: Content | None = None) -> Report:
    """`name` is only shown in faults. `base` is the bundled content unless given."""
    return _read(Source(name, data), [], base, Faults())


def read_scenario_file(path: str | PathLike[str], base: Content | None = None) -> Report:
    """Also reads the translations beside it. Given a translation, it reads the original with them."""
    faults = Faults()
    source, sidecars = with_translations(Path(path), faults)
    return _read(source, sidecars, base, faults)


def check_path(path: Path) -> Report:
    """A bundled file makes sense only among the others, so all are checked and its own faults are kept."""
    package, folder = Path(__file__).resolve().parent, path.resolve().parent
    if folder not in (package / "station", package / "stories") or not path.exists():
        return read_scenario_file(path)
    report, prefix = check_bundled(), f"{package.name}/{folder.name}/{path.name.split('.')[0]}."
    return Report(
        [fault for fault in report.faults if fault.file.startswith(prefix)],
        report.counts,
        warnings=[warning for warning in report.warnings if warning.file.startswith(prefix)],
    )


def _read(source: Source, sidecars: list[Source], base: Content | None, faults: Faults) -> Report:
    documents = [scenario_document(*chapter, faults) for chapter in split_chapters(source, sidecars, faults)]
    if not documents or None in documents:
        return faults.report(count([]))
    try:
        content = base or bundled()
    except ContentError as error:
        return Report(error.faults, count([]))
    read: dict[str, Scenario] = {}
    others = ChainMap(read, content.scenarios)  # type: ignore[arg-type]
    for document in filter(None, documents):
        scenario, key = validate(document, Scenario), str(document.data.get("id"))
        of_station = partial(_ids, content.station)
        check_meaning(subject_among(others, document, scenario, content.station, of_station))
        if key in read and "id" in document.data:
            document.report(("id",), "repeated_chapter", id=key)
        elif key in content.scenarios:
            document.warn(("id",), "hides_bundled", id=key)
        _check_own_rooms(document, scenario)
        read[key] = with_its_place(scenario, document)
    if not faults and (size := sum(map(unfolded_size, read.values()))) > MAX_UPLOAD_SIZE:
        document.warn((), "too_large_to_upload", size=in_kilobytes(size), limit=in_kilobytes(MAX_UPLOAD_SIZE))
    report = faults.report(count([*read.values()]), *read.values())
    is_whole = len(read) == len(documents) and not any(it.broken or it.dangling for it in filter(None, documents))
    return replace(report, unfinished=(*read.values(),)) if faults and is_whole else report


def _check_own_rooms(document: Document, scenario: Scenario) -> None:
    if not (document.broken or scenario.station_rooms or scenario.scenes or scenario.only_rooms):
        document.warn(("station_rooms",), "no_own_rooms")


def _ids(station: Station, kind: str) -> Iterable[str]:
    if kind == "marks":
        return [reference.id for reference in named_by(station) if reference.kind == "set_marks"]
    return getattr(station, kind, ())
