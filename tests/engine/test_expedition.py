import pytest

from engine import actions as act
from engine import events as ev
from engine import orders as gm
from engine.expedition import rest
from engine.phases import Phase
from engine.rules import tallies
from tests.support.engine import Table, at_doors, in_fight, in_room
from tests.support.engine_content import option, piece, scenario

THIRD_ROOM = {"sphere_curve": [0, 0, 100]}


def story(**fields):
    beat = piece(
        depth=1,
        options={"a": option("might", needs=2), "b": option("might", needs=2, retry=True)},
        passed={"effects": {"sphere": 5}},
        failed={"effects": {"mark": "worse"}},
    )
    finale = {
        "guard": piece(when={"failed": "log"}, enter={"spawn": "rat"}),
        "vault": piece(options={"take": option()}),
    }
    epilogues = {"good": piece(when={"passed": "log"}), "plain": piece()}
    return {"beats": {"log": beat}, "finale": finale, "epilogues": epilogues} | fields


def chance(t):
    return tallies.sphere_chance(t.game)


@pytest.mark.rule("S1")
def test_scenarios_do_not_repeat_until_all_are_played_unless_chosen():
    t, played = Table(scenarios={key: scenario(key) for key in "abc"}), []
    for _ in range(3):
        played.append(t.do(act.Depart()).trip.scenario)
        t.agree("return")
    assert sorted(played) == ["a", "b", "c"]
    for _ in range(2):
        assert t.do(act.ChooseScenario("b")).do(act.Depart()).trip.scenario == "b"
        t.agree("return")


@pytest.mark.rule("S2")
def test_the_chance_of_the_sphere_grows_with_each_room():
    t = at_doors(tuning={"sphere_curve": [0, 0, 1], "sphere_step": 2})
    assert [chance(t), chance(t.enter()), chance(t.enter())] == [0, 1, 3]


@pytest.mark.rule("S2")
def test_the_shown_chance_is_the_one_rolled_on_entering():
    t, found = at_doors(tuning={"sphere_curve": [0, 30]}), 0
    before = t.state
    for seed in range(400):
        t.state, before.seed = before, str(seed)
        found += t.enter().phase == Phase.FINALE
    assert 95 < found < 145


@pytest.mark.rule("S3")
def test_a_scenario_tells_a_story_and_raises_the_chance():
    t = at_doors(tuning={"sphere_curve": [0, 10]}, story=story())
    assert {"intro", "beats.log.text"} <= {told.path for told in t.all(ev.Told)}
    assert chance(t.act(act.Attempt, "a", dice="66")) == 15


@pytest.mark.rule("S4", "S5")
@pytest.mark.parametrize(("dice", "passed"), [("66", True), ("6", False), ("1", False), (None, False)])
def test_a_scenario_check_moves_the_story_either_way_and_shapes_the_finale(dice, passed):
    t = at_doors(tuning=THIRD_ROOM, story=story())
    t.act(act.Attempt, "a", dice=dice) if dice else t.do(act.WalkOn())
    assert (t.trip.story, t.phase, "worse" in t.trip.marks) == ({"log": passed}, Phase.DOORS, not passed)
    assert t.enter().enter().phase == (Phase.FINALE if passed else Phase.COMBAT)
    if passed:
        assert t.act(act.Attempt, "take").first(ev.ExpeditionEnded).epilogue == "good"


@pytest.mark.rule("S4")
def test_a_ladder_in_a_scenario_check_is_no_second_try_at_its_other_options():
    t = at_doors(story=story()).act(act.Attempt, "b", dice="6")
    assert [attempt.option for attempt in t.offered(act.Attempt)] == ["b"]


@pytest.mark.rule("S5")
def test_a_sphere_found_early_still_has_its_finale():
    t = at_doors(tuning={"sphere_curve": [100]}, story=story())
    assert t.trip.scene.path == "finale.vault"
    assert t.act(act.Attempt, "take").first(ev.ExpeditionEnded).epilogue == "plain"


@pytest.mark.rule("S5")
def test_fleeing_the_finale_loses_the_sphere():
    t = at_doors(tuning=THIRD_ROOM, story=story()).do(act.WalkOn()).enter().enter(dice="666")
    assert [flee.direction for flee in t.offered(act.Flee)] == ["back"]
    assert t.act(act.Flee, "back", dice="6").all(ev.SphereLost)
    assert (t.phase, t.trip.stage, chance(t)) == (Phase.DOORS, None, 90)


