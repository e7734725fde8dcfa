"""An author's scenario: one file, checked against the station it will be played on."""

from collections.abc import Iterable
from functools import partial
from os import PathLike
from pathlib import Path

from engine.content import Content, Scenario, Station
from scenarios.bundle import bundled, check_bundled, count
from scenarios.checks import check_meaning
from scenarios.checks.references import check_references
from scenarios.checks.subject import Subject
from scenarios.checks.survey import named_by
from scenarios.faults import ContentError, Faults, Report
from scenarios.reading.sources import Source, scenario_document, split_name
from scenarios.reading.validation import validate


def read_scenario(data: bytes, name: str, base: Content | None = None) -> Report:
    """`name` is only shown in faults. `base` is the bundled content unless given."""
    return _read(Source(name, data), [], base)


def read_scenario_file(path: str | PathLike[str], base: Content | None = None) -> Report:
    """Also reads the translations beside it. Given a translation, it reads the original with them."""
    path = Path(path)
    stem, language = split_name(path.name) or (path.name, None)
    family = _family(path.parent, stem)
    if language:
        original = next((each for each, its_language in family if not its_language), None)
        if original and path in dict(family):
            path = original
        else:
            family = _family(path.parent, path.stem)
    sidecars = [Source(str(each), each, language) for each, language in family if language and each != path]
    return _read(Source(str(path), path), sidecars, base)


def check_path(path: Path) -> Report:
    """A bundled file makes sense only among the others, so all are checked and its own faults are kept."""
    package, folder = Path(__file__).resolve().parent, path.resolve().parent
    if folder not in (package / "station", package / "stories") or not path.exists():
        return read_scenario_file(path)
    report, prefix = check_bundled(), f"{package.name}/{folder.name}/{path.name.split('.')[0]}."
    return Report([fault for fault in report.faults if fault.file.startswith(prefix)], report.counts)


def _family(folder: Path, stem: str) -> list[tuple[Path, str | None]]:
    try:
        entries = sorted(folder.iterdir())
    except (OSError, ValueError):
        return []
    return [(entry, parts[1]) for entry in entries if (parts := split_name(entry.name)) and parts[0] == stem]


def _read(source: Source, sidecars: list[Source], base: Content | None) -> Report:
    faults = Faults()
    document = scenario_document(source, sidecars, faults)
    if document is None:
        return Report(faults.in_order(), count([]))
    try:
        station = (base or bundled()).station
    except ContentError as error:
        return Report(error.faults, count([]))
    scenario = validate(document, Scenario)
    check_references(document, partial(_ids, station))
    check_meaning(Subject(document, scenario, station))
    return Report(faults.in_order(), count([scenario]), None if faults else scenario)


def _ids(station: Station, kind: str) -> Iterable[str]:
    if kind == "marks":
        return [reference.id for reference in named_by(station) if reference.kind == "set_marks"]
    return getattr(station, kind, ())
