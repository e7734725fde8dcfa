"""`python -m scenarios.check [PATH]`: the checker alone, in English, for those who edit bundled content."""

import sys
from io import TextIOWrapper
from pathlib import Path

from scenarios import check_bundled, check_path


def main(arguments: list[str]) -> int:
    reports = [check_path(Path(argument)) for argument in arguments] or [check_bundled()]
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
