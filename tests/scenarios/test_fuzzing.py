from pathlib import Path

import pytest

from engine.content import Scenario
from scenarios import read_scenario, template
from tests.support.effort import scaled
from tests.support.mutations import mutants, plausible_mutants

pytestmark = pytest.mark.slow

FROZEN = (Path(__file__).parents[1] / "fixtures/scenario-format-1.yaml").read_text("utf-8")


@pytest.mark.parametrize("text", [template(), FROZEN], ids=["template", "frozen"])
def test_a_damaged_file_gives_only_clean_faults(text):
    codes = set()
    for data in mutants(text, scaled(60), seed=1):
        report = read_scenario(data, "mutant.yaml")
        assert (report.scenario is None) == bool(report.faults)
        for fault in report.faults:
            codes.add(fault.code)
            assert 1 <= fault.line <= len(data.decode(errors="replace").splitlines()) + 2
            assert all("\n" not in fault.format(language) for language in ("ru", "en"))
    assert len(codes) > 12
    assert "invalid" not in codes


def test_what_passes_is_valid_content():
    reports = [read_scenario(data, "mutant.yaml") for data in plausible_mutants(FROZEN, 50, seed=2)]
    passed = [report.scenario for report in reports if report.scenario]
    assert len(passed) > 10
    assert all(Scenario.model_validate_json(scenario.model_dump_json()) == scenario for scenario in passed)
