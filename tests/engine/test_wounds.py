"""Five hits, and no save."""

import pytest

from engine import actions as act
from engine import events as ev
from engine import legal
from engine import orders as gm
from engine.phases import Phase
from tests.support.engine import Table, before_fight, in_fight, in_room
from tests.support.engine_content import option

FELL = "66666 11"


def brawl(initiatives, dice, party=2, gear=("medkit",), features=(), mercy=False, **how):
    """The first enemy fells the last hero, who came in hurt. An initiative is 3 and the successes in `dice`."""
    foes = {key: {"initiative": value, "melee": 5, "features": features} for key, value in initiatives.items()}
    t = before_fight(foes, party, gear, **how).give("taunts", party)
    t.hero(party).wounds, t.hero(party).max_wounds = 1, 6
    if mercy:
        t.do(act.SetMercy(True))
    return t.enter("arena", dice=dice + FELL)


def back_to_back(**how):
    return brawl({"x": 9, "y": 8}, "666 661", **how)


@pytest.mark.rule("W1")
@pytest.mark.parametrize(("dice", "wounds"), [("11", 2), ("51", 1), ("56", 0)])
def test_a_defence_roll_can_avert_wounds(dice, wounds):
    assert in_room({"a": option(effects={"harm": 2})}).act(act.Attempt, "a", dice=dice).hero().wounds == wounds


@pytest.mark.rule("W1")
def test_even_a_hero_with_no_defence_gets_one_die():
    t = in_room({"a": option(effects={"harm": 1})}, attributes={"defence": 0}).act(act.Attempt, "a", dice="6")
    assert t.hero().wounds == 0


@pytest.mark.rule("W2")
def test_a_failure_wounds_outside_combat():
    assert in_room({"a": option("might", failure={"harm": 2})}).act(act.Attempt, "a").hero().wounds == 2


@pytest.mark.rule("W2")
def test_a_surprise_attack_comes_before_initiative():
    t = before_fight(surprise=True).enter("arena", dice="66 11 666")
    assert t.hero().wounds == 2
    assert t.events.index(t.first(ev.Attacked)) < t.events.index(t.first(ev.InitiativeRolled))


@pytest.mark.rule("W3")
def test_wounds_past_the_maximum_count():
    t = in_room({"a": option(effects={"harm": 7})}, party=2, gear=["medkit"] * 2).alone(act.Attempt, "a", seat=2)
    assert (t.hero(2).wounds, t.hero(2).health, t.offered(act.HeroAction, 2)) == (7, "bleeding", [])
    assert t.use("medkit", t.hero(2)).first(ev.Healed).still_bleeding
    assert (t.hero(2).wounds, t.hero(2).health) == (5, "bleeding")
    assert t.use("medkit", t.hero(2)).hero(2).health == "standing"


@pytest.mark.rule("W3")
@pytest.mark.parametrize(("harm", "health"), [(4, "standing"), (5, "bleeding")])
def test_a_hero_falls_at_the_maximum(harm, health):
    t = in_room({"a": option(effects={"harm": harm})}, party=2).alone(act.Attempt, "a")
    assert t.hero().health == health


@pytest.mark.rule("W4")
def test_the_fallen_die_as_their_own_turn_comes():
    t = back_to_back()
    assert t.turn_order() == ["x", "y", 1, 2]
    assert [event.who.key for event in t.all(ev.Attacked)] == ["x", "y"]
    assert (t.hero(2).health, t.waiting) == ("bleeding", (1,))
    t.act(act.Pass)
    assert t.first(ev.Died).cause == "bled"
    assert t.events.index(t.first(ev.Died)) < t.events.index(t.first(ev.RoundBegan))


def interleaved(**how):
    t = brawl({"x": 9, "y": 5}, "666 611 111", party=3, **how)
    assert t.turn_order() == ["x", 1, "y", 2, 3]
    return t


@pytest.mark.rule("W4")
def test_the_fallen_die_as_the_masters_next_turn_comes():
    t = interleaved().all_pass()
    assert t.hero(3).health == "dead"
    assert t.events.index(t.first(ev.Died)) < t.events.index(t.first(ev.Attacked))


@pytest.mark.rule("W4")
def test_a_rescue_in_time_saves_and_a_defence_roll_is_not_the_masters_turn():
    t = interleaved()
    assert t.use("medkit", t.hero(3)).others_pass().attack("melee", "6").hero(3).health == "stable"


@pytest.mark.rule("W4")
def test_under_mercy_every_ally_gets_a_turn_first():
    t = interleaved(mercy=True)
    before = t.state
    assert t.use("medkit", t.hero(3), seat=2).all_pass().hero(3).health == "stable"
    t.state = before
    assert t.all_pass().hero(3).health == "dead"
    assert t.events.index(t.all(ev.Acted)[1]) < t.events.index(t.first(ev.Died))


@pytest.mark.rule("W4")
def test_under_mercy_the_turn_of_the_fall_is_not_that_allys_chance():
    t = in_fight(party=2, with_gm=True).do(act.SetMercy(True))
    t.order(gm.ShiftWounds, 5, seat=2).act(act.Pass)
    assert (t.hero(2).health, t.waiting) == ("bleeding", (1,))
    assert t.act(act.Pass).hero(2).health == "dead"


