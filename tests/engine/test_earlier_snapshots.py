"""A party that was stored when it had a leader, and took its turns one by one, plays on."""

import json

import pytest

from engine import actions as act
from engine import events as ev
from engine.phases import Phase
from engine.state import dump_state, load_state
from tests.support.engine import Table, at_doors, in_fight

NEW_IN_A_FIGHT = ("fresh", "plans", "planned_at", "fallen")


def stored(t, trip=(), **fields):
    """Reloads the table from a snapshot of version 3, which has these fields too."""
    old = json.loads(dump_state(t.state)) | {"version": 3, "leader": 2} | fields
    old.pop("waits", None)
    if t.trip:
        del old["expedition"]["crew"]
        old["expedition"] |= dict(trip)
        for name in NEW_IN_A_FIGHT:
            old["expedition"].get("fight", {}).pop(name, None)
    t.state = load_state(json.dumps(old))
    return t


def test_everyone_picks_where_the_leader_was_asked():
    t = stored(at_doors(3), {"declined": ["return"]})
    assert (t.waiting, t.agree("return").state.ending) == ((1, 2, 3), "returned")


@pytest.mark.parametrize(("motion", "done"), [("rest", ev.RestEnded), ("return", ev.ExpeditionEnded)])
def test_those_who_voted_for_a_motion_on_the_station_have_picked_it(motion, done):
    t = stored(at_doors(3), vote={"motion": motion, "ballots": {"1": 0, "3": 1}})
    assert (t.state.vote, t.state.picks, t.waiting) == (None, {3: [act.Propose(motion)]}, (1, 2))
    assert t.do(act.Propose(motion), 2).all(done)


def test_a_vote_in_the_hub_stays_a_vote():
    t = stored(Table(3), vote={"motion": "depart", "ballots": {"3": 1}})
    assert t.do(act.Ballot(1), 2).trip


def test_a_party_in_mid_rest_is_in_camp_at_the_doors_and_its_rest_counts():
    t = at_doors(2, ["relic"])
    t.trip.node.rested, doors = True, t.trip.node.doors
    stored(t, {"resting": True, "rest_threat": 100, "rests": 1}, phase="rest")
    assert (t.phase, t.trip.rests, t.trip.node.doors, t.offered(act.Propose)) == (
        Phase.DOORS,
        2,
        doors,
        [act.Propose("return")],
    )
    assert t.act(act.Transfer, t.owned("relic"), t.hero(2).uid).enter().trip.depth == 2


@pytest.mark.rule("W4")
@pytest.mark.parametrize(
    ("fields", "mercy"), [({}, False), ({"mercy": True}, True), ({"pace": "slow"}, False), ({"pace": "untimed"}, False)]
)
def test_a_stored_table_keeps_the_mercy_that_it_had(fields, mercy):
    assert stored(in_fight(party=2), **fields).state.has_mercy == mercy


def test_in_a_round_under_way_those_who_have_not_had_their_turn_pick_and_the_fight_finishes():
    t = in_fight(party=3)
    fight = t.trip.fight
    fight.done, fight.turn.uid = [t.hero(1).uid, t.hero(2).uid], t.hero(2).uid
    assert stored(t).waiting == (2, 3)
    assert [it.who.seat for it in t.back(act.Attack(0, t.foe().uid, "melee")).all(ev.Attacked)] == [2, 3, 0]
    assert t.back(act.FightOn(0), fill=6).first(ev.FightEnded).result == "won"
