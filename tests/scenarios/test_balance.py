"""The balance table in small: few runs, so the scenarios are pooled and the bounds are wide."""

import pytest

import scenarios
from scenarios.simulation import Tally
from scenarios.simulation.tally import middle
from tests.benchmarks import balance

RUNS = 13


@pytest.fixture(scope="module")
def results():
    return balance.measure(scenarios.bundled(), RUNS, seed=0)


@pytest.fixture(scope="module")
def pooled(results):
    names = ["solo", *balance.CELLS]
    return {name: sum((cells[name] for cells in results.scenarios.values()), Tally()) for name in names}


def test_the_game_is_as_hard_as_it_is_meant_to_be(results, pooled):
    solo, four = pooled["solo"], pooled["four"]
    assert [error for tally in pooled.values() for error in tally.errors] == []
    assert 0.12 <= solo.share("sphere") <= 0.42
    assert 0.3 <= four.share("sphere") <= 0.68
    assert pooled["veteran"].share("sphere") >= solo.share("sphere") + 0.12
    assert pooled["random"].share("sphere") < solo.share("sphere") / 2
    assert pooled["passed"].finale_share >= pooled["failed"].finale_share + 0.25
    assert pooled["shuttle"].haul_per_tap < solo.haul_per_tap
    assert solo.early_death_share < 0.2
    for tally, most_taps in ((solo, 100), (four, 200)):
        assert 2 <= middle(tally.fight_rounds) <= 4
        assert 10 <= middle(tally.sphere_rooms) <= 16
        assert middle(tally.taps) <= most_taps
    for key, cells in results.scenarios.items():
        fresh = cells["solo"] + cells["four"]
        assert 0.1 <= fresh.share("sphere") <= 0.7, key
    assert results.type_spread <= 55
    assert [path for path in balance.never_reached(scenarios.bundled(), results) if path.startswith("beats.")] == []


def test_the_benchmark_names_a_miss(results):
    cells = results.scenarios["roll_call"]
    untrained = balance.Results({"roll_call": cells | {"veteran": cells["solo"]}}, results.types)
    missed = "60 points in attributes, against fresh, in roll_call: +0 (target +20 or more)"
    assert missed in balance.misses(scenarios.bundled(), untrained)
    assert "| 60 points in attributes, against fresh | +20 or more | +0 |" in balance.markdown(
        scenarios.bundled(), untrained
    )
