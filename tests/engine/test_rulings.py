"""A declaration to the GM, and its answer (C8)."""

import pytest

from engine import actions as act
from engine import events as ev
from engine import orders as gm
from engine.phases import Phase
from engine.terms import Ruling, Upshot
from tests.support.engine import GM, in_fight, in_room
from tests.support.engine_content import option

pytestmark = pytest.mark.rule("C8")

OPTIONS = {"a": option("might", {"loot": 5})}
WAY_THROUGH = Ruling("control", 2, bonus=1, success=Upshot(passes=True), failure=Upshot(loot=-1))
BLOW = Ruling("mind", success=Upshot(damage=2))


def declare(t, seat=1):
    wish = t.state.serial + 1
    t.do(act.Request(wish), seat)
    return wish


def rollers(t):
    return [it.who.seat for it in t.events if isinstance(it, ev.Checked | ev.Attacked)]


@pytest.mark.parametrize(("dice", "phase", "loot"), [("6611", Phase.DOORS, 4), ("6111", Phase.ROOM, 3)])
def test_a_ruling_is_rolled_at_once_and_can_end_the_scene(dice, phase, loot):
    t = in_room(OPTIONS, with_gm=True)
    t.trip.loot = 4
    t.do(gm.Rule(declare(t), WAY_THROUGH), dice=dice)
    assert (t.phase, t.trip.loot, t.state.master.wishes) == (phase, loot, {})


def test_a_declaration_is_its_heros_pick_and_holds_nobody_up():
    t = in_room(OPTIONS, 2, with_gm=True)
    declare(t)
    assert t.waiting == (2,)
    assert t.act(act.Attempt, "a", seat=2, dice="611").phase == Phase.DOORS


def test_after_an_answer_in_words_the_player_picks_again():
    t = in_room(OPTIONS, 2, with_gm=True)
    t.do(gm.Reply(declare(t), t.state.serial + 1))
    assert (t.first(ev.Replied).seat, t.waiting) == (1, (1, 2))


def test_a_ruling_that_comes_in_time_is_rolled_in_its_heros_turn():
    t = in_fight(None, 2, with_gm=True)
    last = [seat for seat in t.turn_order() if seat != "x"][-1]
    assert not t.do(gm.Rule(declare(t, last), BLOW)).all(ev.Checked)
    t.attack(seat=3 - last, dice="111 61")
    assert (rollers(t)[:2], t.foe().wounds) == ([3 - last, last], 2)


def test_a_late_ruling_is_rolled_at_once_for_the_turn_that_was_spent_on_it():
    t = in_fight(None, 2, with_gm=True)
    wish = declare(t)
    assert t.attack(seat=2).trip.fight.round == 2
    t.do(gm.Rule(wish, BLOW), dice="61")
    assert (t.foe().wounds, t.waiting) == (2, (1, 2))


def test_a_roll_that_the_gm_calls_in_a_fight_does_not_wait_for_its_end():
    t = in_fight(None, 2, with_gm=True).order(gm.CallCheck, "mind", 1, dice="61")
    assert (rollers(t), t.state.queue, t.waiting) == ([1], [], (1, 2))


def test_a_declaration_does_not_outlive_its_expedition():
    t = in_room(OPTIONS, with_gm=True).do(act.WalkOn())
    wish = declare(t)
    while t.trip:
        t.agree("return")
    assert t.state.master.wishes == {}
    assert t.refusal(gm.Rule(wish, BLOW), GM)


def test_a_scene_of_the_gms_says_whose_picks_it_cancels():
    t = in_room(OPTIONS, 3, with_gm=True).back(act.WalkOn())
    t.do(act.OpenDoor(t.trip.node.doors[0]), 2).do(gm.Push("room", "hall1"))
    assert list(t.first(ev.PicksDropped).seats) == [2]
