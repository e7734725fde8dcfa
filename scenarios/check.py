"""`python -m scenarios.check [PATH]`: the checker alone, in English, for those who edit bundled content."""

import sys
from io import TextIOWrapper
from pathlib import Path

from scenarios import Report, check_bundled, read_scenario_file


def _check(path: Path) -> Report:
    """A bundled file makes sense only among the others, so all are checked and its own faults are kept."""
    package, folder = Path(__file__).resolve().parent, path.resolve().parent
    if folder not in (package / "station", package / "stories") or not path.exists():
        return read_scenario_file(path)
    report, prefix = check_bundled(), f"{package.name}/{folder.name}/{path.name.split('.')[0]}."
    return Report([fault for fault in report.faults if fault.file.startswith(prefix)], report.counts)


def main(arguments: list[str]) -> int:
    reports = [_check(Path(argument)) for argument in arguments] or [check_bundled()]
    for report in reports:
        for fault in report.faults:
            print(fault.format("en"))
        totals = {"errors": len(report.faults), **report.counts}
        print(", ".join(f"{kind}: {number}" for kind, number in totals.items()))
    return int(any(report.faults for report in reports))


if __name__ == "__main__":
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    sys.exit(main(sys.argv[1:]))
