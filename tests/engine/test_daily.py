"""The station of the day is the same for everyone, and the dice are not."""

from itertools import pairwise
from random import Random

import pytest

import scenarios
from engine import actions as act
from engine import events as ev
from engine import legal, machine
from engine.expedition import layout
from engine.game import Game
from engine.state import dump_state, new_state
from engine.table import daily
from engine.view import TableView
from scenarios.simulation.policies import POLICIES
from tests.support.engine import Table

DAY = 740_000
CONTENT = scenarios.bundled()


def begin(own_seed, day=DAY, day_seed="day"):
    return machine.apply(CONTENT, new_state(own_seed), act.SYSTEM, act.BeginDaily(day, day_seed, True))


def play(own_seed, policy, day):
    """What the player met: the doors at each distance, who prowled in each room, and all that happened."""
    (state, told), rng = begin(own_seed, day, f"day {day}"), Random(own_seed)
    doors, prowlers = {}, {}
    while state.expedition:
        game = Game(CONTENT, state)
        if state.phase == "doors" and state.expedition.at == state.expedition.depth:
            doors.setdefault(layout.distance(game), state.expedition.node.doors)
        seat, action = POLICIES[policy](game, rng)
        is_prowled = isinstance(action, act.OpenDoor) and action.room in state.expedition.prowled
        state, events = machine.apply(CONTENT, state, act.Actor(seat), action)
        if is_prowled and not any(isinstance(it, ev.SphereFound) for it in events):
            prowlers[action.room] = next(it.enemy for it in events if isinstance(it, ev.EnemyAppeared))
        told += events
    return doors, prowlers, told


@pytest.mark.rule("R1")
@pytest.mark.parametrize("day", range(DAY, DAY + 7))
def test_people_who_choose_and_roll_differently_meet_the_same_doors(day):
    players = [("a", "sensible"), ("b", "first-door"), ("c", "best-odds"), ("d", "roam"), ("e", "never-back")]
    plays = [play(seed, policy, day) for seed, policy in players]
    compared = 0
    for (doors, prowlers, _), (other_doors, other_prowlers, _) in pairwise(plays):
        for distance in doors.keys() & other_doors.keys():
            # A door that someone's find has opened comes after everyone's.
            shorter, longer = sorted((doors[distance], other_doors[distance]), key=len)
            common = len(shorter) - (len(shorter) == len(longer) and shorter[-1] != longer[-1])
            assert common >= 2 and shorter[:common] == longer[:common]
            compared += 1
        assert all(prowlers[room] == other_prowlers[room] for room in prowlers.keys() & other_prowlers.keys())
    assert compared >= 10
    for kind in (ev.Checked, ev.Attacked):
        assert len({repr([it for it in told if isinstance(it, kind)]) for _, _, told in plays}) > 2


@pytest.mark.rule("R1")
def test_everyone_gets_the_same_hero_scenario_twist_and_first_room():
    (one, _), (other, _), (tomorrow, _) = begin("a"), begin("b"), begin("a", DAY + 1, "next day")
    assert dump_state(one).replace(b'"seed":"a"', b'"seed":"b"') == dump_state(other)
    assert one.expedition.scenario != tomorrow.expedition.scenario
    assert one.expedition.twists != tomorrow.expedition.twists and len(one.expedition.twists) == 1


def small_day(own_seed, **how):
    table = Table(0, seed=own_seed, **how)
    return table.do(act.BeginDaily(DAY, "day", True), fill=None)


@pytest.mark.rule("R1")
def test_a_door_s_roll_is_the_day_s_and_the_chance_is_one_s_own():
    def least_chance(own_seed, door):
        for chance in range(1, 101):
            table = small_day(own_seed, tuning={"sphere_curve": [0, 1]})
            table.trip.sphere_bonus = chance - 1
            if table.do(act.OpenDoor(table.trip.node.doors[door]), fill=None).all(ev.SphereFound):
                return chance
        raise AssertionError

    assert least_chance("a", 0) == least_chance("b", 0) != least_chance("a", 1) == least_chance("b", 1)


@pytest.mark.rule("R1")
def test_a_flight_back_leaves_the_other_doors_and_then_opens_the_next_layer():
    table = small_day("a")
    first_doors = table.trip.node.doors.copy()
    for left in range(len(first_doors) - 1, -1, -1):
        table.enter()
        ahead = table.trip.node.doors.copy()
        table.trip.at, table.trip.furnished = 1, False
        table.do(act.RollOpenly(1), 1)
        assert table.trip.node.doors == (first_doors[:left] or ahead)


def test_nobody_can_take_the_gm_s_seat_or_set_out_again():
    table = small_day("a")
    assert legal.administrative(table.game, act.Actor(1, admin=True)) == []
    table.agree("return")
    assert legal.legal_actions(table.game, act.Actor(1, admin=True)) == []
    assert table.refusal(act.BeginDaily(DAY, "day", True)) == "stale"


def test_no_view_holds_the_day_s_seed():
    state, _ = begin("own", day_seed="the day's secret")
    assert b"the day's secret" not in dump_state(TableView(CONTENT, state, 1)._game.state)


def test_uploads_are_never_the_day_s_scenario():
    content = CONTENT.with_scenario(CONTENT.scenarios["inventory"].model_copy(update={"id": "mine"}))
    assert {daily.plan(content, day)[0] for day in range(100)} == set(CONTENT.for_the_day)


@pytest.mark.rule("R1")
def test_a_scenario_that_keeps_to_its_own_rooms_does_so_as_the_days_station():
    days = [day for day in range(DAY, DAY + 45) if daily.plan(CONTENT, day)[0] == "last_tram"]
    told = [event for day in days for event in play("own", "never-back", day)[-1]]
    rooms = {it.name.split(".")[1] for it in told if isinstance(it, ev.SceneOpened) and it.kind == "room"}
    assert len(rooms) > 5 and rooms <= CONTENT.scenarios["last_tram"].rooms.keys()
