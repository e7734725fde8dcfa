"""The benchmarks in miniature, so that they keep working. No figure of time is judged here."""

import sys

import pytest

import scenarios
from engine.content import Scenario
from scenarios.simulation import Plan, simulate
from tests.benchmarks import footprint, report, stock, suite, turns
from tests.benchmarks.crowd import Meter
from tests.benchmarks.hostile import is_verdict
from tests.benchmarks.rig import OURS, place, rig
from tests.locales.sources import templates, under
from tests.support.heavy_tales import long_walk
from tgbot.storage import Store
from tgbot.tables.audit import audit

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks read /proc")


@pytest.mark.slow
async def test_the_crowd_plays_copied_tables_with_real_actions(tmp_path):
    db = stock.multiply(stock.build(tmp_path / "silence.db", 6, 10), 14)
    async with rig(OURS, db) as made:
        meter = await Meter.seated(made, range(10, 14))
        await meter.play(10)
    assert 30 <= meter.counted <= meter.taps
    assert set(made.watcher.cards) >= {place(number).chat for number in range(10, 14)}
    assert made.tg.refusals == []
    store = Store.for_reading(db)
    assert audit(store) == (15, 0, stock.logged(db), [])  # with the table of the first message
    store.close()


@pytest.mark.slow
async def test_turns_are_counted_on_the_real_keyboards(tmp_path):
    counts = turns.count(tmp_path / "turns.db", 2)
    assert 0 < counts["turns"] <= counts["taps"] < 3 * counts["turns"]


@pytest.mark.slow
async def test_people_are_copied_with_their_rankings():
    rows = await suite.measure(suite.Size(few=2, people=10, slices=1), ["people"])
    assert "| Cost of /top, 10 people against 2 |" in report.markdown(rows) and len(rows) == 2


@pytest.mark.slow
async def test_grown_tables_are_played_and_the_environment_is_weighed():
    size = suite.Size(onlookers=50, rooms=10, slices=1, moves=6)
    watched, by_hand, disk = await suite.measure(size, ["onlookers", "by-hand", "disk"])
    assert watched.measure.endswith("50 people have tapped, against 2") and by_hand.measure.endswith("against 1")
    assert "aiogram" in (names := footprint.installed("silence-of-deep-space")) and "pytest" not in names
    assert int(disk.result.removesuffix(" MB")) > 0


def test_the_hostile_authors_walk_has_no_fight_since_they_only_tap_doors():
    content = scenarios.bundled().with_scenario(Scenario.model_validate(long_walk("walk", 12)))
    (tally,) = simulate(content, [Plan("tale")], 3).values()
    assert (tally.outcomes, tally.fight_rounds.total()) == ({"sphere": 3}, 0)


def test_a_hostile_author_knows_every_verdict_on_an_upload():
    others = {"send_again", "template", "checking", "warnings", "fault", "draft_faults", "draft_fault"}
    unknown = {key for key in under("uploads") if not is_verdict(templates("ru")[f"uploads.{key}"])}
    assert unknown == others
