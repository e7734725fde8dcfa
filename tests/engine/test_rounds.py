"""A party's round: everyone picks, and the order of turns plays the picks (G1, G2, G5, G8)."""

import pytest

from engine import actions as act
from engine import events as ev
from engine import machine
from engine import orders as gm
from engine.table import pace, picking
from engine.view import SPECTATOR, TableView
from tests.support.engine import GM, before_fight, in_fight, in_room
from tests.support.engine_content import item, move, option

FELL = "66666 11"
HARMLESS = {"x": {"wounds": 60, "features": "stationary", "melee": 0}}


def attacks(t):
    """The heroes'."""
    return [(it.who.seat, it.target.key, it.mode) for it in t.all(ev.Attacked) if it.who.seat]


def aim_at(t, seat, foe=0):
    t.foe(foe).intent.targets[:] = [t.hero(seat).uid]
    return t


def reopened(gear=("medkit",), **how):
    """The order is 1, the enemy, 2, 3. Seat 1 has passed and fallen, and the others had picked an attack."""
    t = before_fight({"x": {"initiative": 5, "melee": 5}}, 3, gear, **how)
    t.hero().wounds, t.hero().max_wounds = 1, 6
    aim_at(t.enter("arena", dice="666 611 611"), 1).attack(seat=2).attack(seat=3).act(act.Pass, dice=FELL)
    assert (t.turn_order(), t.hero().health) == ([1, "x", 2, 3], "bleeding")
    return t


# Picking


@pytest.mark.rule("G1")
def test_a_pick_rolls_and_spends_nothing_and_may_be_changed():
    t = in_fight(party=2, gear=["medkit"], with_gm=True).order(gm.ShiftWounds, 2)
    trip, decision = t.trip, t.state.decision
    for action in (t.using("medkit"), act.Attack(t.hero().uid, t.foe().uid, "melee"), act.Pass(t.hero().uid)):
        assert t.do(action).events == [ev.Picked(audience=1)]
        assert t.refusal(action) == "picked"
    assert (t.trip, t.state.decision, t.waiting) == (trip, decision, (2,))
    assert (attacks(t.act(act.Pass, seat=2)), t.pack(), t.hero().wounds) == ([], ["medkit"], 2)


@pytest.mark.rule("G1")
def test_only_its_player_and_the_gm_see_what_was_picked():
    t = in_fight(party=3, with_gm=True).act(act.Pass)
    t.act(act.CloseIn, t.foe().uid, seat=2)
    views = {seat: TableView(t.content, t.state, seat) for seat in (SPECTATOR, 1, 2, GM)}
    assert [seat for seat, view in views.items() if view.pick_of(1)] == [1, GM]
    assert {view.wait.picked for view in views.values()} == {(1,)}, "a free action alone is no whole move"


@pytest.mark.rule("G1", "F14")
def test_one_tap_may_carry_a_free_action_with_the_best_attack():
    pill = item("consumable", use={"effects": {"boost": 2}})
    t = in_fight(party=2, gear=["pill", "pistol"], items={"pill": pill}).others_pass()
    t.act(act.Use, t.owned("pill"), t.hero().uid, True)
    assert (attacks(t), len(t.first(ev.Attacked).roll.faces), t.pack()) == ([(1, "x", "ranged")], 7, ["pistol"])


@pytest.mark.rule("G1", "F14")
def test_a_move_has_room_for_one_consumable():
    t = in_fight(
        party=2,
        gear=["pill", "drop"],
        items=dict.fromkeys(["pill", "drop"], item("consumable", use={"effects": {"boost": 1}})),
    )
    assert t.use("pill").refusal(t.using("drop"))
    assert t.act(act.Pass).use("drop").state.picks == {1: [t.using("drop")]}


@pytest.mark.rule("G1")
def test_the_last_hero_who_stands_acts_at_once():
    t = in_fight(party=2, with_gm=True).order(gm.StartTimer, 90, seat=2)
    assert (t.act(act.CloseIn, t.foe().uid).foe().engaged, t.waiting) == ([t.hero().uid], (1,))


# Playing the picks


@pytest.mark.rule("G2")
def test_moves_happen_in_the_order_of_initiative_whoever_picked_first():
    t = before_fight({"x": {"initiative": 5}}, 3).enter("arena", dice="611 666 111")
    t.attack(seat=3).attack(seat=1).attack(seat=2)
    assert [it.who.seat for it in t.all(ev.Attacked)] == [2, 0, 1, 3]


@pytest.mark.rule("G2")
def test_an_attack_on_a_slain_enemy_goes_to_another_and_says_so():
    t = in_fight({"x": {"wounds": 1}, "y": {}}, 2).attack(seat=2).attack(dice="6")
    assert attacks(t) == [(1, "x", "melee"), (2, "y", "melee")]
    assert [(it.who.seat, it.act) for it in t.all(ev.Acted)] == [(0, "slain"), (2, "retarget")]


