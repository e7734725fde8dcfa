"""A friend is dealt the station that an expedition has recorded."""

from random import Random

import pytest

import scenarios
from engine import actions as act
from engine import events as ev
from engine import machine
from engine.expedition import layout
from engine.game import Game
from engine.state import new_state
from engine.terms import Remains
from scenarios.simulation.policies import POLICIES
from tests.support.engine import Table

CONTENT = scenarios.bundled()


def play(state, way=()):
    """Opens the doors of `way` while it can. Returns the ending, and what was met at each distance."""
    rng, met = Random(0), {}
    while state.expedition:
        game = Game(CONTENT, state)
        trip, steps, doors = game.trip, layout.distance(game), game.trip.node.doors
        for hero in game.standing:
            hero.wounds = 0
        seat, action = POLICIES["never-back"](Game(CONTENT, state), rng)
        if isinstance(action, act.OpenDoor) and steps < len(way) and way[steps].opened in doors:
            action = act.OpenDoor(way[steps].opened)
        state, events = machine.apply(CONTENT, state, act.Actor(seat), action)
        if isinstance(action, act.OpenDoor):
            # A secret way that the friend has found is one more door.
            dealt = [it for it in doors if not way or game.pieces.rooms[it].tier or it in way[steps].doors]
            met.setdefault(steps, [(it, trip.door_secrecy.get(it, 0), it in trip.prowled) for it in dealt])
        if (after := state.expedition) and after.depth > trip.depth:
            met[steps, after.node.room or "the Sphere"] = after.prowlers.get(after.node.room)
    return next(it for it in events if isinstance(it, ev.ExpeditionEnded)), met


def follow(copied, seed="fresh"):
    return act.BeginDaily(1, seed, False, link=1, layout=copied)


@pytest.mark.rule("R8")
@pytest.mark.parametrize("story", ["roll_call", "last_tram", "quiet_hour"])
def test_a_friend_who_takes_the_same_way_meets_the_same_doors_prowlers_and_sphere(story):
    state, _ = machine.apply(CONTENT, new_state("sender's secret"), act.Actor(1), act.Join())
    state.next_scenario, state.hazard, state.players[1].opened = story, 1, 1
    state, _ = machine.apply(CONTENT, state, act.Actor(1), act.Depart())
    ended, theirs = play(state)
    friend, _ = machine.apply(CONTENT, new_state("friend"), act.SYSTEM, follow(ended.layout))
    for name in ("scenario", "hazard", "twists", "drawn"):
        assert getattr(friend.expedition, name) == getattr(state.expedition, name)
    assert friend.expedition.node.room == state.expedition.node.room
    own_ending, own = play(friend, ended.layout.way)
    both = own.keys() & theirs.keys()  # Either may have fled from a room, and tried one more door.
    assert {key: own[key] for key in both} == {key: theirs[key] for key in both}
    assert len(both) >= 2 * ended.layout.spheres[0] >= 8 and (ended.layout.spheres[0], "the Sphere") in both
    assert own_ending.layout is None and state.seed not in repr(ended.layout)


def recorded(table):
    return table.agree("return").all(ev.ExpeditionEnded)[-1].layout


@pytest.mark.rule("R8")
def test_other_doors_lead_to_the_same_layers_and_then_to_fresh_ones():
    sender = Table().do(act.Depart()).enter().enter()
    copied = recorded(sender)
    friend = Table(0, seed="friend").do(follow(copied), fill=None)
    assert len(copied.way) == 4
    for fork in copied.way[1:]:
        assert friend.trip.node.doors == list(fork.doors)
        friend.do(act.OpenDoor(next(it for it in fork.doors if it != fork.opened)), fill=None)
    assert len(friend.trip.node.doors) > 1 and len(friend.trip.layers) == 5


def test_a_dead_end_leaves_only_its_door():
    table = Table().do(act.Depart()).enter()
    given_up = table.trip.node.room
    table.trip.at, table.trip.furnished = 1, False
    table.do(act.RollOpenly(1), 1).enter()
    way = [table.trip.nodes[1].room, table.trip.node.room]
    copied = recorded(table)
    assert [it.opened for it in copied.way] == [*way, None] and given_up in copied.way[1].doors


def test_an_expedition_from_an_earlier_release_has_no_layout():
    table = Table().do(act.Depart())
    table.trip.way = []
    assert recorded(table.enter()) is None


def test_the_remains_of_one_who_died_at_the_sphere_lie_before_it():
    sender = Table(tuning={"sphere_curve": [0, 0, 100]}).do(act.Depart()).enter().enter()
    copied, remains = recorded(sender), Remains(1, "vega", "grunt")
    begin = act.BeginDaily(1, "fresh", False, link=1, layout=copied, remains=remains, remains_at=3)
    assert Table(0).do(begin, fill=None).enter().all(ev.RemainsFound)
