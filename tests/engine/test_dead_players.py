"""A player whose hero is dead: the radio, and the way to a new hero (H10)."""

import json

import pytest

from engine import actions as act
from engine import events as ev
from engine import orders as gm
from engine.phases import Phase
from engine.state import dump_state, load_state
from engine.view import TableView
from tests.support.engine import at_doors
from tests.support.engine_content import option, piece, room

LAB = room(options={"a": option("might", stay=True), "b": option("might", stay=True), "c": option()})


def bereaved(party=2, loot=0, rule="rest", dead=(2,), **how):
    """At the doors, with these seats' heroes dead."""
    t = at_doors(party, with_gm=True, rooms={"lab": LAB}, **how)
    t.state.replacement, t.trip.loot = rule, loot
    for seat in dead:
        t.order(gm.ShiftWounds, 5, seat=seat).back(act.LetGo())
    return t


def price(t):
    return TableView(t.content, t.state, 1).trip.recruit_price


@pytest.mark.rule("H10")
def test_the_radio_lends_one_die_to_the_next_roll_once_a_scene():
    t = bereaved()
    assert not t.offered(act.Radio, 2)
    assert t.enter("lab").refusal(act.Radio(), 1) == "radio"
    decision = t.state.decision
    assert (t.do(act.Radio(), 2).odds(act.Attempt, "a").dice, t.state.decision) == (4, decision)
    assert len(t.all_try("a", dice="6").first(ev.Checked).roll.faces) == 4
    assert (t.odds(act.Attempt, "b").dice, t.offered(act.Radio, 2)) == (3, [])
    assert not t.do(act.Leave(), 2).do(act.Join(), 2).offered(act.Radio, 2)
    assert t.all_try("c").enter("lab").offered(act.Radio, 2)


@pytest.mark.rule("H10")
def test_each_dead_player_has_a_die_and_it_goes_to_an_attack_and_not_to_a_defence():
    t = bereaved(party=3, dead=(2, 3)).do(gm.Push("ambush", "rat"), dice="11 666").do(act.Radio(), 2).do(act.Radio(), 3)
    assert t.odds(act.Attack, t.foe().uid, "melee").dice == 5
    assert len(t.act(act.Pass, dice="66").first(ev.Harmed).defence.faces) == 2
    assert (len(t.attack().first(ev.Attacked).roll.faces), t.trip.lent_dice) == (5, 0)


@pytest.mark.rule("H10")
def test_a_dead_heros_player_still_votes():
    t = bereaved().do(act.Propose("return"), 1)
    assert t.waiting == (2,)


@pytest.mark.rule("H10")
def test_a_lone_survivor_who_has_rested_can_pay_for_a_recruit():
    t = bereaved(loot=9, tuning={"recruit_salvage": 3, "salvage_by_party": [1, 2, 2, 2, 2, 2]})
    assert (price(t), t.refusal(act.Recruit(2), 2)) == (6, "stale")
    assert t.agree("rest").back(act.Recruit(2)).first(ev.HeroRolled).replacement
    assert (t.trip.loot, t.hero(2).health, price(t), t.offered(act.Recruit, 2)) == (3, "standing", None, [])


@pytest.mark.rule("H10")
@pytest.mark.parametrize("party", [2, 3])
def test_a_party_that_is_too_poor_rests_without_a_recruit(party):
    t = bereaved(party, loot=1).agree("rest")
    assert (t.phase, price(t), t.offered(act.Recruit, 2), t.hero(2).health) == (Phase.DOORS, 2, [], "dead")


@pytest.mark.rule("H10", "G3")
def test_a_majority_recruits_for_as_long_as_the_loot_lasts():
    t = bereaved(party=4, loot=3, dead=(3, 4)).agree("rest")
    assert [[it.seat for it in t.offered(act.Recruit, seat)] for seat in (1, 2, 3, 4)] == [[3, 4]] * 4
    t.do(act.Recruit(3), 1).do(act.Recruit(4), 2).do(act.Recruit(3), 3).do(act.Recruit(4), 4)
    assert (t.all(ev.Undecided), t.trip.loot) == ([ev.Undecided()], 3)
    assert (t.back(act.Recruit(4)).hero(4).health, t.offered(act.Recruit, 3)) == ("standing", [])


@pytest.mark.rule("H10")
@pytest.mark.parametrize(
    ("rule", "health", "cost"), [("rest", "dead", 2), ("scene", "standing", None), ("never", "dead", None)]
)
def test_the_table_chooses_when_the_dead_are_replaced_and_the_hub_is_always_free(rule, health, cost):
    t = bereaved(party=3, loot=9, rule=rule).enter()
    assert (t.hero(2).health, price(t)) == (health, cost)
    assert bool(t.agree("rest").offered(act.Recruit, 2)) == bool(cost)
    t.agree("return")
    assert t.state.pot == 9
    assert t.time_out().do(act.Depart()).hero(2).health == "standing"


def test_the_setting_is_the_hosts_and_outlasts_an_undo():
    t = at_doors(party=2, with_gm=True)
    before = t.state
    assert (before.replacement, t.refusal(act.SetReplacement("never"), 2)) == ("rest", "not_host")
    assert t.enter().do(act.SetReplacement("never"), 1).first(ev.ReplacementChanged).rule == "never"
    assert t.do(gm.Undo(before)).state.replacement == "never"


@pytest.mark.rule("H10")
def test_an_earlier_snapshot_with_no_setting_replaces_after_the_scene():
    t = bereaved()
    fields = json.loads(dump_state(t.state)) | {"version": 3}
    t.state = load_state(json.dumps(fields))
    assert (t.state.replacement, t.enter().hero(2).health) == ("scene", "standing")


@pytest.mark.rule("H10")
def test_leaving_and_joining_again_brings_no_new_hero_and_no_discount():
    t = bereaved(loot=9, tuning={"salvage_by_party": [1, 2, 2, 2, 2, 2]})
    dead = t.hero(2)
    assert (t.do(act.Leave(), 2).enter().do(act.Join(), 2).hero(2), price(t)) == (dead, 4)
    assert t.refusal(act.Join(), 2)


@pytest.mark.rule("E1", "H1")
@pytest.mark.parametrize(("returning", "size"), [(False, 3), (True, 2)])
def test_the_dead_count_for_enemies_and_loot_except_on_the_way_home(returning, size):
    by_size = [1, 2, 3, 4, 5, 6]
    toll = {"label": "label", "effects": [{"salvage": 1}, {"spawn": "rat"}]}
    t = bereaved(
        party=3,
        tuning={"enemy_copies": by_size, "salvage_by_party": by_size},
        obstacles={"rubble": piece(bypass=toll)},
        story={"rooms": {"gate": room(bypass=toll)}},
    )
    t.trip.node.blocked = returning
    t.agree("return") if returning else t.enter("gate")
    assert (t.back(act.WalkOn()).trip.loot, len(t.game.foes)) == (size, size)
