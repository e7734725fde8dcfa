import pytest

from engine import actions as act
from engine import events as ev
from engine.phases import Phase
from tests.support.engine import at_doors, in_room
from tests.support.engine_content import enemy, option, piece, scenario


@pytest.mark.rule("C1")
@pytest.mark.parametrize("needs", [1, 2, 3])
@pytest.mark.parametrize("hits", [0, 1, 2, 3])
def test_a_check_passes_with_enough_successes(needs, hits):
    t = in_room({"lift": option("might", {"loot": 4}, needs=needs)}).act(act.Attempt, "lift", dice="5" * hits)
    assert t.trip.loot == (4 if hits >= needs else 0)


@pytest.mark.rule("C2")
def test_a_critical_failure_complicates_and_closes_that_action_for_everyone():
    t = in_room({"lift": option("might", failure={"mark": "told"}, retry=True), "pick": option("mind")}, party=2)
    t.alone(act.Attempt, "lift", dice="1 2 4")
    assert t.trip.marks == {"told": 1, "alarm": 1}
    assert {a.option for seat in (1, 2) for a in t.offered(act.Attempt, seat)} == {"pick"}
    assert t.refusal(act.Attempt(t.hero(2).uid, "lift")) == "stale"


@pytest.mark.rule("C3")
@pytest.mark.parametrize("attribute", ["might", "mind"])
@pytest.mark.parametrize(("to", "wounds"), [("self", [0, 1]), ("party", [1, 1])])
def test_a_complication_hits_one_hero_or_all_whatever_the_check(attribute, to, wounds):
    t = in_room({"a": option(attribute)}, party=2, complications={"alarm": piece(effects={"harm": 1, "to": to})})
    t.alone(act.Attempt, "a", seat=2)
    assert [hero.wounds for hero in t.game.heroes] == wounds


@pytest.mark.rule("C3")
def test_complications_do_not_repeat_while_fresh_ones_fit():
    table = {key: piece(effects={"mark": key}) for key in ("alarm", "leak", "fire")}
    table["never"] = piece(effects={"mark": "never"}, when={"loot_at_least": 99})
    t = in_room({key: option("might") for key in "abc"}, complications=table)
    for key in "abc":
        t.act(act.Attempt, key)
    assert t.trip.marks == {"alarm": 1, "leak": 1, "fire": 1}


@pytest.mark.rule("C4", "C5")
def test_too_few_successes_fail_with_no_consequence_and_the_master_may_forbid_a_retry():
    t = in_room({"lift": option("might", {"loot": 1}, {"harm": 3}, needs=2), "other": option()})
    t.act(act.Attempt, "lift", dice="5 3 1")
    assert (t.trip.loot, t.trip.marks, t.hero().wounds) == (0, {}, 0)
    assert [a.option for a in t.offered(act.Attempt)] == ["other"]


@pytest.mark.rule("C5", "C6")
@pytest.mark.parametrize("seats", [(1, 1, 1, 1), (1, 2, 1, 2)])
def test_the_ladder_belongs_to_the_action(seats):
    t = in_room({"lift": option("might", needs=2, retry=True), "other": option()}, party=2, attributes={"might": 5})
    rungs = []
    for seat in seats:
        odds = t.odds(act.Attempt, "lift", seat=seat)
        checked = t.alone(act.Attempt, "lift", seat=seat, dice="5").first(ev.Checked)
        assert (odds.dice, odds.needs) == (len(checked.roll.faces), checked.needs)
        rungs.append((odds.dice, odds.needs))
        assert checked.retry
    assert rungs == [(5, 2), (5, 3), (4, 3), (3, 3)]
    assert t.alone(act.Attempt, "lift").all(ev.Undecided), "only a helper's die brings the next rung within reach"
    checked = t.all_try("lift", dice="5").first(ev.Checked)
    assert (len(checked.roll.faces), checked.retry) == (3, False), "the last rung promises no other"
    assert t.refusal(act.Attempt(t.hero().uid, "lift")) == "stale"
    assert not t.trip.marks


@pytest.mark.rule("C6")
def test_with_fewer_dice_than_successes_the_action_is_impossible():
    t = in_room({"solve": option("mind", needs=3), "feel": option("psi"), "other": option()}, gear=["scanner"])
    assert [a.option for a in t.offered(act.Attempt)] == ["other"]
    assert [a.option for a in t.use("scanner").offered(act.Attempt)] == ["solve", "other"]


@pytest.mark.rule("G1")
def test_nobody_sends_another_players_hero():
    t = in_room({"a": option("might")}, party=3)
    for seat in t.state.seats:
        assert t.offered(act.Attempt, seat) == [act.Attempt(t.hero(seat).uid, "a")]
        assert t.refusal(act.Attempt(t.hero(seat % 3 + 1).uid, "a"), seat) == "not_yours"


@pytest.mark.parametrize(("stay", "phase"), [(True, Phase.ROOM), (False, Phase.DOORS)])
def test_success_ends_the_scene_unless_the_option_stays(stay, phase):
    assert in_room({"a": option(stay=stay), "b": option()}).act(act.Attempt, "a").phase == phase


@pytest.mark.rule("C2")
def test_an_enemy_woken_by_a_botch_is_met_only_once():
    wakes = {"spawn": "dog"}
    options = {"creep": option("control", failure=wakes), "whistle": option(effects=wakes), "safe": option("mind")}
    t = in_room(options, scene={"bypass": {"label": "run", "effects": wakes}}, enemies={"dog": enemy(wounds=1)})
    t.act(act.Attempt, "creep", dice="111 666").attack(dice="666")
    assert [a.option for a in t.offered(act.Attempt)] == ["safe"]
    assert t.do(act.WalkOn()).phase == Phase.DOORS


@pytest.mark.rule("C6")
def test_a_scenario_check_that_nobody_can_try_waits_for_a_tap():
    beat = piece(depth=2, options={"feel": option("psi")})
    t = at_doors(scenarios={"story": scenario("story", beats={"log": beat})}).enter()
    assert (t.phase, t.trip.story, t.offered(act.Attempt)) == (Phase.CHECK, {}, [])
    assert t.do(act.WalkOn()).trip.story == {"log": False}


@pytest.mark.rule("C6")
@pytest.mark.parametrize(("might", "dice"), [(3, [1]), (0, [])])
def test_a_penalty_leaves_one_die_to_a_hero_who_had_any(might, dice):
    options = {"easy": option("might"), "hard": option("might", needs=2), "leave": option()}
    t = in_room(options, attributes={"might": might}, scene={"passive": {"dice": -5}})
    assert [t.odds(act.Attempt, it.option).dice for it in t.offered(act.Attempt) if it.option != "leave"] == dice


@pytest.mark.rule("C6")
def test_a_scene_waits_while_an_item_could_bring_an_option_within_reach():
    hard = {"solve": option("mind", needs=3)}
    bare = in_room(hard)
    assert bare.phase == Phase.DOORS and bare.all(ev.Stumped)
    t = in_room(hard, gear=["scanner"])
    assert (t.phase, t.offered(act.Attempt)) == (Phase.ROOM, [])
    assert [a.option for a in t.use("scanner").offered(act.Attempt)] == ["solve"]


@pytest.mark.rule("D2")
def test_the_tip_about_fives_waits_for_a_roll_on_fives():
    t = in_room({"hard": option("might", stay=True, threshold=6), "plain": option("might")})
    assert ev.Tip("dice") not in t.act(act.Attempt, "hard", dice="6").events
    assert ev.Tip("dice") in t.act(act.Attempt, "plain", dice="5").events
