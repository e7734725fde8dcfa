"""Whatever can happen to a table, in the middle of a half-picked round or of one that a fall has reopened."""

import pytest

from engine import actions as act
from engine import events as ev
from engine import machine
from engine import orders as gm
from engine.state import MISSES_TO_AUTOPILOT, dump_state, load_state
from engine.table import pace
from tests.engine.test_rounds import attacks, reopened
from tests.support.engine import GM, before_fight, in_fight


def half_picked():
    """Seat 1 attacks, seat 2 has picked only a free action, and seat 3 nothing."""
    t = in_fight(party=3, gear=["medkit"], with_gm=True).attack()
    return t.act(act.CloseIn, t.foe().uid, seat=2)


def half_repicked():
    """Seat 1 has fallen, seat 2 persists, and seat 3 has not answered."""
    return reopened(with_gm=True).act(act.Persist, seat=2)


def finish(t):
    if t.trip.fight.rescuers:
        return t.use("medkit", t.hero(), seat=3, fill=None)
    return t.attack(seat=2).attack(seat=3, fill=None)


def reload(t):
    t.state = load_state(dump_state(t.state))


def pause(t):
    t.do(gm.SetPause(True))
    assert (t.refusal(act.Pass(t.hero(3).uid)), pace.turn_seconds(t.game)) == ("paused", None)
    t.do(gm.SetPause(False))


def undo_the_close(t):
    if not t.trip.fight.rescuers:
        assert not machine.is_undoable(act.Pass(t.hero(2).uid), t.act(act.Pass, seat=2).events)
    before, last = t.state, (act.Persist if t.trip.fight.rescuers else act.Pass)(t.hero(3).uid)
    assert machine.is_undoable(last, t.do(last, fill=None).events)
    assert (t.do(gm.Undo(before)).waiting, t.state.picks) == ((3,), before.picks)
    if not t.trip.fight.rescuers:
        t.act(act.CloseIn, t.foe().uid, seat=2)


def undo_a_skip(t):
    before = t.state
    t.do(act.Skip(), GM, fill=None).do(gm.Undo(before))


INTERRUPTIONS = {
    "reload": reload,
    "pause": pause,
    "undo of the close": undo_the_close,
    "undo of a skip": undo_a_skip,
    "talk": lambda t: t.do(gm.Narrate(1)).do(act.Say(2), 2).do(act.Remind(t.state.decision)),
    "another GM": lambda t: t.do(gm.HandSeat(None)).do(act.TakeSeat(), GM, admin=True),
    "another pace": lambda t: t.do(act.SetPace("slow")).do(act.SetPace("live")),
    "leaving and coming back": lambda t: t.do(act.Leave(), 3).do(act.Join(), 3),
}


@pytest.mark.rule("G1")
@pytest.mark.parametrize("start", [half_picked, half_repicked])
@pytest.mark.parametrize("interruption", INTERRUPTIONS)
def test_the_round_comes_out_the_same_after(interruption, start):
    t, undisturbed = start(), start()
    INTERRUPTIONS[interruption](t)
    assert (t.state.picks, t.waiting) == (undisturbed.state.picks, undisturbed.waiting)
    played = [[it for it in finish(each).events if isinstance(it, ev.HeroEvent)] for each in (t, undisturbed)]
    assert played[0] == played[1] != []


def go_on_autopilot(t):
    for seat in t.waiting:
        t.state.players[seat].misses = MISSES_TO_AUTOPILOT
    assert pace.turn_seconds(t.game) == pace.AUTOPILOT_SECONDS
    return t.time_out()


def leave(t):
    for seat in t.waiting:
        t.do(act.Leave(), seat)
    return t.time_out()


CLOSERS = {
    "timeout": lambda t: t.time_out(),
    "skip": lambda t: t.do(act.Skip(), GM),
    "autopilot": go_on_autopilot,
    "leaving": leave,
}


@pytest.mark.parametrize("closer", CLOSERS)
def test_those_who_do_not_pick_attack_and_spend_nothing(closer):
    t = CLOSERS[closer](half_picked())
    assert (attacks(t), t.all(ev.ItemUsed)) == ([(seat, "x", "melee") for seat in (1, 2, 3)], [])
    assert (t.trip.fight.round, t.state.picks) == (2, {})


