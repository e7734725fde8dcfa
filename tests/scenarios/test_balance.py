"""The balance benchmark's own judgement. CI runs its quick version after the tests."""

from collections import Counter

import pytest

import scenarios
from scenarios.simulation import Tally
from tests.benchmarks import balance


def tally(wins, runs=100):
    made = Tally(Counter(sphere=wins, wiped=runs - wins), options_open=Counter(one=1), options_taken=Counter(one=1))
    made.fight_rounds[3] = made.contracts["one", True] = made.contracts["one", False] = 1
    return made


def misses(*, quick, types=(30, 30), **wins):
    names = balance.QUICK_RUNS if quick else balance.full_runs(1)
    cells = {name: tally(wins.get(name.replace("-", "_"), 30)) for name in names}
    results = balance.Results({"roll_call": cells}, dict(zip("ab", map(tally, types), strict=True)), quick)
    return "\n".join(balance.misses(scenarios.bundled(), results))


def test_a_miss_is_named_with_its_scenario_and_target():
    assert "60 points in attributes, against fresh, in roll_call: +0 (target +20 or more)" in misses(quick=False)
    assert "60 points" not in misses(quick=False, veteran=50)


@pytest.mark.parametrize(("quick", "least_lead", "widest_spread"), [(False, 7, 15), (True, 4, 23)])
def test_the_quick_bounds_are_near_the_targets(quick, least_lead, widest_spread):
    assert "`first-door`, solo" not in misses(quick=quick, first_door=29.9 - least_lead)
    assert "`first-door`, solo" in misses(quick=quick, first_door=31 - least_lead)
    assert "Types are" not in misses(quick=quick, types=(20, 19.9 + widest_spread))
    assert "Types are" in misses(quick=quick, types=(20, 21 + widest_spread))
