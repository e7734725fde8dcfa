import pytest

from engine import actions as act
from engine import events as ev
from engine import orders as gm
from engine.phases import Phase
from engine.table import pace
from tests.support.engine import GM, Table, at_doors, in_fight, in_room
from tests.support.engine_content import option, piece


@pytest.mark.parametrize(
    ("setting", "party", "seconds"), [("live", 2, 60), ("slow", 2, 86400), ("untimed", 2, None), ("live", 1, None)]
)
def test_the_turn_clock(setting, party, seconds):
    t = in_fight(party=party)
    if setting != "live":
        t.do(act.SetPace(setting))
    assert pace.turn_seconds(t.game) == seconds
    if seconds is None:
        assert t.refusal(act.Timeout(t.state.decision)) == "stale"


def test_a_slow_table_calls_once_and_reminds_only_those_who_owe_a_move():
    t = in_fight(party=3).do(act.SetPace("slow")).all_pass()
    decision = t.state.decision
    assert t.first(ev.Called).seats == (1, 2), "the one who has just tapped is looking"
    assert not t.act(act.Pass).all(ev.Called)
    assert (t.do(act.Remind(decision)).events, t.state.decision) == ([ev.Called((2, 3), reminder=True)], decision)


def test_a_timeout_belongs_to_one_decision_and_to_the_bot():
    t = in_fight(party=3)
    timeout = act.Timeout(t.state.decision)
    assert t.refusal(timeout, 1) == t.do(timeout).refusal(timeout) == "stale"


def test_a_timeout_fights_on_from_where_the_hero_stands_and_spends_nothing():
    t = in_fight(party=3, gear=["pistol", "scanner", "medkit"])
    t.act(act.CloseIn, t.foe().uid, seat=2).act(act.Pass, seat=3).time_out()
    assert [event.mode for event in t.all(ev.Attacked) if event.who.seat] == ["ranged", "pointblank"]
    assert not t.all(ev.ItemUsed)


def test_a_timeout_saves_a_life():
    t = at_doors(party=3, gear=["medkit"], with_gm=True).order(gm.ShiftWounds, 5, seat=3)
    assert t.time_out().hero(3).health == "standing"


@pytest.mark.parametrize("start", [at_doors, in_fight])
def test_a_wait_in_which_nobody_picks_puts_the_table_to_sleep_where_it_stands(start):
    t = start(party=3)
    trip = t.trip
    assert (t.time_out().state.asleep, t.trip) == (True, trip)


def on_autopilot(**how):
    """Seat 1 has missed two rounds."""
    t = in_fight({"x": {"wounds": 60}}, 2, **how)
    return t.act(act.Pass, seat=2).time_out().act(act.Pass, seat=2).time_out()


def test_autopilot_flies_until_the_next_tap_and_an_absent_host_is_replaced():
    t = on_autopilot()
    assert [(e.seat, e.change) for e in t.all(ev.SeatChanged)] == [(1, "autopilot"), (2, "host")]
    assert t.act(act.Pass, seat=2).waiting == (2,)
    assert 1 in [event.who.seat for event in t.all(ev.Attacked)]
    assert t.do(act.Wake(), 1).act(act.Pass, seat=2).waiting == (1,)


def test_autopilot_does_not_play_to_an_empty_room():
    t = on_autopilot(with_gm=True).do(act.Leave(), 2).do(gm.SetHold(True))
    assert (t.state.asleep, t.all(ev.Attacked)) == (True, [])


def test_when_everyone_is_away_the_table_and_its_timers_sleep():
    t = in_fight(party=3, with_gm=True).order(gm.StartTimer, 3600, seat=3)
    for _ in range(4):
        if not t.state.asleep:
            t.time_out(elapsed=60)
    assert (t.state.asleep, t.clock, pace.turn_seconds(t.game)) == (True, None, None)
    assert t.do(act.SetMercy(True), 7, admin=True).state.asleep
    assert t.do(act.Wake(), 3, elapsed=10**6).clock >= 2400 - 4 * 60


