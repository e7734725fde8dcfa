"""What the first release stored must open and play in every later one. The fixtures are never regenerated.

`database-1.sqlite` holds a group in mid-fight, where Борис's hero has 45 seconds left on a GM's timer, and Аня's solo
table in the Hub, with 8 loot and `scenario-format-1.yaml` uploaded. Both were played on other content than today's.
"""

import shutil
from pathlib import Path

import pytest

import scenarios
from tests.support.adventures import release
from tests.support.players import play_until, reach
from tests.support.stations import gentle
from tests.support.world import ANYA, BORIS, GROUP, VIKA, ZOYA, game_of, world
from tgbot.tables.audit import audit

pytestmark = pytest.mark.slow

FIXTURES = Path(__file__).parents[2] / "fixtures"
RELEASED_MOVES = 48
"""They are of rules 1, so `verify` starts at the checkpoint after them."""
CREW = [ANYA, BORIS, VIKA]


@pytest.fixture
async def w(request, tmp_path):
    shutil.copy(FIXTURES / "database-1.sqlite", tmp_path / "silence.db")
    async with world(tmp_path, content=gentle() if request.node.get_closest_marker("gentle") else None) as opened:
        yield opened
        result = audit(opened.services.store)
        assert (result.moves, result.faults) == (opened.services.store.db["log"].count - RELEASED_MOVES, [])


async def test_a_fight_with_a_timer_running_goes_on(w):
    await w.say(ANYA, GROUP, "/play")
    table = w.table(GROUP)
    assert table.state.phase == "combat" and "Свет мигает." in w.story(GROUP)
    await w.advance(44)
    assert [hero.seat for hero in game_of(table).bleeding] == [table.member(BORIS).seat]
    await w.advance(2)
    assert all(hero.doom for hero in game_of(table).bleeding)
    await play_until(w, GROUP, CREW, lambda: table.state.expedition is None)
    assert table.state.totals.deaths >= 1

    assert "Открывает пельменную." in (await w.open(VIKA, w.card(GROUP), "Меню", "Журнал", "Зал славы")).text
    await w.say(ZOYA, ZOYA, "/gm")
    assert "Пульт мастера" in w.story(ZOYA)


async def test_a_hero_in_the_hub_spends_their_loot_and_sets_out(w):
    await w.say(ANYA, ANYA, "/chronicle")
    assert any(message.document and "Возвращение".encode() in message.document[1] for message in w.messages(ANYA))
    await w.open(ANYA, w.card(ANYA), "Потратить лут", "Купить", "Броня")
    assert game_of(w.table(ANYA)).heroes[0].points == 7
    await w.say(ANYA, ANYA, "/go")
    await reach(w, ANYA, [ANYA], "doors")
    assert w.table(ANYA).state.expedition.scenario in w.content.scenarios


@pytest.mark.gentle
@pytest.mark.parametrize("source", ["file", "stored upload"])
async def test_a_scenario_of_format_1_plays_to_an_epilogue(w, source):
    scenario = scenarios.read_scenario_file(FIXTURES / "scenario-format-1.yaml").scenario
    user = ANYA if source == "stored upload" else BORIS
    if source == "file":
        release(w.services, user, scenario)
    for _ in range(60):
        await w.say(user, user, "/scenarios")
        await w.open(user, w.card(user), scenario.name["ru"], "Играть")
        table = w.table(user)
        await play_until(w, user, [user], lambda table=table: table.state.expedition is None)
        if table.state.endings.keys() & table.content.uploaded:
            return
    pytest.fail("no expedition reached the Sphere")