@pytest.mark.rule("W4")
def test_mercy_is_off_at_the_live_pace_and_on_at_the_others_until_the_table_chooses():
    t = Table(2)
    assert not t.state.has_mercy
    assert [t.do(act.SetPace(it)).state.has_mercy for it in ("slow", "untimed", "live")] == [True, True, False]
    assert t.do(act.SetMercy(True)).do(act.SetPace("slow")).do(act.SetPace("live")).state.has_mercy
    assert not t.do(act.SetMercy(False)).do(act.SetPace("slow")).state.has_mercy


@pytest.mark.rule("W4")
@pytest.mark.parametrize(("setting", "health"), [("live", "dead"), ("slow", "stable"), ("untimed", "stable")])
def test_by_post_a_late_ally_is_in_time_to_rescue(setting, health):
    t = interleaved()
    t.state.pace = setting
    assert t.use("medkit", t.hero(3), seat=2).all_pass().hero(3).health == health


@pytest.mark.rule("W5")
def test_only_the_rescuers_own_gear_revives():
    t = back_to_back(gear=()).give("medkit", 2)
    theirs = t.owned("medkit", 2)
    for seat in (1, 2):
        assert t.refusal(act.Use(t.hero(seat).uid, theirs, t.hero(2).uid)) == "stale"
    t.give("medkit").use("medkit", t.hero(2))
    assert t.first(ev.Revived).by.seat == 1
    assert "medkit" in t.pack(2)
    assert "medkit" not in t.pack(1)


@pytest.mark.rule("W6")
def test_the_revived_cannot_act_until_the_fight_ends():
    t = brawl({"x": 9}, "666 661")
    t.use("medkit", t.hero(2)).act(act.Pass)
    assert (t.hero(2).health, t.waiting, t.trip.fight.round) == ("stable", (1,), 2)
    assert not t.offered(act.HeroAction, 2)
    t.foe().wounds = 9
    assert t.attack("melee", "6").hero(2).health == "standing"


@pytest.mark.rule("W7")
def test_enemies_spare_the_fallen_while_anyone_stands_and_then_finish_them():
    t = back_to_back()
    assert t.all(ev.Attacked)[1].target.seat == 1
    t = before_fight({"x": {"initiative": 9, "melee": 5}, "y": {"initiative": 8}})
    t.hero().wounds = 1
    assert t.enter("arena", dice="666" + FELL + "61 11").first(ev.Died).cause == "finished"


@pytest.mark.rule("W7")
def test_a_finisher_kills_the_stabilised_with_one_wound():
    t = brawl({"x": 9}, "666 661", features="finisher")
    t.use("medkit", t.hero(2)).act(act.Pass, dice="61111 11")
    assert t.first(ev.Died).cause == "finished"


@pytest.mark.rule("W8")
def test_self_sacrifice_is_offered_from_the_fall_and_can_win_the_fight():
    t = back_to_back(gear=["bomb"])
    assert not t.offered(act.Sacrifice, 1)
    for foe in t.game.foes:
        foe.wounds = 8
    t.act(act.Sacrifice, t.owned("bomb", 2), seat=2, dice="6611 6611")
    assert (t.first(ev.Died).cause, t.first(ev.FightEnded).result) == ("sacrifice", "won")


@pytest.mark.rule("W8")
def test_a_hero_with_explosives_is_asked_once_more():
    t = back_to_back(gear=["bomb"]).act(act.Pass)
    assert t.waiting == (2,)
    assert {type(offer.action) for offer in legal.shared(t.game)} == {act.Sacrifice, act.Succumb}
    assert t.act(act.Succumb, seat=2).first(ev.Died).cause == "bled"


@pytest.mark.rule("W9")
def test_outside_combat_a_clock_runs():
    t = in_room({"a": option(effects={"harm": 5})}, party=2).alone(act.Attempt, "a")
    assert (t.phase, t.first(ev.TimerChanged).seconds) == (Phase.RESCUE, 120)
    assert t.tick().all(ev.TimerWarning)
    assert t.tick().first(ev.Died).cause == "bled"


@pytest.mark.rule("W9")
def test_a_majority_can_stop_waiting_for_the_clock():
    t = in_room({"a": option(effects={"harm": 5})}, party=2).alone(act.Attempt, "a").do(act.LetGo(), 2)
    assert not t.all(ev.Died)
    t.do(act.LetGo(), 1)
    assert (t.first(ev.Died).who.seat, t.phase) == (1, Phase.DOORS)


@pytest.mark.rule("W9")
def test_a_lone_hero_gets_the_last_choice_at_once():
    t = in_room({"a": option(effects={"harm": 5})}, gear=["bomb"]).act(act.Attempt, "a")
    assert t.offered(act.Succumb)
    assert t.clock is None
    assert in_room({"a": option(effects={"harm": 5})}).act(act.Attempt, "a").state.ending == "wiped"


@pytest.mark.rule("W9")
def test_a_gms_timer_replaces_the_turn_order():
    t = in_fight(party=2, with_gm=True).order(gm.StartTimer, 90, seat=2)
    assert t.act(act.Pass).act(act.Pass).hero(2).health == "bleeding"
    assert t.tick().tick().hero(2).health == "dead"
