"""What a screen promises is what the rules then do."""

import pytest

from engine import actions as act
from engine import events as ev
from engine import orders as gm
from engine.dice import Dice
from engine.phases import Phase
from engine.view import TableView
from tests.support import engine_content as make
from tests.support.engine import GM, Table, at_doors, in_fight, in_room


def view(t, seat=GM):
    return TableView(t.content, t.state, seat)


@pytest.mark.parametrize(("modifier", "heals"), [(0, 2), (-1, 1), (-2, 0), (9, 3)])
def test_a_rest_heals_what_was_shown_and_says_when_that_is_nothing(modifier, heals):
    t = at_doors(with_gm=True, story={"passive": {"rest": modifier}}).order(gm.ShiftWounds, 3)
    assert view(t).trip.rest_healing == {t.hero().uid: heals}
    assert (t.agree("rest").hero().wounds, [e.act for e in t.all(ev.Acted)]) == (3 - heals, ["unrested"] * (not heals))


def test_a_rests_risk_is_the_one_shown_before_it(monkeypatch):
    reeks = make.piece(lasts="rest", passive={"ambush": 20})
    t = in_room({}, 2, scene={"enter": {"status": "reeks"}}, statuses={"reeks": reeks})
    monkeypatch.setattr(Dice, "percent", lambda _, chance: chance == 20)
    assert view(t).trip.rest_threat == 20
    assert t.agree("rest").first(ev.RestEnded).threat and not any(hero.statuses for hero in t.game.heroes)


def test_the_next_beat_goes_by_depth_and_not_by_the_order_of_the_file():
    beats = {key: make.piece(depth=depth, options={"go": make.option()}) for key, depth in (("late", 5), ("early", 2))}
    t = at_doors(with_gm=True, story={"beats": beats})
    assert view(t).gm.next_beat == ("early", 2, True)
    assert t.do(gm.Push("beat")).trip.scene.path == "beats.early"
    assert view(t).gm.next_beat == ("late", 5, True)


@pytest.mark.rule("W9")
def test_a_rescue_keeps_its_share_of_the_clock_when_the_pace_changes():
    t = at_doors(party=2, gear=["medkit"], with_gm=True).order(gm.ShiftWounds, 5, seat=2)
    assert t.do(act.SetPace("slow"), 1, elapsed=30).first(ev.TimerChanged).seconds == 36 * 3600
    assert t.do(act.SetPace("live"), 1).first(ev.TimerChanged).seconds == 90
    assert not t.order(gm.StartTimer, 60, seat=2).do(act.SetPace("slow"), 1).all(ev.TimerChanged)


@pytest.mark.rule("F13")
def test_a_party_that_fled_into_the_spheres_room_cannot_flee_back_through_the_enemy():
    t = in_fight(with_gm=True, story={"finale": {"vault": make.piece(enter={"spawn": "rat"})}}).do(gm.ShiftSphere(100))
    t.act(act.Flee, "onward", fill=6)
    assert (t.trip.node.sphere, [action.direction for action in t.offered(act.Flee)]) == (True, ["onward"])
    t.do(gm.ShiftSphere(-100)).act(act.Flee, "onward", fill=6)
    assert view(t).trip.blocked_passages == 2


@pytest.mark.parametrize("start", [at_doors, in_fight])
def test_a_party_that_lies_under_the_timers_of_a_gm_who_has_gone_may_let_go(start):
    t = start(party=2, with_gm=True).order(gm.StartTimer, 86400).order(gm.StartTimer, 86400, seat=2)
    assert not t.offered(act.LetGo)
    assert t.do(gm.HandSeat(None)).back(act.LetGo()).state.ending == "wiped"


def test_only_what_is_useless_outside_its_scenario_stays_on_the_station():
    items = {
        "pump": make.item(price=0, use={"effects": {"mark": "water"}}),
        "token": make.item(price=0),
        "charm": make.item(price=0, passive={"dice": 1}),
        "cap": make.item(price=4),
    }
    t = Table(story={"items": items, "start": [{"give": key} for key in items]}).do(act.Depart()).agree("return")
    assert (t.pack(), [event.item for event in t.all(ev.ItemLeft)]) == (["charm", "cap"], ["pump", "token"])


def test_an_item_of_the_station_comes_home_from_a_scenario_that_makes_it_worthless():
    t = Table(story={"items": {"scanner": make.item(price=0)}, "start": [{"give": "scanner"}]})
    assert t.do(act.Depart()).agree("return").pack() == ["scanner"]


def test_a_scene_that_waited_in_the_queue_obeys_the_hold_and_is_previewed():
    beats = {"log": make.piece(depth=50, options={"go": make.option()})}
    t = in_room({"a": make.option()}, with_gm=True, story={"beats": beats}).do(gm.SetHold(True)).do(gm.Push("beat"))
    assert (t.act(act.Attempt, "a").state.held, view(t).gm.upcoming.path) == (True, "beats.log")
    assert t.do(gm.Continue()).phase == Phase.CHECK


def test_removing_the_last_enemy_is_no_victory():
    t = in_fight(with_gm=True, story={"triggers": {"prize": {"at": "fight_won", "effects": {"loot": 5}}}})
    assert (t.do(gm.RemoveEnemy(t.foe().uid)).first(ev.FightEnded).result, t.trip.loot) == ("called_off", 0)


def test_a_gms_timer_sets_off_no_self_revival():
    types = {"double": make.hero_type(triggers={"again": {"at": "fall", "effects": {"heal": 3}}})}
    t = at_doors(party=2, with_gm=True, types=types).order(gm.StartTimer, 60).order(gm.ShiftWounds, 5, seat=2)
    assert (t.hero().health, t.hero(2).health) == ("bleeding", "standing")


@pytest.mark.rule("W1")
def test_the_gms_wound_can_come_with_a_defence_roll():
    t = at_doors(with_gm=True).order(gm.ShiftWounds, 3, True, dice="61")
    assert (t.first(ev.Harmed).defence.faces, t.hero().wounds) == ((6, 1), 2)