@pytest.mark.rule("S5")
def test_fleeing_onward_from_the_sphere_never_leads_straight_back_to_it():
    t = at_doors(tuning=THIRD_ROOM, story=story()).do(act.WalkOn()).enter().enter(dice="666")
    t.trip.node.blocked, t.trip.sphere_bonus = True, 100
    assert not t.act(act.Flee, "onward", dice="6").all(ev.SphereFound)
    assert (t.phase, t.trip.depth, chance(t)) == (Phase.DOORS, 4, 100)


@pytest.mark.rule("S6")
def test_the_party_turns_back_at_any_time_outside_a_fight():
    for t in (at_doors(), in_room({"a": option()}), at_doors(story=story()), at_doors(tuning={"sphere_curve": [100]})):
        assert t.agree("return").state.ending == "returned"
    assert in_fight().refusal(act.Propose("return")) == "stale"


@pytest.mark.rule("S6")
def test_a_return_voted_down_can_be_picked_again():
    t = in_room({"a": option()}, party=2).do(act.Propose("return"), 2).act(act.Attempt, "a")
    assert (t.phase, t.trip.returning) == (Phase.DOORS, False)
    assert t.agree("return").state.ending == "returned"


@pytest.mark.rule("S6")
@pytest.mark.parametrize(("dice", "wounds"), [("6", 0), ("1", 1), (None, 1)])
def test_a_blocked_way_is_forced_or_got_round_at_a_risk(dice, wounds):
    t = in_room({}, scene={"enter": {"passage": "block"}}).enter().agree("return")
    assert t.phase == Phase.RETURN
    if dice:
        t.act(act.Attempt, "dig", dice=dice)
    if t.trip:
        t.do(act.WalkOn())
    assert (t.state.ending, len(t.all(ev.Harmed))) == ("returned", wounds)


@pytest.mark.rule("S6")
def test_fleeing_on_the_way_home_skips_no_blocked_passage():
    nest = {"nest": piece(enter={"spawn": "rat"}, bypass={"label": "label"})}
    t = at_doors(with_gm=True, obstacles=nest).do(gm.SetPassage(True)).enter().do(gm.SetPassage(True))
    t.agree("return", dice="666").act(act.Flee, "back", dice="61 666")
    assert t.first(ev.SceneOpened).kind == "obstacle"


@pytest.mark.rule("S7")
def test_in_the_hub_the_party_recovers_and_the_search_starts_anew():
    harm = [{"wound": 3}, {"status": "sick"}, {"sphere": 20}, {"mark": "seen"}]
    t = in_room({}, gear=["scanner"], scene={"enter": harm}, tuning={"sphere_curve": [0, 1]}).use("scanner")
    hero = t.agree("return").hero()
    assert (hero.wounds, hero.statuses, hero.boost, hero.items[0].used) == (0, [], 0, 0)
    assert (t.do(act.Depart()).trip.depth, t.trip.marks, chance(t)) == (1, {}, 1)


@pytest.mark.rule("S8")
def test_a_rest_heals_two_wounds_each_and_allows_transfers():
    t = at_doors(party=2, gear=["relic"])
    t.hero(1).wounds, t.hero(2).wounds = 3, 1
    t.agree("rest").act(act.Transfer, t.owned("relic"), t.hero(2).uid)
    assert (t.hero(1).wounds, t.hero(2).wounds, t.pack(2)) == (1, 0, ["relic"] * 2)


@pytest.mark.rule("S9")
def test_a_rest_lowers_the_chance_and_each_new_room_allows_one():
    t = at_doors(tuning={"sphere_curve": [0, 4]}).agree("rest")
    assert (chance(t), t.phase, t.refusal(act.Propose("rest"))) == (1, Phase.DOORS, "stale")
    assert act.Propose("rest") in t.enter().offered(act.Propose)
    assert rest.threat_chance(t.game) == 10


@pytest.mark.rule("S9")
@pytest.mark.parametrize(("safety", "phase"), [("safe", Phase.DOORS), ("dangerous", Phase.COMBAT)])
def test_a_rest_may_end_in_a_threat(safety, phase):
    assert in_room({}, party=2, scene={"safety": safety}).agree("rest").phase == phase


def test_waiting_at_the_doors_deals_no_new_ones():
    t = at_doors(party=2)
    doors = t.trip.node.doors
    assert t.time_out().agree("rest").trip.node.doors == doors


def test_the_station_never_runs_out_of_doors():
    t = at_doors()
    for _ in range(20):
        t.enter()
    assert len({node.room for node in t.trip.nodes[1:12]}) == 11
    assert t.offered(act.OpenDoor)