@pytest.mark.rule("G2")
def test_a_move_that_the_end_of_the_fight_overtakes_spends_nothing():
    t = in_fight({"x": {"wounds": 1}}, 2, ["scanner"]).use("scanner", seat=2).attack(dice="6")
    assert (t.first(ev.FightEnded).result, t.hero(2).items[0].used, t.state.picks) == ("won", 0, {})


@pytest.mark.rule("G2", "F10")
@pytest.mark.parametrize(("dice", "blows"), [("61", []), ("11", [(1, "x", "melee")])])
def test_a_hero_who_fails_to_keep_away_strikes_instead(dice, blows):
    t = in_fight(party=2).others_pass().attack()
    assert attacks(t.alone(act.BreakAway, True, dice=dice)) == blows


@pytest.mark.rule("G2", "F10")
def test_the_last_hero_who_stands_keeps_their_turn_after_failing_to_keep_away():
    t = in_fight(party=2, with_gm=True).order(gm.StartTimer, 90, seat=2).attack()
    before = t.state
    assert (t.act(act.BreakAway, True, dice="11").trip.fight.round, t.all(ev.Acted), t.waiting) == (2, [], (1,))
    assert t.act(act.Pass).trip.fight.round == 3
    t.state = before
    assert t.act(act.BreakAway, True, dice="61").trip.fight.round == 3


@pytest.mark.rule("G2", "W4")
def test_a_fall_reopens_the_wait_once_and_a_rescue_keeps_the_move():
    t = reopened()
    assert (t.waiting, {type(it) for it in t.offered(act.Step, 2)}) == ((2, 3), {act.Use, act.Persist})
    t.use("medkit", t.hero(), seat=2).act(act.Persist, seat=3)
    assert (t.first(ev.Revived).by.seat, attacks(t)) == (2, [(2, "x", "melee"), (3, "x", "melee")])
    assert (t.all(ev.LetBleed), t.trip.fight.round) == ([], 2)


@pytest.mark.rule("G2")
def test_of_two_rescuers_only_the_first_spends_anything():
    t = reopened()
    t.use("medkit", t.hero(), seat=3).use("medkit", t.hero(), seat=2)
    assert (t.pack(2), t.pack(3), len(attacks(t))) == ([], ["medkit"], 2)


@pytest.mark.rule("G2", "W4")
def test_those_who_could_have_rescued_and_did_not_are_remembered():
    t = reopened().back(act.Persist(0))
    assert [(it.who.seat, it.ally.seat) for it in t.all(ev.LetBleed)] == [(2, 1), (3, 1)]
    assert (len(attacks(t)), t.first(ev.Died).who.seat) == (2, 1)


@pytest.mark.rule("G2")
def test_a_fall_reopens_nothing_if_nobody_has_the_means():
    t = before_fight({"x": {"initiative": 5, "melee": 5}}, 2)
    t.hero().wounds = 1
    aim_at(t.enter("arena", dice="666 611"), 1).attack(seat=2).act(act.Pass, dice=FELL)
    assert (attacks(t), t.first(ev.Died).who.seat, t.all(ev.LetBleed)) == ([(2, "x", "melee")], 1, [])


# The first move


@pytest.mark.rule("G2")
@pytest.mark.parametrize("party", [1, 2])
@pytest.mark.parametrize(("wounds", "falls"), [(0, False), (1, True)])
def test_nobody_who_comes_unwounded_falls_before_their_first_move(party, wounds, falls):
    t = before_fight({key: {"melee": 9, "initiative": 9} for key in "xy"}, party, (), {"defence": 0}, surprise=True)
    t.give("taunts").hero().wounds = wounds
    t.enter("arena", dice="666666666 1 666666666 1")
    assert bool(t.all(ev.Fell)) == falls
    if not falls:
        assert (t.hero().wounds, t.first(ev.Harmed).spared) == (4, True)
        assert t.all_pass(dice="666666666 1").first(ev.Fell).who.seat == 1


@pytest.mark.rule("G2")
def test_a_newcomer_to_a_fight_is_not_felled_before_their_first_move():
    t = in_fight({"x": {"melee": 9, "initiative": 5}}, 2).do(act.Join(), 3)
    aim_at(t, 3).all_pass(dice="111" + "6" * 9)
    assert (t.hero(3).health, t.first(ev.Harmed).spared) == ("standing", True)


@pytest.mark.rule("W7")
def test_a_hero_whom_the_gm_fells_before_their_first_move_can_be_finished():
    t = in_fight({"x": {"features": "finisher"}}, 2, with_gm=True).order(gm.StartTimer, 90, seat=2)
    assert aim_at(t, 2).act(act.Pass, dice="66 11").first(ev.Died).cause == "finished"


# Cover


