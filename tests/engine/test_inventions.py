"""A GM's own pieces, the sheet editor, and an expedition run by hand."""

from random import Random

import pytest

import scenarios
from engine import actions as act
from engine import events as ev
from engine import machine
from engine import orders as gm
from engine.content.base import ATTRIBUTES
from engine.content.cast import Enemy
from engine.content.invented import IMPROVISED
from engine.content.station import Keepsakes
from engine.content.stored import dump_content
from engine.expedition import rest
from engine.game import Game, read_keepsakes
from engine.state import new_state
from engine.view.threat import threat_of
from scenarios.simulation import sensible
from tests.support import engine_content as make
from tests.support.engine import GM, Table, at_doors

KEY = "invented-1-1"


def invent(then, **pieces):
    return gm.Invent(dump_content(Keepsakes(**{kind: {KEY: it} for kind, it in pieces.items()})), then)


def joined(content, seed, party, *orders):
    state = new_state(str(seed))
    for seat in range(1, party + 1):
        state = machine.apply(content, state, act.Actor(seat), act.Join()).state
    for action in (act.TakeSeat(), *orders):
        state = machine.apply(content, state, act.Actor(GM, admin=True), action).state
    return state


def play_while(content, state, goes_on):
    rng, events = Random(0), []
    for _ in range(1000):
        if not goes_on(state):
            return state, events
        seat, action = sensible(Game(content, state), rng)
        state, more = machine.apply(content, state, act.Actor(seat), action)
        events += more
    raise AssertionError("no end")


def test_only_what_a_hero_carries_stays_in_the_state_for_the_next_expedition():
    t = at_doors(with_gm=True)
    t.do(invent(gm.GiveItem(t.hero().uid, KEY), items=make.item("melee"), enemies=make.enemy()))
    t.agree("return").do(act.Depart())
    assert {kind: list(it) for kind, it in read_keepsakes(t.state.keepsakes).invented.items()} == {"items": [KEY]}


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        (gm.Invent("{", gm.AddEnemy(KEY)), "out_of_range"),
        (gm.Invent('{"enemies": {"invented-1-1": {"wounds": 99}}}', gm.AddEnemy(KEY)), "out_of_range"),
        (invent(gm.AddEnemy(KEY), enemies=make.enemy(features="nothing")), "gone"),
        (invent(gm.AddEnemy(KEY), items=make.item()), "gone"),
    ],
)
def test_a_piece_that_cannot_be_played_is_refused(order, reason):
    assert at_doors(with_gm=True).refusal(order) == reason


def test_a_table_holds_only_so_many(monkeypatch):
    monkeypatch.setattr("engine.table.inventions.MAX_INVENTED", 10)
    assert at_doors(with_gm=True).refusal(invent(gm.AddEnemy(KEY), enemies=make.enemy())) == "too_many_inventions"


def test_a_lower_wound_maximum_fells_nobody_and_no_psi_means_no_gift():
    t = at_doors(1, ["gift"], {"psi": 2}, with_gm=True, items={"gift": make.item("psi")}).order(gm.ShiftWounds, 3)
    t.order(gm.EnterSheet, {"wounds": 2, "psi": 0})
    assert (t.hero().health, t.hero().wounds, t.hero().equipped) == ("standing", 1, {})
    assert "psi" in t.order(gm.SetStat, "psi", 1).hero().equipped


@pytest.mark.parametrize("seed", range(5))
def test_a_hero_of_zeros_can_still_be_played_to_an_end(seed):
    content = scenarios.bundled()
    state = joined(content, seed, 1, gm.EnterSheet(1, dict.fromkeys(ATTRIBUTES, 0), kit=()), act.Depart())
    assert play_while(content, state, lambda state: state.expedition)[0].ending


def test_by_hand_there_is_no_scenario_unless_one_is_chosen_and_a_flight_draws_no_room():
    t = Table(with_gm=True).do(gm.SetByHand(True)).do(act.Depart())
    assert (t.trip.scenario, t.trip.depth, t.waiting) == (IMPROVISED, 0, ())
    assert t.first(ev.GmNeeded).need == "scene"
    t.do(invent(gm.AddEnemy(KEY), enemies=make.enemy(initiative=0)), dice="666")
    assert t.refusal(gm.AwardSphere()) == "not_calm"
    t.act(act.Flee, "onward", dice="6")
    assert (t.trip.depth, t.state.awaits_scene) == (0, True)
    assert t.do(invent(gm.Push("room", KEY), rooms=make.room())).trip.node.blocked
    chosen = Table(with_gm=True).do(gm.SetByHand(True))
    key = next(iter(chosen.content.scenarios))
    assert chosen.do(act.ChooseScenario(key), GM).do(act.Depart()).trip.scenario == key and chosen.state.awaits_scene


def test_rooms_far_behind_leave_the_state_and_a_rest_in_one_is_as_risky_as_it_was():
    t, risks = Table(with_gm=True).do(gm.SetByHand(True)).do(act.Depart()), []
    for n, safety in enumerate(["safe", "uneasy", "dangerous"] * 10):
        pieces = Keepsakes(rooms={f"invented-1-{n}": make.room(safety=safety)})
        t.do(gm.Invent(dump_content(pieces), gm.Push("room", f"invented-1-{n}")))
        risks.append(rest.threat_chance(Game(t.content, t.state)))
        if t.trip.scene:
            t.do(act.WalkOn())
    assert t.trip.depth == 30 and risks[0] < risks[1]
    assert set(read_keepsakes(t.state.keepsakes).rooms) == {f"invented-1-{n}" for n in range(19, 30)}
    for t.trip.at, risk in enumerate(risks, 1):
        assert rest.threat_chance(Game(t.content, t.state)) == risk


@pytest.mark.parametrize("party", [1, 3])
@pytest.mark.slow
def test_the_estimate_of_danger_agrees_with_fights_that_are_played_out(party):
    content, lost = scenarios.bundled(), {}
    for seed, (wounds, dice) in enumerate([(1, 3), (3, 6), (5, 8), (7, 10), (9, 12), (14, 16)] * 20):
        enemy = Enemy.model_validate(make.enemy(wounds=wounds * party, melee=dice, defence=1))
        state = joined(content, seed, party, gm.SetByHand(True), act.Depart())
        danger = threat_of(Game(content, state), enemy).danger
        state = machine.apply(content, state, act.Actor(GM), invent(gm.AddEnemy(KEY), enemies=enemy)).state
        _, events = play_while(content, state, lambda state: state.expedition and state.expedition.fight)
        won = any(isinstance(it, ev.FightEnded) and it.result == "won" for it in events)
        lost.setdefault(danger, []).append(not won)
    slight, fair, grave, deadly = (sum(lost[it]) / len(lost[it]) for it in ("slight", "fair", "grave", "deadly"))
    assert slight == 0 and fair < 0.15 and fair <= grave < deadly and deadly > 0.6, (slight, fair, grave, deadly)
