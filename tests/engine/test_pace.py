import pytest

from engine import actions as act
from engine import events as ev
from engine import orders as gm
from engine.phases import Phase
from engine.table import pace
from tests.support.engine import at_doors, in_fight, in_room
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


def test_a_slow_table_calls_and_reminds_whoever_is_next():
    t = in_fight(party=2).do(act.SetPace("slow")).act(act.Pass)
    decision = t.state.decision
    assert t.first(ev.Called).seats == (2,)
    assert (t.do(act.Remind(decision)).events, t.state.decision) == ([ev.Called((2,), reminder=True)], decision)


def test_a_timeout_belongs_to_one_decision_and_to_the_bot():
    t = in_fight(party=3)
    timeout = act.Timeout(t.state.decision)
    assert t.refusal(timeout, 1) == t.do(timeout).refusal(timeout) == "stale"


def test_a_timeout_fights_on_from_where_the_hero_stands_and_spends_nothing():
    t = in_fight(party=3, gear=["pistol", "scanner", "medkit"])
    assert (t.time_out().first(ev.Attacked).mode, t.all(ev.ItemUsed)) == ("ranged", [])
    assert t.act(act.CloseIn, t.foe().uid, seat=2).time_out().first(ev.Attacked).mode == "pointblank"


def test_a_timeout_saves_a_life():
    t = at_doors(party=3, gear=["medkit"], with_gm=True).order(gm.ShiftWounds, 5, seat=3)
    assert t.time_out().hero(3).health == "standing"


def test_an_absent_leaders_choice_passes_on():
    t = at_doors(party=3)
    leader = t.state.leader
    assert (t.time_out().waiting, t.trip.depth) == ((leader % 3 + 1,), 1)


def on_autopilot(**how):
    """Seat 1 has missed two turns, and seat 2 is to act."""
    return in_fight({"x": {"wounds": 60}}, 2, **how).time_out().act(act.Pass, seat=2).time_out()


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
    t = in_fight({"x": {"melee": 5}}, 3, gear).give("taunts", 2).act(act.Pass).act(act.Pass, seat=2)
    t.foe().intent.targets[:] = [t.hero(2).uid]
    assert t.time_out(dice="111 66666").hero(2).health == "bleeding"
    assert (t.time_out().events, t.hero(2).health, t.hero(2).doom) == ([ev.TableChanged("asleep")], "bleeding", None)
    t.do(act.Wake(), 2).time_out()
    assert t.hero(2).health == "dead" or t.hero(2).doom


def test_the_rescue_clock_does_not_kill_a_hero_who_fell_while_everyone_was_away():
    burst = piece(triggers={"t": {"at": "fall", "effects": {"wound": 5, "to": "target"}}})
    t = in_fight({"x": {"wounds": 1, "features": "burst"}}, 2, features={"burst": burst}).time_out(dice="6")
    assert (t.phase, t.tick().tick().events) == (Phase.RESCUE, [ev.TableChanged("asleep")])
    assert t.do(act.Wake(), 2).clock == 40
    assert t.tick().all(ev.Died)


def test_an_untimed_table_sleeps_rather_than_lose_a_hero_who_could_be_saved():
    t = in_room({"a": option(effects={"wound": 5})}, party=2, gear=["medkit"]).do(act.SetPace("untimed"))
    assert t.act(act.Attempt, "a").tick().tick().state.asleep
    assert t.use("medkit", t.hero(1), seat=2).hero().health == "standing"


def test_a_gms_timer_kills_whatever_turns_were_missed():
    t = in_fight(party=3, with_gm=True).order(gm.StartTimer, 90, seat=3).time_out(elapsed=60)
    assert t.tick().tick().hero(3).health == "dead"


@pytest.mark.parametrize(("choice", "phase"), [(1, Phase.REST), (0, Phase.DOORS)])
def test_a_vote_closes_by_majority(choice, phase):
    t = at_doors(party=5).do(act.Propose("rest"), 1).do(act.Ballot(0), 2).do(act.Ballot(choice), 3)
    assert t.state.vote
    assert (t.do(act.Ballot(choice), 4).state.vote, t.phase) == (None, phase)


@pytest.mark.parametrize("setting", ["slow", "untimed"])
def test_a_vote_closes_by_deadline_on_the_ballots_cast(setting):
    t = at_doors(party=4).do(act.SetPace(setting)).do(act.Propose("rest"), 3)
    assert t.time_out().phase == Phase.REST


def test_the_leader_breaks_a_tie_and_only_the_host_can_close_a_vote():
    t = at_doors(party=2)
    assert t.state.leader == 2
    assert t.do(act.Propose("rest"), 2).do(act.Ballot(0), 1).phase == Phase.REST
    t = at_doors(party=3).do(act.Propose("rest"), 2)
    assert t.refusal(act.CloseVote(), 2) == "not_host"


def test_a_fight_overtakes_a_vote():
    t = at_doors(party=3, with_gm=True).do(act.Propose("return"), 1).do(gm.AddEnemy("rat"))
    assert (t.state.vote, t.refusal(act.Ballot(1), 2)) == (None, "stale")
