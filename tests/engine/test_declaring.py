"""A hero's own idea with no GM (C8)."""

import pytest

from engine import actions as act
from engine import events as ev
from engine.phases import Phase
from tests.support.engine import at_doors, in_fight, in_room
from tests.support.engine_content import option, piece

pytestmark = pytest.mark.rule("C8")

TOLL = {"bypass": {"label": "label", "effects": {"wound": 1}}}
OPTIONS = {"a": option("might", {"loot": 5})}


def purposes(t, seat=1):
    return list(dict.fromkeys(it.purpose for it in t.offered(act.Declare, seat)))


@pytest.mark.rule("C2", "C8")
@pytest.mark.parametrize(
    ("dice", "phase", "complications"), [("66", Phase.DOORS, 0), ("61", Phase.ROOM, 0), ("11", Phase.ROOM, 1)]
)
def test_an_idea_is_a_hard_check_once_a_scene_and_earns_nothing_of_the_authors(dice, phase, complications):
    t = in_room(OPTIONS, scene=TOLL, attributes={"control": 1})
    assert {it.attribute for it in t.offered(act.Declare)} == {"might", "mind", "defence"}
    assert (t.odds(act.Declare, "mind", "through").needs, t.odds(act.Declare, "mind", "through").dice) == (2, 2)
    t.act(act.Declare, "mind", "through", dice=dice)
    assert (t.phase, len(t.all(ev.Complicated))) == (phase, complications)
    assert (t.hero().wounds, t.trip.loot, t.offered(act.Declare)) == (0, 0, [])


def test_the_attribute_of_the_last_idea_is_one_step_harder():
    t = in_fight().act(act.Declare, "might", "hurt", dice="611")
    assert [t.odds(act.Declare, it, "hurt").needs for it in ("might", "control")] == [3, 2]


def test_a_barred_way_is_got_through_and_a_free_room_is_searched():
    assert purposes(in_room(OPTIONS, scene=TOLL)) == ["through", "find_out"]
    assert purposes(in_room(OPTIONS)) == ["search", "find_out"]
    assert purposes(in_room(OPTIONS, 2)) == ["search", "find_out", "help"]


def test_a_room_pays_for_one_search():
    t = in_room(OPTIONS, 2).act(act.Declare, "might", "search").act(act.Declare, "might", "search", seat=2, dice="661")
    assert (len(t.all(ev.Declared)), t.phase) == (1, Phase.DOORS)
    assert t.trip.loot == in_room(OPTIONS, 2).alone(act.Declare, "might", "search", dice="661").trip.loot > 0


def test_finding_out_reads_the_next_doors_and_leaves_the_scene_open():
    t = in_room(OPTIONS).act(act.Declare, "might", "find_out", dice="661")
    assert (t.phase, t.trip.scouted, len(t.offered(act.Attempt))) == (Phase.ROOM, True, 1)
    assert not t.act(act.Attempt, "a", dice="611").enter().trip.scouted


def test_help_comes_before_the_roll_that_it_is_for():
    t = in_room(OPTIONS, 2).act(act.Attempt, "a").act(act.Declare, "mind", "help", seat=2, dice="66")
    assert [(it.who.seat, len(it.roll.faces)) for it in t.all(ev.Checked)] == [(2, 2), (1, 5)]


@pytest.mark.rule("S4")
@pytest.mark.parametrize(("dice", "passed"), [("66", True), ("61", False)])
def test_an_idea_decides_a_scenario_check(dice, passed):
    t = at_doors(story={"beats": {"log": piece(depth=1, options={"feel": option("psi")})}})
    assert t.act(act.Declare, "mind", "through", dice=dice).trip.story == {"log": passed}


def test_an_idea_answers_no_question_of_the_story():
    beat = piece(depth=1, choice=True, options={"yes": option(), "no": option()})
    t = at_doors(story={"beats": {"ask": beat}})
    assert purposes(t) == ["find_out"]
    t.act(act.Declare, "might", "find_out", dice="666")
    assert [it.option for it in t.offered(act.Attempt)] == ["yes", "no"]


def test_hurting_gives_a_wound_for_each_success_with_no_defence():
    t = in_fight({"x": {"defence": 5}}).act(act.Declare, "might", "hurt", dice="666")
    assert t.foe().wounds == 3


def test_hindering_costs_the_enemy_its_attack():
    assert not in_fight().act(act.Declare, "might", "hinder", dice="661").all(ev.Attacked)
    assert in_fight().act(act.Declare, "might", "hinder", dice="611").all(ev.Attacked)


def test_protecting_takes_the_next_three_wounds():
    t = in_fight({"x": {"melee": 4}}).act(act.Declare, "might", "protect", dice="661 6666")
    assert (t.hero().wounds, t.hero().shelter) == (1, 0)


def test_the_words_go_with_one_idea_and_not_with_the_next():
    t = in_fight()
    words = t.state.serial + 1
    assert t.do(act.Describe(words), 1).act(act.Declare, "might", "hurt").first(ev.Declared).text == words
    assert t.act(act.Declare, "mind", "hurt").first(ev.Declared).text == 0


def test_an_expedition_draws_each_line_of_a_table_in_turn():
    t = in_fight({"x": {"wounds": 50}})
    drawn = [t.act(act.Declare, it, "hurt", dice="66").first(ev.TurnedOut).line for it in ("might", "mind") * 3]
    assert drawn == list(range(drawn[0], drawn[0] + 6))


def test_with_a_gm_nobody_rules_on_their_own_idea():
    assert not in_room(OPTIONS, with_gm=True).offered(act.Declare)


def test_among_several_enemies_an_idea_lands_on_the_one_that_it_names():
    t = in_fight({"x": {"wounds": 2}, "y": {}})
    t.act(act.Declare, "might", "hurt", t.foe(1).uid, dice="661")
    assert [it.wounds for it in t.trip.fight.foes] == [0, 2]
