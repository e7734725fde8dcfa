"""Content as YAML, with its loader, checker and simulator."""

from scenarios.bundle import bundled, check_bundled
from scenarios.faults import ContentError, Fault, Report
from scenarios.limits import MAX_BYTES
from scenarios.single import read_scenario, read_scenario_file

__all__ = [
    "MAX_BYTES",
    "ContentError",
    "Fault",
    "Report",
    "bundled",
    "check_bundled",
    "read_scenario",
    "read_scenario_file",
]