@pytest.mark.parametrize("gear", [[], ["bomb"]])
def test_timeouts_may_fell_a_hero_but_never_kill_unseen(gear):
    t = in_fight({"x": {"melee": 5}}, 3, gear).give("taunts", 2)
    t.foe().intent.targets[:] = [t.hero(2).uid]
    assert t.act(act.Pass).act(act.Pass, seat=2).time_out(dice="111 66666").hero(2).health == "bleeding"
    assert (t.time_out().events, t.hero(2).health, t.hero(2).doom) == ([ev.TableChanged("asleep")], "bleeding", None)
    t.do(act.Wake(), 2).time_out()
    assert t.hero(2).health == "dead" or t.hero(2).doom


@pytest.mark.parametrize("gear", [[], ["bomb"]])
def test_a_timeout_kills_only_if_somebody_has_been_seen_at_that_wait(gear):
    t = in_fight(None, 3, gear, with_gm=True).order(gm.ShiftWounds, 5, seat=2)
    before = t.state
    assert (t.time_out().events, t.hero(2).health, t.hero(2).doom) == ([ev.TableChanged("asleep")], "bleeding", None)
    t.state = before
    t.act(act.Pass).time_out()
    assert t.hero(2).health == "dead" or t.hero(2).doom


def test_the_rescue_clock_does_not_kill_a_hero_who_fell_while_everyone_was_away():
    burst = piece(triggers={"t": {"at": "fall", "effects": {"wound": 5, "to": "target"}}})
    t = in_fight({"x": {"wounds": 1, "features": "burst"}}, 2, features={"burst": burst})
    t.act(act.Pass, seat=2).time_out(dice="6")
    assert (t.phase, t.tick().tick().events) == (Phase.RESCUE, [ev.TableChanged("asleep")])
    assert t.do(act.Wake(), 2).clock == 40
    assert t.tick().all(ev.Died)


def test_an_untimed_table_sleeps_rather_than_lose_a_hero_who_could_be_saved():
    t = in_room({"a": option(effects={"wound": 5})}, party=2, gear=["medkit"]).do(act.SetPace("untimed"))
    assert t.alone(act.Attempt, "a").tick().tick().state.asleep
    assert t.use("medkit", t.hero(1), seat=2).hero().health == "standing"


def test_a_gms_timer_kills_whatever_turns_were_missed():
    t = in_fight(party=3, with_gm=True).order(gm.StartTimer, 90, seat=3).act(act.Pass).time_out(elapsed=60)
    assert t.tick().tick().hero(3).health == "dead"


@pytest.mark.parametrize(("choice", "departs"), [(1, True), (0, False)])
def test_a_vote_in_the_hub_closes_by_majority(choice, departs):
    t = Table(5).do(act.Propose("depart"), 5).do(act.Ballot(0), 2).do(act.Ballot(choice), 3)
    assert t.state.vote
    assert (t.do(act.Ballot(choice), 4).state.vote, bool(t.trip)) == (None, departs)


@pytest.mark.parametrize("setting", ["slow", "untimed"])
def test_a_vote_closes_by_deadline_on_the_ballots_cast(setting):
    t = Table(4).do(act.SetPace(setting)).do(act.Propose("depart"), 3)
    assert t.time_out().trip


def test_a_tie_keeps_the_party_in_the_hub_and_only_the_host_can_close_a_vote():
    assert Table(2).do(act.Propose("depart"), 2).do(act.Ballot(0), 1).phase == Phase.LOBBY
    t = Table(3, with_gm=True).do(act.Propose("depart"), 2)
    assert t.refusal(act.CloseVote(), 2) == "not_host"
    assert (t.refusal(act.CloseVote(), 1), t.refusal(act.Skip(), GM)) == ("no_quorum", "no_quorum")
    assert t.do(act.Ballot(0), 1).do(act.CloseVote(), 1).first(ev.VoteClosed) == ev.VoteClosed("depart", False)


def test_a_fight_overtakes_a_vote():
    t = at_doors(party=3, with_gm=True).do(act.Propose("return"), 1).do(gm.AddEnemy("rat"))
    assert (t.state.picks, t.refusal(act.Propose("return"), 2)) == ({}, "stale")
