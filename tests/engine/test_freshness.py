"""A table meets what it has not met lately."""

import pytest

from engine import actions as act
from engine.expedition import doors
from engine.rules import spawning
from tests.support import engine_content as make
from tests.support.engine import Table

PACK = {f"rat{n}": make.enemy(tier=1) for n in range(4)}


@pytest.mark.rule("S22")
def test_no_first_room_comes_again_within_four_expeditions_and_older_ones_do():
    t, firsts = Table(), []
    for _ in range(30):
        firsts.append(t.do(act.Depart()).trip.node.room)
        t.agree("return")
    assert all(len(set(firsts[n : n + 4])) == 4 for n in range(26))


@pytest.mark.rule("S22")
def test_random_enemies_come_in_turn_and_a_room_with_a_recent_one_waits():
    lair = make.room(tier=1, enter={"spawn": "rat0"})
    game = Table(enemies=PACK, rooms={"lair": lair}).do(act.Depart()).game
    for _ in range(5):
        spawning.ambush(game, surprise=False)
    assert {foe.enemy for foe in game.foes} == {"rat", *PACK}
    assert "lair" not in doors.room_pool(game)
