"""Content as YAML, with its loader, checker and simulator."""

from scenarios.authoring.schema import json_schema
from scenarios.bundle import bundled, bundled_json, check_bundled, fingerprint
from scenarios.checks.references import fits
from scenarios.faults import ContentError, Fault, Report
from scenarios.limits import MAX_BYTES
from scenarios.single import check_path, read_scenario, read_scenario_file
from scenarios.wording import template

__all__ = [
    "MAX_BYTES",
    "ContentError",
    "Fault",
    "Report",
    "bundled",
    "bundled_json",
    "check_bundled",
    "check_path",
    "fingerprint",
    "fits",
    "json_schema",
    "read_scenario",
    "read_scenario_file",
    "template",
]
