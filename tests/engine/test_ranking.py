"""What puts heroes and expeditions out of the rankings, and what does not."""

import pytest

from engine import actions as act
from engine import events as ev
from engine import orders as gm
from engine.content import Scenario
from engine.view import TableView
from tests.support import engine_content as make
from tests.support.engine import Table, at_doors, in_fight


def unranked(table):
    return {hero.seat: why for hero in table.state.all_heroes if (why := table.state.standing.heroes.get(hero.uid))}


@pytest.mark.rule("R6")
@pytest.mark.parametrize(
    "order", [(gm.GiveItem, "relic"), (gm.SetStat, "might", 4), (gm.SetType, "grunt"), (gm.SetStatus, "marked", True)]
)
def test_a_gift_or_an_edit_unranks_the_hero_for_good_and_each_expedition_with_them(order):
    table = at_doors(2, with_gm=True).order(*order, seat=2)
    assert unranked(table) == {2: "gm"} and [it.who.seat for it in table.all(ev.LeftRankings)] == [2]
    assert table.agree("return").first(ev.ExpeditionEnded).unranked == "hero"
    assert table.do(act.Depart()).all(ev.LeftRankings) == [ev.LeftRankings("hero")]
    table.agree("return").do(act.Leave(), 2).do(act.Depart())
    assert table.state.standing.trip is None and unranked(table) == {2: "gm"}
    assert table.do(act.Join(), 2).state.standing.trip == "hero"


def test_dangers_story_and_a_running_timer_change_nothing():
    table = at_doors(2, with_gm=True)
    table.order(gm.ShiftWounds, 1).order(gm.StartTimer, 60, seat=2)
    for order in (gm.Narrate(1), gm.Push("complication"), gm.SetPassage(True), gm.Push("ambush")):
        table.do(order)
    assert (table.state.standing.trip, unranked(table)) == (None, {})


@pytest.mark.parametrize("favour", ["heal", "strike", "remove", "sphere"])
def test_help_in_the_station_unranks_the_expedition_alone(favour):
    table = in_fight(with_gm=True)
    table.hero().wounds = 1
    orders = {"heal": gm.ShiftWounds(table.hero().uid, -1), "strike": gm.ShiftWounds(table.foe().uid, 1)}
    table.do((orders | {"remove": gm.RemoveEnemy(table.foe().uid), "sphere": gm.ShiftSphere(10)})[favour])
    assert (table.all(ev.LeftRankings), unranked(table)) == ([ev.LeftRankings("gm")], {})


def test_an_awarded_sphere_is_unranked():
    assert at_doors(with_gm=True).do(gm.AwardSphere()).first(ev.ExpeditionEnded).unranked == "gm"


def test_loot_from_the_gm_unranks_whoever_brings_it_home():
    table = at_doors(with_gm=True).do(gm.ShiftLoot(10))
    assert unranked(table) == {} and unranked(table.agree("return")) == {1: "gm"}


def test_a_pushed_find_and_a_sale_at_the_gm_s_price_are_gifts():
    assert unranked(at_doors(with_gm=True).do(gm.Push("find"))) == {1: "gm"}
    table = Table(gear=["relic"], with_gm=True).do(gm.SetPrice("relic", 500))
    assert unranked(table) == {} and unranked(table.act(act.Sell, table.owned("relic"))) == {1: "gm"}


def test_an_undone_gift_has_changed_nobody_but_an_undone_death_is_help():
    table = at_doors(2, with_gm=True)
    before = table.state
    table.order(gm.GiveItem, "relic").do(gm.Undo(before))
    assert (table.state.standing.trip, unranked(table)) == (None, {})
    before = table.order(gm.StartTimer, 5).state
    assert table.tick().tick().all(ev.Died) and table.do(gm.Undo(before)).state.standing.trip == "gm"


def test_a_gift_from_an_unranked_hero_asks_first_and_passes_it_on():
    table = Table(2, with_gm=True)
    table.do(gm.ShiftLoot(5, table.hero().uid))
    gift = act.Gift(table.hero().uid, table.hero(2).uid, 5)
    assert TableView(table.content, table.state, 1).loss(gift).kind == "ranking"
    assert unranked(table.do(gift)) == {1: "gm", 2: "hero"}


@pytest.mark.parametrize("key", ["mine", "story"])
@pytest.mark.parametrize(
    ("start", "changed"), [([], {}), ({"loot": 3}, {1: "upload"}), ({"give": "relic"}, {1: "upload"})]
)
def test_an_upload_is_unranked_and_so_is_a_hero_who_gains_by_it(key, start, changed):
    table = Table()
    table.content = table.content.with_scenario(Scenario.model_validate(make.scenario(key, start=start)))
    assert ev.LeftRankings("upload") in table.do(act.ChooseScenario(key)).do(act.Depart()).events
    assert table.agree("return").first(ev.ExpeditionEnded).unranked == "upload" and unranked(table) == changed
    table.content = make.content()
    assert table.do(act.Depart()).state.standing.trip == ("hero" if changed else None)


@pytest.mark.rule("R6")
def test_no_further_undo_ranks_an_expedition_with_an_undone_death_but_the_next_one_is_ranked():
    table = Table(2, with_gm=True)
    snapshots = [table.state, table.do(act.Depart()).state, table.order(gm.StartTimer, 5).state]
    assert table.tick().tick().all(ev.Died)
    assert [table.do(gm.Undo(it)).state.standing.trip for it in reversed(snapshots)] == ["gm", "gm", None]
    assert table.do(act.Depart()).all(ev.LeftRankings) == [ev.LeftRankings("gm")]
    assert table.agree("return").do(act.Depart()).state.standing.trip is None


@pytest.mark.rule("R6")
def test_a_cancelled_timer_is_help():
    table = at_doors(2, with_gm=True).order(gm.StartTimer, 60).order(gm.CancelTimer)
    assert (table.all(ev.LeftRankings), unranked(table)) == ([ev.LeftRankings("gm")], {})


@pytest.mark.rule("R6")
def test_a_room_of_the_gm_s_choice_is_help_and_a_random_one_is_not():
    table = at_doors(with_gm=True)
    assert table.do(gm.Push("room", table.trip.node.doors[0])).all(ev.LeftRankings) == [ev.LeftRankings("gm")]
    assert at_doors(with_gm=True).do(gm.Push("room")).state.standing.trip is None


@pytest.mark.rule("R6")
def test_an_episode_is_help_only_when_it_is_played_again():
    table = at_doors(with_gm=True, story={"beats": {"log": make.piece(depth=5, options={"go": make.option()})}})
    assert table.do(gm.Push("beat", "log")).act(act.Attempt, "go").state.standing.trip is None
    assert table.do(gm.Push("beat", "log")).all(ev.LeftRankings) == [ev.LeftRankings("gm")]
