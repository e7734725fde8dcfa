"""Nobody decides for the others what the rules leave to a vote, and leaving the table dodges nothing."""

import pytest

from engine import actions as act
from engine import events as ev
from engine import orders as gm
from engine.phases import Phase
from tests.support.engine import GM, at_doors, in_fight, in_room


def with_loot(party=3, loot=9, **how):
    return in_room({}, party, scene={"enter": {"loot": loot}}, **how)


def points(t):
    return [player.hero.points for player in t.state.players.values()]


def all_to(t, seat):
    return next(it for it in t.offered(act.ProposeSplit, seat) if dict(it.shares)[t.hero(seat).uid] == t.state.pot)


@pytest.mark.rule("H2")
def test_the_host_cannot_close_a_vote_that_only_they_have_cast():
    t = with_loot().agree("return")
    t.do(all_to(t, 1), 1)
    assert (t.refusal(act.CloseVote(), 1), t.refusal(act.Skip(), 1, elapsed=59)) == ("no_quorum", "no_quorum")
    t.do(act.Ballot(0), 2).do(act.CloseVote(), 1)
    assert (t.first(ev.VoteCutShort).by, points(t)) == (1, [3, 3, 3])


def test_a_vote_closed_early_on_a_tie_turns_nobody_back():
    t = at_doors(party=3, with_gm=True).do(act.Propose("return"), 2)
    assert t.do(act.Skip(), GM).all(ev.Undecided) and not t.trip.returning
    t.do(act.Propose("return"), 2).do(act.Propose("rest"), 1).do(act.Skip(), GM)
    assert (t.trip.rests, t.trip.returning) == (1, False)


@pytest.mark.rule("H2")
@pytest.mark.parametrize(("backers", "paid"), [((), [3, 3, 3]), ((1,), [0, 9, 0])])
def test_an_uneven_split_needs_a_majority_of_the_table(backers, paid):
    t = with_loot().agree("return")
    t.do(all_to(t, 2), 2, elapsed=53)
    for seat in backers:
        t.do(act.Ballot(1), seat)
    if t.state.vote:
        assert t.time_out().first(ev.VoteClosed) == ev.VoteClosed("split", carried=False)
    assert points(t) == paid


def test_the_last_player_at_the_table_cannot_vote_themselves_the_shares_of_those_who_left():
    t = with_loot().do(act.Leave(), 2).do(act.Leave(), 3).agree("return")
    assert points(t.do(all_to(t, 1), 1)) == [3, 3, 3]


@pytest.mark.parametrize(("pace", "seconds"), [("live", 30), ("slow", 12 * 3600), ("untimed", 300)])
def test_the_host_may_skip_only_a_turn_that_has_been_waited_for_and_is_named(pace, seconds):
    t = in_fight(party=3)
    t.state.pace = pace
    t.act(act.Pass).do(act.SetGuests(False), 1, elapsed=seconds - 2)
    assert t.refusal(act.Skip(), 1, elapsed=1) == "too_soon"
    t.do(act.Skip(), 1, elapsed=2)
    assert (t.first(ev.Skipped), t.trip.fight.round) == (ev.Skipped(1, (2, 3)), 2)
    assert t.refusal(act.Skip(), 1) == "too_soon"


@pytest.mark.rule("H2")
def test_shares_follow_the_rooms_that_each_took_part_in():
    t = with_loot(party=2, loot=10).do(act.Join(), 3).enter().enter()
    t.do(act.Propose("return"), 1).do(act.Leave(), 2).do(act.Join(), 4).do(act.Propose("return"), 3)
    assert (t.do(act.Join(), 2).phase, points(t.time_out())) == (Phase.SPLIT, [4, 4, 2, 0])


def test_less_than_a_point_each_is_paid_without_a_vote():
    t = with_loot(loot=1).agree("return")
    assert (t.phase, points(t)) == (Phase.HUB, [1, 0, 0])


@pytest.mark.rule("H10")
def test_a_bleeding_hero_whose_player_leaves_dies_as_any_other():
    t = in_fight(party=3, with_gm=True).order(gm.ShiftWounds, 5, seat=3).do(act.Leave(), 3)
    assert t.first(ev.SeatChanged).hero_stays
    assert t.act(act.Pass).act(act.Pass, seat=2).first(ev.Died).who.seat == 3
    assert t.do(act.Join(), 3).hero(3).health == "dead"


@pytest.mark.rule("H10")
def test_a_bleeding_hero_whose_player_leaves_can_still_be_saved():
    t = in_fight(party=3, gear=["medkit"], with_gm=True).order(gm.ShiftWounds, 5, seat=3).do(act.Leave(), 3)
    t.use("medkit", t.hero(3)).all_pass().do(gm.RemoveEnemy(t.foe().uid))
    assert (t.hero(3).health, t.hero(3).wounds, [hero.seat for hero in t.game.heroes]) == ("standing", 3, [1, 2])


def test_a_seventh_hero_left_behind_does_not_break_the_scaling_of_enemies():
    t = at_doors(party=6, with_gm=True).order(gm.StartTimer, 900, seat=6).do(act.Leave(), 6)
    assert t.refusal(act.Join(), 7) == "full"
    # Earlier rules gave that seat away, so a stored game may have seven heroes.
    t.state.left_behind = []
    t.do(act.Join(), 7).state.left_behind = [6]
    assert (len(t.game.living), t.do(gm.Push("ambush", "rat")).phase) == (7, Phase.COMBAT)


@pytest.mark.parametrize("halt", [gm.SetPause(True), gm.SetHold(True)])
def test_players_take_the_table_back_from_a_gm_who_is_silent_for_long(halt):
    t = at_doors(party=2, with_gm=True).do(halt, elapsed=5000)
    if not t.state.master.paused:
        t.enter()
    assert t.refusal(act.DismissGm(), 2, elapsed=899) == "gm_is_near"
    assert t.do(gm.Narrate(1), elapsed=899).refusal(act.DismissGm(), 2, elapsed=899) == "gm_is_near"
    t.do(act.DismissGm(), 2, elapsed=900)
    assert (t.first(ev.GmDismissed).by, t.state.master.seat, bool(t.waiting)) == (2, None, True)
