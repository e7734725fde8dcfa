"""A game stored as database 2, snapshot 2 and rules 2 opens, goes on and verifies."""

import pytest

from tests.support.players import play_until
from tests.support.released import in_play
from tests.support.trouble import hero_of, play
from tests.support.world import ANYA, BORIS, EGOR, GROUP, VIKA, ZOYA
from tgbot.tables.audit import audit


@pytest.fixture
async def w(tmp_path):
    async with in_play(tmp_path, version=2) as opened:
        yield opened
        opened.assert_sound()


async def test_its_new_moves_replay_from_a_checkpoint(w):
    assert audit(w.services.store).moves == 0
    await play(w, EGOR, 2)
    assert audit(w.services.store).moves == 2


async def test_its_tables_keep_their_rule_for_the_dead(w):
    assert w.table(GROUP).state.replacement == "scene"


@pytest.mark.slow
async def test_the_timer_and_the_fight_go_on(w):
    await w.advance(39)
    assert hero_of(w, BORIS).timer
    await w.advance(2)
    assert hero_of(w, BORIS).timer is None
    await play_until(w, GROUP, [ANYA, BORIS, VIKA], lambda: w.table(GROUP).state.expedition is None)


async def test_open_prompts_still_take_their_text(w):
    await w.say(ZOYA, ZOYA, "крути влево")
    assert "крути влево" in w.last(VIKA).text
    await w.say(VIKA, VIKA, "кручу", reply_to=w.last(VIKA).id)
    assert "кручу" in w.last(ZOYA).text and "кру" not in w.last(GROUP).text
