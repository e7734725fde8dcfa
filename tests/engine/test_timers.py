import pytest

from engine import actions as act
from engine import events as ev
from engine import orders as gm
from tests.support.engine import Table, at_doors, in_fight
from tests.support.engine_content import hero_type, piece


def bleeding(start=at_doors, seconds=90, party=2, **how):
    return start(party=party, gear=["medkit"], with_gm=True, **how).order(gm.StartTimer, seconds, seat=2)


PLACES = pytest.mark.parametrize("start", [Table, at_doors, in_fight])


@PLACES
def test_a_timer_fells_warns_once_and_kills_once(start):
    t = bleeding(start)
    assert (t.hero(2).health, t.first(ev.TimerChanged).seconds) == ("bleeding", 90)
    assert t.refusal(act.Tick(), elapsed=59.9) == "stale"
    assert [event.seconds for event in t.tick().all(ev.TimerWarning)] == [30]
    assert t.refusal(act.Tick(), elapsed=29.9) == "stale"
    assert (len(t.tick().all(ev.Died)), t.all(ev.TimerWarning)) == (1, [])
    assert (t.refusal(act.Tick(), elapsed=999), t.state.totals.deaths) == ("stale", 1)


def test_a_late_tick_kills_with_no_useless_warning():
    t = bleeding().do(act.Tick(), elapsed=500)
    assert (len(t.all(ev.Died)), t.all(ev.TimerWarning)) == (1, [])


def test_waiting_out_what_is_left_always_reaches_the_deadline():
    for tenths in range(1, 60):
        t = bleeding(seconds=10).do(gm.Narrate(1), elapsed=tenths / 10).order(gm.StartTimer, 7, seat=2)
        assert t.do(gm.Narrate(1), elapsed=0.7).tick().tick().all(ev.Died)


@PLACES
def test_a_rescue_and_the_deadline_in_one_instant_have_one_winner(start):
    t = bleeding(start).tick()
    before, rescue = t.state, t.using("medkit", t.hero(2))
    assert t.do(rescue, elapsed=30).hero(2).timer is None
    assert (t.refusal(act.Tick()), t.state.totals.deaths) == ("stale", 0)
    t.state = before
    assert (t.tick().refusal(rescue), t.state.totals.deaths, t.pack()) == ("stale", 1, ["medkit"])


@pytest.mark.parametrize(("start", "motion"), [(Table, "depart"), (at_doors, "return")])
def test_a_vote_does_not_stand_in_the_way_of_a_rescue(start, motion):
    t = bleeding(start, party=3).do(act.Propose(motion), 3)
    assert t.use("medkit", t.hero(2)).hero(2).health == "standing"
    assert (t.state.vote.ballots == {3: 1}) if start is Table else (t.state.picks == {3: [act.Propose(motion)]})


def test_an_active_spent_on_a_rescue_in_the_hub_is_back_for_the_expedition():
    medic = hero_type(active=piece(target="ally", effects={"heal": 2}))
    t = bleeding(Table, types={"medic": medic})
    assert t.use(None, t.hero(2)).do(act.Depart()).hero().active_used == 0


def test_the_gm_extends_shortens_and_cancels():
    t = bleeding()
    assert t.order(gm.ShiftTimer, 60, seat=2, elapsed=30).first(ev.TimerChanged).seconds == 120
    assert t.order(gm.ShiftTimer, -999, seat=2).first(ev.TimerChanged).seconds == gm.MIN_TIMER
    assert (t.order(gm.CancelTimer, seat=2).hero(2).health, t.hero(2).wounds, t.clock) == ("standing", 4, None)


def test_a_timer_stands_still_in_a_pause_and_a_hold():
    t = bleeding().do(gm.SetPause(True), elapsed=10)
    assert (t.clock, t.refusal(act.Tick(), elapsed=999)) == (None, "stale")
    assert t.do(gm.Narrate(1), elapsed=999).do(gm.SetPause(False), elapsed=999).do(act.Wake(), 1).clock == 50
    assert t.do(gm.SetHold(True)).enter(elapsed=5).do(gm.Continue(), elapsed=999).do(act.Wake(), 1).clock == 45


def test_undo_takes_back_a_death_and_its_timer():
    t = at_doors(party=2, with_gm=True)
    calm = t.state
    last_moment = t.order(gm.StartTimer, 90, seat=2).tick().do(gm.Narrate(1), elapsed=29.5).state
    t.tick().do(gm.Undo(last_moment), elapsed=500)
    assert (t.hero(2).health, t.state.totals.deaths, t.clock) == ("bleeding", 0, 30)
    assert (t.do(gm.Undo(calm)).hero(2), t.clock) == (calm.players[2].hero, None)


def test_the_party_can_carry_a_hero_home():
    t = bleeding().enter().agree("return")
    assert (t.hero(2).health, t.clock) == ("standing", None)


@pytest.mark.parametrize("start", [at_doors, in_fight])
def test_a_timer_runs_on_for_a_hero_whose_player_has_left(start):
    t = bleeding(start, party=3).do(act.Leave(), 2, elapsed=20)
    assert t.first(ev.SeatChanged).hero_stays
    assert t.tick().first(ev.TimerWarning).who.seat == 2
    assert (t.tick().first(ev.Died).who.seat, t.state.left_behind) == (2, [])


def test_the_party_carries_home_a_bleeding_hero_whose_player_has_left():
    t = bleeding().do(act.Leave(), 2).agree("return")
    assert (t.all(ev.Died), t.hero(2).health, t.state.left_behind) == ([], "standing", [])


def test_the_rescue_clock_gives_way_to_the_turn_order_when_a_fight_starts():
    t = at_doors(party=2, with_gm=True).order(gm.ShiftWounds, 5, seat=2)
    assert t.clock
    assert t.do(gm.AddEnemy("rat"), dice="666").clock is None