@pytest.mark.rule("G8")
def test_cover_takes_the_blows_from_the_close_until_the_heros_next_turn():
    t = before_fight({"x": {"initiative": 5}}, 2).enter("arena", dice="666 611")
    aim_at(t, 1).alone(act.Cover, t.hero().uid, seat=2, dice="66 11")
    assert (t.first(ev.Attacked).meant_for.seat, t.hero().wounds, t.hero(2).wounds, attacks(t)) == (1, 0, 2, [])
    assert aim_at(t, 1).all_pass().first(ev.Attacked).target.seat == 2
    assert aim_at(t, 1).all_pass().first(ev.Attacked).target.seat == 1


@pytest.mark.rule("G8")
def test_a_hero_who_has_fallen_covers_nobody():
    t = in_fight({"x": {"melee": 5, "initiative": 2}, "y": {}}, 2)
    aim_at(aim_at(t, 2), 2, foe=1).alone(act.Cover, t.hero(2).uid, dice=FELL)
    assert [it.target.seat for it in t.all(ev.Attacked)] == [1, 2]


@pytest.mark.rule("G8", "W7")
def test_cover_keeps_a_finisher_off_the_fallen():
    t = in_fight({"x": {"features": "finisher"}}, 2, with_gm=True).order(gm.StartTimer, 90, seat=2)
    aim_at(t, 2).act(act.Cover, t.hero(2).uid, dice="66 11")
    assert (t.hero(2).health, t.hero().wounds) == ("bleeding", 2)


# Standing orders


@pytest.mark.rule("G5")
def test_a_standing_order_fights_until_its_player_picks_something_else():
    t = in_fight(HARMLESS, 2, ["pistol", "medkit"]).act(act.FightOn)
    for _ in range(3):
        assert (t.waiting, attacks(t.act(act.Pass, seat=2))) == ((2,), [(1, "x", "ranged")])
    assert (attacks(t.act(act.Pass).act(act.Pass, seat=2)), t.waiting, t.pack()) == ([], (1, 2), ["pistol", "medkit"])


@pytest.mark.rule("G5")
def test_standing_orders_for_all_run_a_few_rounds_at_a_time():
    t = in_fight(HARMLESS, 2, ["pistol"]).back(act.FightOn(0))
    assert (t.trip.fight.round, pace.turn_seconds(t.game)) == (2 + machine.AUTOPILOT_STEPS, pace.AUTOPILOT_SECONDS)
    assert t.time_out(fill=6).first(ev.FightEnded).result == "won"


@pytest.mark.rule("G5")
@pytest.mark.parametrize(("dice", "waiting"), [("661", (2,)), ("666", (1, 2))])
def test_a_standing_order_ends_when_its_hero_is_badly_hurt(dice, waiting):
    t = aim_at(in_fight({"x": {"melee": 3}}, 2), 1).act(act.FightOn)
    assert t.act(act.Pass, seat=2, dice="111" + dice).waiting == waiting


@pytest.mark.rule("G5")
def test_a_standing_order_ends_when_an_ally_falls():
    t = in_fight(HARMLESS, 3, with_gm=True).act(act.FightOn).all_pass()
    assert (t.waiting, t.order(gm.StartTimer, 90, seat=3).waiting) == ((2, 3), (1, 2))


@pytest.mark.rule("G5")
def test_a_standing_order_ends_when_a_move_is_announced_against_its_hero():
    t = in_fight({"x": {"moves": {"big": move("gather", when={"round_at_least": 3})}}}, 2).give("taunts")
    assert t.act(act.FightOn).all_pass().waiting == (2,)
    assert t.all_pass().waiting == (1, 2)


# Last calls


@pytest.mark.rule("G1")
@pytest.mark.parametrize("setting", ["live", "slow", "untimed"])
def test_the_clock_shortens_as_more_players_pick(setting):
    t = in_fight(party=4)
    t.state.pace, usual = setting, pace.TURN_SECONDS[setting]
    half, most = (pace.LAST_CALL_SECONDS.get((setting, it), usual) for it in ("half", "most"))
    assert [pace.turn_seconds(t.act(act.Pass, seat=seat).game) for seat in (1, 2, 3)] == [usual, half, most]
    assert usual is None or most < usual
    assert attacks(t.time_out()) == [(4, "x", "melee")]
    assert t.state.players[4].misses == (setting == "live"), "by post it is no fault to be the last"


@pytest.mark.rule("G1")
def test_half_of_the_table_does_not_hurry_a_scene():
    t = in_room({"a": option("might")}, 4).do(act.SetPace("slow")).act(act.Attempt, "a").act(act.Attempt, "a", seat=2)
    assert pace.turn_seconds(t.game) == pace.TURN_SECONDS["slow"]


@pytest.mark.rule("G1")
@pytest.mark.parametrize(("setting", "early", "closes"), [("slow", 0, True), ("slow", 1, False), ("untimed", 0, False)])
def test_by_post_a_long_open_wait_closes_on_the_pick_that_makes_enough(setting, early, closes):
    t = in_fight(party=3).do(act.SetPace(setting)).act(act.Pass, elapsed=picking.OVERDUE_SECONDS - early)
    assert t.trip.fight.round == 1
    assert t.act(act.Pass, seat=2).trip.fight.round == 1 + closes
