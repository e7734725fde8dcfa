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
from scenarios.limits import MAX_UPLOAD_SIZE
from scenarios.reading.siblings import with_translations
from scenarios.reading.sources import Source, scenario_document
from scenarios.reading.validation import validate
from scenarios.size import in_kilobytes, unfolded_size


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
    document = scenario_document(source, sidecars, faults)
    if document is None:
        return faults.report(count([]))
    try:
        content = base or bundled()
    except ContentError as error:
        return Report(error.faults, count([]))
    scenario = validate(document, Scenario)
    check_references(document, partial(_ids, content.station))
    check_meaning(Subject(document, scenario, content.station))
    if document.data.get("id") in content.scenarios:
        document.warn(("id",), "hides_bundled", id=document.data["id"])
    if not faults and (size := unfolded_size(scenario)) > MAX_UPLOAD_SIZE:
        document.warn((), "too_large_to_upload", size=in_kilobytes(size), limit=in_kilobytes(MAX_UPLOAD_SIZE))
    return faults.report(count([scenario]), scenario)


def _ids(station: Station, kind: str) -> Iterable[str]:
    if kind == "marks":
        return [reference.id for reference in named_by(station) if reference.kind == "set_marks"]
    return getattr(station, kind, ())