@pytest.mark.parametrize("closer", CLOSERS)
def test_those_who_do_not_answer_a_fall_rescue_and_keep_their_move(closer):
    t = CLOSERS[closer](half_repicked())
    assert (t.first(ev.Revived).by.seat, [seat for seat, _, _ in attacks(t)], t.pack(2)) == (3, [2, 3], ["medkit"])


def test_leaving_takes_back_ones_pick_and_closes_nothing():
    t = half_picked().act(act.Pass).act(act.Pass, seat=2).do(act.Leave(), 1).do(act.Leave(), 3)
    assert ([*t.state.picks], t.trip.fight.round, pace.turn_seconds(t.game)) == ([2], 1, pace.AUTOPILOT_SECONDS)
    assert [seat for seat, _, _ in attacks(t.time_out())] == [1, 3]


def test_a_newcomer_picks_in_the_same_wait():
    t = half_picked().do(act.Join(), 4)
    assert (t.waiting, finish(t).waiting) == ((2, 3, 4), (4,))
    assert sorted(seat for seat, _, _ in attacks(t.attack(seat=4))) == [1, 2, 3, 4]


def test_a_newcomer_to_a_reopened_wait_picks_when_their_turn_comes():
    t = half_repicked().do(act.Join(), 4)
    assert t.waiting == (3,)
    t.use("medkit", t.hero(), seat=3)
    assert (t.hero().health, t.waiting, t.trip.fight.round) == ("stable", (4,), 1)
    assert (attacks(t.attack(seat=4)), t.trip.fight.round) == ([(4, "x", "melee")], 2)


@pytest.mark.parametrize("seat", [1, 3])
def test_a_gms_timer_has_everyone_pick_anew_and_its_end_leaves_those_picks(seat):
    t = half_picked().order(gm.StartTimer, 90, seat=seat)
    assert (t.state.picks, set(t.waiting)) == ({}, {1, 2, 3} - {seat})
    picks = t.attack(seat=2).state.picks
    assert (t.state.picks, t.tick().state.picks, t.tick().state.picks) == (picks, picks, picks)
    assert (t.hero(seat).health, t.all_pass().trip.fight.round) == ("dead", 2)


def test_felling_the_last_player_who_owes_a_pick_lets_the_others_choose_a_rescue():
    t = half_picked().attack(seat=2).order(gm.StartTimer, 90, seat=3)
    assert (attacks(t), t.trip.fight.round, t.waiting) == ([], 1, (1, 2))


def test_a_death_by_the_gms_timer_ends_a_reopened_wait():
    t = half_repicked().order(gm.StartTimer, 5).tick().tick()
    assert (t.hero().health, len(attacks(t)), t.trip.fight.round, t.state.picks) == ("dead", 2, 2, {})


def test_a_rescue_that_the_gm_forestalls_is_not_carried_into_the_next_round():
    t = reopened(with_gm=True)
    t.use("medkit", t.hero(), seat=2).order(gm.ShiftWounds, -1)
    assert (len(attacks(t)), t.trip.fight.round, t.state.picks) == (2, 2, {})
    assert t.all_pass().pack(2) == ["medkit"]


def test_only_picks_that_have_lost_their_subject_to_the_gm_are_asked_again():
    t = in_fight({"x": {}, "y": {}}, 3, with_gm=True).attack().attack(foe=1, seat=2)
    assert t.do(gm.RemoveEnemy(t.foe().uid)).waiting == (1, 3)


@pytest.mark.parametrize("interruption", ["reload", "pause"])
def test_the_round_stops_for_the_gms_target_and_goes_on_with_the_same_picks(interruption):
    t = before_fight({"x": {"initiative": 5}}, 3, with_gm=True).enter("arena", dice="666 611 611").attack(seat=2)
    t.do(gm.SetTargeting(True)).attack(seat=3).attack()
    assert (attacks(t), t.waiting, t.refusal(act.Pass(t.hero(2).uid))) == ([(1, "x", "melee")], (), "stale")
    INTERRUPTIONS[interruption](t)
    assert [it.target.seat or it.who.seat for it in t.order(gm.PickTarget, seat=3).all(ev.Attacked)] == [3, 2, 3]
    assert t.waiting == (1, 2, 3)
